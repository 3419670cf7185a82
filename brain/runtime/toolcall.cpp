#include "runtime/toolcall.h"

namespace mimamori {

ToolCall::ToolCall(const Context &context, ToolUse use, const Tool *tool, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_use(std::move(use))
    , m_tool(tool)
    , m_record{.agent = context.agent.name,
               .tool = tool ? tool->spec.name : QString(),
               .isDryRun = context.isDryRun && (!tool || tool->reach != Tool::Reach::Reads)}
{ }

void ToolCall::start()
{
    m_context.turn.cancellation.onCancel(this, [this] { handleCancellation(); });
    if (const QString reason = objection(); !reason.isEmpty())
        return finish(ToolOutcome::Denied, reason);
    needsApproval() ? askApproval() : note();
}

bool ToolCall::needsApproval() const
{
    const Agent &agent = m_context.agent;
    const bool mustAsk = agent.grants.value(m_use.name) == Grant::Ask
                         || m_context.policy.grantOf(agent.name, m_use.name) == Grant::Ask;
    return mustAsk && !m_isApproved;
}

QString ToolCall::objection() const
{
    const Agent &agent = m_context.agent;
    // One sentence for both, so that the model learns nothing of the tools that it was not given.
    if (!m_tool || !agent.grants.contains(m_use.name))
        return u"Not run: you have no tool of this name."_s;
    if (!m_context.policy.grantOf(agent.name, m_use.name))
        return u"Not run: the operator has withdrawn this tool."_s;
    if (!m_use.input.isObject())
        return u"Not run: the arguments must be a JSON object."_s;
    if (!m_tool->isInterruptible && m_context.policy.isHalted())
        return u"Not run: the operator has halted the assistant."_s;
    return {};
}

void ToolCall::askApproval()
{
    if (const auto &channels = m_context.turn.generation->capabilities().channels)
        m_channel = channels->channelFor(m_context.agent, m_context.turn.caller);
    if (!m_channel)
        return finish(ToolOutcome::Refused,
                      u"Not run: it needs a person's approval, and there is nobody to ask."_s);
    m_channel->askApprovalOf(m_tool->spec, m_use.input.toObject(), m_context.turn.cancellation,
                             [this, self = QPointer(this)](const Channel::Decision &decision) {
                                 if (!self || m_phase != Phase::Deciding)
                                     return;
                                 if (!decision.isApproved)
                                     return finish(ToolOutcome::Refused, "Not run: "_L1 + decision.reason);
                                 m_isApproved = true;
                                 m_record.approvedBy = decision.by;
                                 const QString reason = objection();
                                 reason.isEmpty() ? note() : finish(ToolOutcome::Denied, reason);
                             });
}

void ToolCall::note()
{
    m_phase = Phase::Noted;
    m_context.turn.generation->observer().callIntended(
        m_record, [this, self = QPointer(this)](const Result<> &noted) {
            if (!self || m_phase != Phase::Noted)
                return;
            if (!noted)
                return finish(ToolOutcome::Denied,
                              u"Not run: the call could not be recorded in the audit log."_s);
            run();
        });
}

void ToolCall::run()
{
    if (m_context.turn.cancellation.isCancelled())
        return handleCancellation();
    if (const QString reason = objection(); !reason.isEmpty())
        return finish(ToolOutcome::Denied, reason);
    if (needsApproval())
        return finish(ToolOutcome::Denied,
                      u"Not run: this tool now needs a person's approval. Call it again."_s);
    Q_EMIT began();
    if (m_phase == Phase::Finished)
        return;
    if (m_record.isDryRun) {
        return finish(
            ToolOutcome::DryRun,
            u"Dry run: %1 would have been run with these arguments. Nothing was done."_s.arg(m_use.name));
    }
    m_phase = Phase::Running;
    m_hasRun = true;
    m_tool->run(m_use.input.toObject(),
                m_tool->isInterruptible ? m_context.turn.cancellation : Cancellation(),
                [this, self = QPointer(this)](const Result<QString> &output) {
                    if (self)
                        output ? finish(ToolOutcome::Done, *output)
                               : finish(ToolOutcome::Failed, output.error().message);
                });
}

void ToolCall::handleCancellation()
{
    if (m_phase != Phase::Running)
        finish(ToolOutcome::Cancelled, u"Not run: the turn was cancelled."_s);
    else if (m_tool->isInterruptible)
        finish(ToolOutcome::Cancelled,
               u"Cut short: the turn was cancelled. It may have had part of its effect."_s);
}

void ToolCall::finish(ToolOutcome outcome, const QString &text)
{
    const Phase phase = std::exchange(m_phase, Phase::Finished);
    if (phase == Phase::Finished)
        return;
    Observer &observer = m_context.turn.generation->observer();
    if (phase == Phase::Deciding)
        observer.callDenied(m_record);
    else if (outcome != ToolOutcome::Done && outcome != ToolOutcome::DryRun)
        observer.callFailed(m_record);
    deleteLater();
    Q_EMIT finished(outcome, text);
}

} // namespace mimamori
