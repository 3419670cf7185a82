#include "assistant/turnrecorder.h"

#include "storage/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcTurns, "mimamori.turns", QtInfoMsg)

QString textOf(std::optional<int> count)
{
    return count ? QString::number(*count) : QString();
}

AuditEntry entryFor(const Observer::Call &call, const QString &approvedBy)
{
    return {.actor = agentActorPrefix + call.agent,
            .action = u"tool.call"_s,
            .target = call.tool.isEmpty() ? u"(no such tool)"_s : call.tool,
            .approvedBy = approvedBy};
}

AuditEntry entryForAllowed(const Observer::Call &call)
{
    return entryFor(call, call.approvedBy.isEmpty() ? u"policy"_s : call.approvedBy);
}

} // namespace

void TurnRecorder::turnEnded(const Agent &agent, const Caller &, const Result<StopReason> &ending,
                             const TokenUsage &usage)
{
    m_reportEnd(agent.name, ending, usage);
    if (!ending) {
        qCWarning(lcTurns) << LogLine("turn_failed")
                                  .with("agent", agent.name)
                                  .with("code", wireName(ending.error().code))
                                  .with("cause", ending.error().message);
        return;
    }
    qCInfo(lcTurns) << LogLine("turn_ended")
                           .with("agent", agent.name)
                           .with("stop_reason", wireName(*ending))
                           .with("input_tokens", textOf(usage.inputTokens))
                           .with("output_tokens", textOf(usage.outputTokens));
}

void TurnRecorder::callIntended(const Call &call, const Callback<> &noted)
{
    m_auditor.noteIntent(entryForAllowed(call), call.isDryRun, [noted](const Result<> &written) {
        if (!written)
            qCWarning(lcTurns) << LogLine("audit_failed").with("cause", written.error().message);
        noted(written);
    });
}

void TurnRecorder::callDenied(const Call &call)
{
    if (!call.isDryRun)
        m_auditor.noteDenial(entryFor(call, call.approvedBy), [] { });
}

void TurnRecorder::callFailed(const Call &call)
{
    if (!call.isDryRun)
        m_auditor.noteFailure(entryForAllowed(call), [] { });
}

} // namespace mimamori
