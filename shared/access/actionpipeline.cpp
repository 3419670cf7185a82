#include "access/actionpipeline.h"

#include "access/authority.h"
#include "platform/callbacks.h"
#include "storage/logging.h"

#include <QTimer>

namespace mimamori {

namespace {

Q_LOGGING_CATEGORY(lcActions, "mimamori.control", QtInfoMsg)

constexpr Duration longestWaitOnFastPath = 30ms;

void warnIfUnaudited(const Result<> &noted)
{
    if (!noted)
        qCWarning(lcActions) << LogLine("audit_failed").with("cause", noted.error().message);
}

} // namespace

ActionPipeline::ActionPipeline(const TokenStore &tokens, Auditor &auditor)
    : m_tokens(tokens)
    , m_auditor(auditor)
{ }

void ActionPipeline::run(const ActionRequest &request, const Planner &planner)
{
    ++m_underWay;
    ActionRequest counted = request;
    counted.answer = [this, answer = request.answer](const Result<ActionOutcome> &outcome) {
        --m_underWay;
        if (outlives(this, [&] { answer(outcome); }))
            reportIfIdle();
    };
    admit(counted, [this, counted, planner](const Actor &actor) {
        planner(counted, guarded(this, [this, counted, actor](const Result<ActionPlan> &plan) {
                    if (!plan)
                        return counted.answer(plan.error());
                    const QString subject =
                        plan->subject.isEmpty() ? counted.action.subject() : plan->subject;
                    audit({counted, AuditEntry::of(actor, counted.action.kind, subject), *plan});
                }));
    });
}

void ActionPipeline::runInTurn(const ActionRequest &request, const Planner &planner)
{
    m_inTurn.emplace_back(request, planner);
    if (m_inTurn.size() == 1)
        runNextInTurn();
}

void ActionPipeline::passOn(const ActionRequest &request, const std::function<void()> &send)
{
    admit(request, [this, request, send](const Actor &) {
        const auto checked = checkAgain(request);
        checked ? send() : request.answer(checked.error());
    });
}

void ActionPipeline::admit(const ActionRequest &request, const std::function<void(const Actor &)> &next)
{
    const auto actor = m_tokens.identify(request.token);
    const auto allowed =
        authorize(wireName(request.action.kind), actor ? std::optional(actor->role) : std::nullopt);
    if (allowed)
        return next(*actor);
    const auto refuse = guarded(this, [request, allowed] { request.answer(allowed.error()); });
    actor ? m_auditor.noteDenial(*actor, request.action.kind, refuse) : refuse();
}

void ActionPipeline::audit(const Job &job)
{
    const Action &action = job.request.action;
    const AuditRule rule = specOf(action.kind).audit;
    if (action.dryRun && rule != AuditRule::Required)
        return conclude(job, {});
    if (rule == AuditRule::FastPath)
        return auditOnFastPath(job);

    m_auditor.noteIntent(job.entry, action.dryRun, guarded(this, [this, job, rule](const Result<> &noted) {
                             if (!noted && rule == AuditRule::Required)
                                 return job.request.answer(noted.error());
                             warnIfUnaudited(noted);
                             const auto checked = checkAgain(job.request);
                             checked && !job.request.action.dryRun ? takeEffect(job) : conclude(job, checked);
                         }));
}

// The kill switch. Neither a slow disk nor a caller who has gone holds it back, so there is no second check.
void ActionPipeline::auditOnFastPath(const Job &job)
{
    const auto goOn = guarded(this, [this, job, hasGone = std::make_shared<bool>()] {
        if (!std::exchange(*hasGone, true))
            takeEffect(job);
    });
    QTimer::singleShot(longestWaitOnFastPath, Qt::PreciseTimer, this, goOn);
    m_auditor.noteIntent(job.entry, false, [goOn](const Result<> &noted) {
        warnIfUnaudited(noted);
        goOn();
    });
}

Result<> ActionPipeline::checkAgain(const ActionRequest &request) const
{
    if (auto allowed = authorize(wireName(request.action.kind), m_tokens.roleOf(request.token)); !allowed)
        return allowed;
    return request.isCallerThere() ? Result<>() : Error{ErrorCode::Failed, u"The caller has gone."_s};
}

void ActionPipeline::takeEffect(const Job &job)
{
    if (!job.plan.takeEffect)
        return conclude(job, {});
    job.plan.takeEffect(guarded(this, [this, job](const Result<> &effect) { conclude(job, effect); }));
}

void ActionPipeline::conclude(const Job &job, const Result<> &effect)
{
    const ActionRequest &request = job.request;
    if (effect)
        return request.answer(
            ActionOutcome{request.action.dryRun, job.plan.effects, job.plan.answersInProgress});
    const auto refuse = guarded(this, [request, effect] { request.answer(effect.error()); });
    request.action.dryRun ? refuse() : m_auditor.noteFailure(job.entry, refuse);
}

void ActionPipeline::runNextInTurn()
{
    auto [request, planner] = m_inTurn.front();
    request.answer = [this, answer = request.answer](const Result<ActionOutcome> &outcome) {
        m_inTurn.pop_front();
        if (!m_inTurn.empty())
            QMetaObject::invokeMethod(this, &ActionPipeline::runNextInTurn, Qt::QueuedConnection);
        answer(outcome);
    };
    run(request, planner);
}

void ActionPipeline::reportIfIdle()
{
    if (isIdle())
        Q_EMIT becameIdle();
}

} // namespace mimamori
