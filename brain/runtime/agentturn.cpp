#include "runtime/agentturn.h"

#include "protocol/causes/requests.h"

#include <QTimeZone>

namespace mimamori {
namespace {

constexpr qsizetype mostCallsInStep = 16;

Message messageOf(Speaker speaker, const QString &text, const auto &others)
{
    Message message{speaker};
    if (!text.isEmpty())
        message.blocks.append(text);
    for (const auto &block : others)
        message.blocks.append(block);
    return message;
}

QString describeTime(const QDateTime &time)
{
    const QString offset = QTimeZone(time.offsetFromUtc()).displayName(time, QTimeZone::OffsetName);
    return u"%1, %2 (%3)"_s.arg(time.toString(u"dddd yyyy-MM-dd HH:mm"),
                                QString::fromUtf8(time.timeZone().id()), offset);
}

} // namespace

Result<QList<ToolSpec>> grantedTools(const Agent &agent, const QList<Tool> &offered,
                                     std::optional<bool> isDryRun)
{
    QList<ToolSpec> granted;
    for (const Tool &tool : offered) {
        if (!agent.grants.contains(tool.spec.name))
            continue;
        if (!isDryRun
            && (tool.reach == Tool::Reach::Acts || agent.grants.value(tool.spec.name) == Grant::Ask))
            return refuseField(u"dry_run"_s, causes::expectDryRun());
        granted.append(tool.spec);
    }
    return granted;
}

AgentTurn::AgentTurn(Setting setting, const QString &message, TurnOptions options, const ToolPolicy &policy,
                     QObject *parent)
    : Turn(std::move(setting), parent)
    , m_question(messageOf(Speaker::User, message, options.images))
    , m_options(std::move(options))
    , m_policy(policy)
{ }

AgentTurn::~AgentTurn()
{
    // They refer to members of this class, and would hear the cancellation in ~Turn().
    qDeleteAll(findChildren<ToolCall *>());
}

void AgentTurn::begin()
{
    const auto goOn = std::bind_front(whileRunning([this](bool) { recall(); }), true);
    const auto &tools = m_setting.generation->capabilities().tools;
    tools ? tools->prepareFor(m_agent, goOn) : goOn();
}

void AgentTurn::recall()
{
    if (const auto prepared = prepare(); !prepared)
        return end(prepared.error());
    if (!m_options.transcript)
        return continueFrom({});
    m_options.transcript->recall(m_capabilities.contextTokens,
                                 whileRunning([this](const Result<Transcript::Recollection> &earlier) {
                                     earlier ? continueFrom(*earlier) : end(earlier.error());
                                 }));
}

Result<> AgentTurn::prepare()
{
    if (m_question.blocks.isEmpty())
        return invalidField(u"message"_s, u"some text, unless there are images"_s);
    m_tools = m_setting.generation->offeredTools(m_agent, m_setting.caller);
    const auto granted = grantedTools(m_agent, m_tools, m_options.isDryRun);
    if (!granted)
        return granted.error();
    m_template = withAgentsTerms({.system = m_agent.systemPrompt,
                                  .tools = *granted,
                                  .responseSchema = m_options.responseSchema,
                                  .maxOutputTokens = m_options.maxOutputTokens,
                                  .think = m_options.think,
                                  .responseSchemaText = m_options.responseSchemaText});
    m_question.context = m_options.context;
    if (m_agent.tellsTime && m_options.now.isValid())
        m_question.localTime = describeTime(m_options.now);
    CompletionRequest asked = m_template;
    asked.messages = {m_question};
    return checkSupported(asked);
}

void AgentTurn::continueFrom(const Transcript::Recollection &earlier)
{
    m_window = Window(earlier, m_capabilities);
    Message amends{Speaker::Tool};
    for (const QList<ToolUse> uses = m_window.unansweredUses(); const ToolUse &use : uses)
        amends.blocks.append(ToolResult{
            use.id, use.name, u"The assistant was stopped. Whether this call ran is unknown."_s, true});
    add(amends);
    m_question.recap = m_window.recapFor(m_question, m_template);
    add(m_question);
    request();
}

void AgentTurn::request()
{
    const auto filled = m_window.fill(m_template);
    if (!filled)
        return end(filled.error());
    commit(*filled, [this, leaving = *filled] {
        complete(leaving, [this](const Result<Completion> &completion) { receive(completion); });
    });
}

void AgentTurn::receive(const Result<Completion> &completion)
{
    if (!completion) {
        const bool isTooLong =
            completion.error().code == ErrorCode::ContextExceeded && m_unfinishedText.isEmpty();
        return isTooLong && m_window.learnOverflow() ? request() : end(completion.error());
    }
    if (completion->usage.inputTokens)
        m_window.learnCount(*completion->usage.inputTokens);
    m_openUses = completion->toolUses.mid(0, mostCallsInStep);
    if (completion->toolUses.size() > mostCallsInStep)
        noteDenial(completion->toolUses.at(mostCallsInStep)); // Once, for all that are dropped.
    Message said = messageOf(Speaker::Assistant, completion->text, m_openUses);
    said.state = completion->state;
    add(said);
    if (m_openUses.isEmpty())
        return end(m_result);

    if (m_result.stopReason == StopReason::MaxTokens || m_result.stopReason == StopReason::Refusal) {
        closeStep(ToolOutcome::Cancelled, u"Not run: the message that held this call was cut short."_s);
        return end(m_result);
    }
    if (++m_steps >= m_agent.maxSteps) {
        closeStep(ToolOutcome::Denied, u"Not run: this turn has used all its steps."_s);
        m_result.stopReason = StopReason::ToolUse;
        return end(m_result);
    }
    commit(std::nullopt, [this] { callNextTool(); });
}

void AgentTurn::callNextTool()
{
    if (m_setting.cancellation.isCancelled())
        return endCancelled();
    if (m_openUses.isEmpty()) {
        add({Speaker::Tool, std::exchange(m_results, {})});
        return request();
    }
    const ToolUse &use = m_openUses.constFirst();

    auto *call = new ToolCall({m_setting, m_agent, m_policy, m_options.isDryRun.value_or(false)}, use,
                              offered(use.name), this);
    connect(call, &ToolCall::began, this, [this, name = use.name] { announce(name, std::nullopt); });
    connect(call, &ToolCall::finished, this,
            [this, call, name = use.name](ToolOutcome outcome, const QString &text) {
                m_isCalling = false;
                if (call->hasRun() && !m_toolsThatRan.contains(name))
                    m_toolsThatRan.append(name);
                closeCall(outcome, text);
                callNextTool();
            });
    m_isCalling = true;
    call->start();
}

void AgentTurn::closeCall(ToolOutcome outcome, const QString &text)
{
    const ToolUse use = m_openUses.takeFirst();
    const bool isError = outcome != ToolOutcome::Done && outcome != ToolOutcome::DryRun;
    m_results.append(ToolResult{use.id, use.name, m_window.fitResult(text, m_template, m_results), isError});
    m_result.toolCalls.append({use.name, use.input, outcome});
    announce(use.name, outcome);
}

void AgentTurn::announce(const QString &tool, std::optional<ToolOutcome> outcome)
{
    const auto granted = std::ranges::find(std::as_const(m_template.tools), tool, &ToolSpec::name);
    Q_EMIT toolProgressed(
        {tool, granted == m_template.tools.cend() ? QString() : granted->description, outcome});
}

void AgentTurn::closeStep(ToolOutcome outcome, const QString &text)
{
    while (!m_openUses.isEmpty()) {
        noteDenial(m_openUses.constFirst());
        closeCall(outcome, text);
    }
    add({Speaker::Tool, std::exchange(m_results, {})});
}

void AgentTurn::noteDenial(const ToolUse &use) const
{
    m_setting.generation->observer().callDenied({.agent = m_agent.name,
                                                 .tool = offered(use.name) ? use.name : QString(),
                                                 .isDryRun = m_options.isDryRun.value_or(false)});
}

const Tool *AgentTurn::offered(const QString &name) const
{
    const auto tool = std::ranges::find(m_tools, name, [](const Tool &each) { return each.spec.name; });
    return tool == m_tools.end() ? nullptr : &*tool;
}

void AgentTurn::handleCancellation()
{
    // A call hears of it too, and the turn ends when that reports.
    if (!m_isCalling)
        endCancelled();
}

void AgentTurn::endCancelled()
{
    closeStep(ToolOutcome::Cancelled, u"Not run: the turn was cancelled."_s);
    end(cancelledResult());
}

void AgentTurn::conclude(const Result<TurnResult> &ending)
{
    const Result<TurnResult> outcome = ending ? ending : withCallsNamed(ending.error());
    // A refusal before anything has left is no part of the conversation, and the same request may come again.
    if (!m_options.transcript || (!outcome && !m_isOnRecord))
        return report(outcome);
    add(messageOf(Speaker::Assistant, m_unfinishedText, QList<ToolUse>()));
    m_options.transcript->commit(
        {.messages = m_uncommitted, .fit = m_window.fit(), .end = outcome, .toolCalls = m_result.toolCalls},
        [this, self = QPointer(this), outcome](const Result<> &committed) {
            if (self)
                report(committed || !outcome ? outcome : withCallsNamed(committed.error()));
        });
}

Error AgentTurn::withCallsNamed(Error error) const
{
    if (m_toolsThatRan.isEmpty())
        return error;
    error.field = u"tool_calls"_s;
    error.subject = m_toolsThatRan.join(u',');
    error.message += u" These tools had already run, and asking again may repeat their effects: %1."_s.arg(
        m_toolsThatRan.join(", "_L1));
    return error;
}

void AgentTurn::add(const Message &message)
{
    if (message.blocks.isEmpty())
        return;
    m_window.append(message);
    m_uncommitted.append(message);
}

void AgentTurn::commit(const std::optional<CompletionRequest> &request, const std::function<void()> &next)
{
    if (!m_options.transcript)
        return next();
    const bool wasOnRecord = std::exchange(m_isOnRecord, true);
    m_options.transcript->commit({std::exchange(m_uncommitted, {}), request, m_window.fit()},
                                 whileRunning([this, next, wasOnRecord](const Result<> &committed) {
                                     if (committed)
                                         return next();
                                     m_isOnRecord = wasOnRecord;
                                     end(committed.error());
                                 }));
}

} // namespace mimamori
