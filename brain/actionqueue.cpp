#include "actionqueue.h"

#include "home/authority.h"

namespace mimamori {

ActionQueue::ActionQueue(const TokenStore &tokens, Auditor &auditor, Registry &registry,
                         MonitorDriver &driver)
    : m_tokens(tokens)
    , m_auditor(auditor)
    , m_registry(registry)
    , m_driver(driver)
{ }

void ActionQueue::submit(const Action &action, const QByteArray &token, const http::Responder &responder)
{
    m_jobs.push_back({action, token, responder});
    if (m_jobs.size() == 1)
        plan();
}

void ActionQueue::plan()
{
    Job &job = m_jobs.front();
    const auto role = m_tokens.roleOf(job.token);
    if (const auto allowed = authorize(wireName(job.action.kind), role); !allowed)
        return finish(allowed);
    const auto planned = m_driver.apply(
        [&](Monitor &monitor, Now now) { return planAction(job.action, m_registry.state(), monitor, now); });
    if (!planned)
        return finish(planned.error());
    job.plan = *planned;
    job.entry = {wireName(*role), wireName(job.action.kind), job.action.subject()};
    checkStorage();
}

void ActionQueue::checkStorage()
{
    switch (m_jobs.front().action.kind) {
    case ActionKind::RequestExit:
        return audit();
    case ActionKind::Acknowledge:
        return m_registry.post(&RegistryStore::prepareToAcknowledge, then(&ActionQueue::audit));
    default:
        return m_registry.post(&RegistryStore::prepareToSave, then(&ActionQueue::audit));
    }
}

void ActionQueue::audit()
{
    const Job &job = m_jobs.front();
    m_auditor.noteIntent(job.entry, job.action.dryRun, then(&ActionQueue::takeEffect));
}

void ActionQueue::takeEffect()
{
    const Job &job = m_jobs.front();
    const auto allowed = authorize(wireName(job.action.kind), m_tokens.roleOf(job.token));
    if (job.action.dryRun)
        return finish(allowed);
    if (!allowed)
        return conclude(allowed);
    // Whoever gave up on a Brain that hung has been told that the action failed.
    if (!job.responder.isOpen())
        return conclude(Error{ErrorCode::Failed, u"The caller has gone."_s});

    const auto done = [this](const Result<> &effect) { conclude(effect); };
    switch (job.action.kind) {
    case ActionKind::RequestExit:
        return done(m_driver.apply(
            [&](Monitor &monitor, Now now) { return monitor.requestExit(job.action.processId, now); }));
    case ActionKind::Acknowledge:
        return m_registry.post(
            [id = job.action.warningId](RegistryStore &store) { return store.acknowledge(id); }, done);
    default:
        return m_registry.post(
            [next = job.plan.registrations](RegistryStore &store) { return store.save(next); }, done);
    }
}

void ActionQueue::conclude(const Result<> &effect)
{
    if (effect)
        return finish(effect);
    m_auditor.noteFailure(m_jobs.front().entry, [this, effect] { finish(effect); });
}

void ActionQueue::finish(const Result<> &result)
{
    const Job &job = m_jobs.front();
    job.responder.answer(result ? Result(ActionOutcome{job.action.dryRun, job.plan.effects})
                                : result.error());
    m_jobs.pop_front();
    if (m_jobs.empty())
        Q_EMIT becameIdle();
    else
        QMetaObject::invokeMethod(this, &ActionQueue::plan, Qt::QueuedConnection);
}

Callback<> ActionQueue::then(void (ActionQueue::*next)())
{
    return [this, next](const Result<> &result) { result ? (this->*next)() : finish(result); };
}

} // namespace mimamori
