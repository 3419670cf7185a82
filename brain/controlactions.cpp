#include "controlactions.h"

#include "home/authority.h"
#include "home/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcControl, "mimamori.control", QtInfoMsg)

/// A halt is audited before its effect, unless the audit log takes longer than this.
constexpr Duration longestWaitForAudit = 30ms;
constexpr Duration timeToNoticeHangUp = 100ms;

Error haltedMeanwhile()
{
    return {ErrorCode::Halted, u"The Brain was halted again meanwhile, and stays so."_s};
}

} // namespace

ControlActions::ControlActions(const TokenStore &tokens, Auditor &auditor, Assistant &assistant,
                               KillSwitch &killSwitch)
    : m_tokens(tokens)
    , m_auditor(auditor)
    , m_assistant(assistant)
    , m_killSwitch(killSwitch)
{
    connect(&killSwitch, &KillSwitch::changed, this, [this] { m_haltCount += m_killSwitch.level() ? 1 : 0; });
}

void ControlActions::submit(const Action &action, const http::Request &request,
                            const http::Responder &responder)
{
    ++m_jobsUnderWay;
    const Job job{action,
                  request.token,
                  responder,
                  {wireName(*request.role), wireName(action.kind), action.subject()},
                  {action.dryRun}};
    if (action.kind == ActionKind::Halt)
        halt(job);
    else if (action.kind == ActionKind::Resume)
        resume(job);
    else
        reload(job);
}

void ControlActions::reloadOnSignal()
{
    if (const auto reloaded = reloadNow(); !reloaded)
        qCWarning(lcControl) << LogLine("reload_refused").with("cause", reloaded.error().message);
}

Result<> ControlActions::reloadNow()
{
    const auto setup = m_assistant.readSetup();
    if (!setup)
        return setup.error();
    m_assistant.reload(*setup);
    qCInfo(lcControl) << LogLine("reloaded");
    return {};
}

void ControlActions::reload(Job job)
{
    const auto setup = m_assistant.readSetup();
    if (!setup)
        return finish(job, setup.error());
    if (!setup->isLike(m_assistant.setup()))
        job.outcome.effects.append({EffectKind::Reload});
    // Read again, so that older settings never replace those of a reload that has come between.
    carryOut(job, [this](const Callback<> &done) { done(reloadNow()); });
}

void ControlActions::halt(Job job)
{
    if (m_killSwitch.level() != job.action.level)
        job.outcome.effects.append({EffectKind::Halt, wireName(job.action.level)});
    if (job.action.dryRun)
        return finish(job, {});

    ++m_haltCount;
    const auto throwOnce = [this, job, isThrown = std::make_shared<bool>(false)] {
        if (!std::exchange(*isThrown, true))
            throwSwitch(job);
    };
    QTimer::singleShot(longestWaitForAudit, Qt::PreciseTimer, this, throwOnce);
    m_auditor.noteIntent(job.entry, false, [throwOnce](const Result<> &noted) {
        if (!noted)
            qCWarning(lcControl) << LogLine("audit_failed").with("cause", noted.error().message);
        throwOnce();
    });
}

void ControlActions::throwSwitch(const Job &job)
{
    const auto done = [this, job] { finish(job, {}); };
    m_killSwitch.refresh();
    if (m_killSwitch.level() <= job.action.level)
        return m_killSwitch.halt(job.action.level, done);
    // A request that a frozen Brain finds on waking must not weaken a halt that came after it.
    QTimer::singleShot(timeToNoticeHangUp, this, [this, job, done, haltCount = m_haltCount] {
        if (job.responder.isOpen() && haltCount == m_haltCount)
            return m_killSwitch.halt(job.action.level, done);
        m_auditor.noteFailure(job.entry, [this, job] { finish(job, haltedMeanwhile()); });
    });
}

void ControlActions::resume(Job job)
{
    if (m_killSwitch.level())
        job.outcome.effects.append({EffectKind::Resume});
    carryOut(job, [this, haltCount = m_haltCount](const Callback<> &done) {
        if (haltCount != m_haltCount)
            return done(haltedMeanwhile());
        m_killSwitch.resume(done);
    });
}

void ControlActions::carryOut(const Job &job, const TakeEffect &takeEffect)
{
    m_auditor.noteIntent(job.entry, job.action.dryRun, [this, job, takeEffect](const Result<> &noted) {
        const auto allowed = noted ? authorize(wireName(job.action.kind), m_tokens.roleOf(job.token)) : noted;
        if (!noted || job.action.dryRun)
            return finish(job, allowed);
        const auto conclude = [this, job](const Result<> &effect) {
            if (effect)
                return finish(job, effect);
            m_auditor.noteFailure(job.entry, [this, job, effect] { finish(job, effect); });
        };
        if (!allowed)
            return conclude(allowed);
        // Whoever gave up on a Brain that hung has been told that the action failed.
        if (!job.responder.isOpen())
            return conclude(Error{ErrorCode::Failed, u"The caller has gone."_s});
        takeEffect(conclude);
    });
}

void ControlActions::finish(const Job &job, const Result<> &result)
{
    job.responder.answer(result ? Result(job.outcome) : result.error());
    if (--m_jobsUnderWay == 0)
        Q_EMIT becameIdle();
}

} // namespace mimamori
