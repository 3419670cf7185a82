#include "chat/dialogue.h"

#include "model/texts.h"
#include "protocol/json.h"
#include "protocol/text.h"

#include <csignal>
#include <cstdio>

namespace mimamori {
namespace {

Error errorOf(const Conversation::Failure &failure)
{
    return {
        .code = errorCodeFromWireName(failure.code), .message = failure.message, .subject = failure.subject};
}

/// "type: invalid_request_error, param: temperature"
QString detailsOf(const QJsonObject &refusal)
{
    QStringList details;
    for (const QLatin1StringView field : {"type"_L1, "code"_L1, "param"_L1, "retry_after"_L1}) {
        if (const QString value = refusal[field].toString(); !value.isEmpty())
            details << field + ": "_L1 + value;
    }
    return details.join(", "_L1);
}

QJsonObject jsonOf(const Conversation::Failure &failure)
{
    QJsonObject error = toJson(errorOf(failure));
    if (!failure.provider.isEmpty())
        error.insert("provider"_L1, failure.provider);
    return {{u"error"_s, error}};
}

QString describe(const Conversation::ToolCall &call)
{
    switch (call.outcome) {
    case Conversation::ToolOutcome::Done:
        return Cli::tr("The tool %1 ran.");
    case Conversation::ToolOutcome::Failed:
        return Cli::tr("The tool %1 failed.");
    case Conversation::ToolOutcome::Denied:
        return Cli::tr("The tool %1 was not allowed to run.");
    case Conversation::ToolOutcome::Refused:
        return Cli::tr("The tool %1 was not approved, and did not run.");
    case Conversation::ToolOutcome::Cancelled:
        return Cli::tr("The tool %1 was cancelled.");
    case Conversation::ToolOutcome::DryRun:
        break;
    }
    return Cli::tr("Dry run: the tool %1 would have run.");
}

} // namespace

Dialogue::Dialogue(const Terminal &terminal, const Conversation::Options &options, Style style)
    : m_terminal(terminal)
    , m_style(style)
    , m_conversation(options)
{
    connect(&m_signals, &TerminationWatcher::terminationRequested, this, &Dialogue::handleSignal);
    connect(&m_input, &LineReader::changed, &m_loop, &QEventLoop::quit);
}

std::optional<QString> Dialogue::readMessage()
{
    while (auto line = readLine(u">"_s, LineEditor::Purpose::Message, [this] { return !m_hasEnded; })) {
        if (!line->isEmpty())
            return line;
    }
    return std::nullopt;
}

Result<> Dialogue::ask(Conversation::Question question)
{
    Result<> outcome;
    m_isCancelled = m_hasThought = false;
    m_needsWholeAnswer = !question.responseSchemaJson.isEmpty();
    question.reportsProgress = true;
    m_reply = m_conversation.ask(question);
    connect(m_reply, &ConversationReply::textReceived, this, &Dialogue::showText);
    connect(m_reply, &ConversationReply::thinkingReceived, this, &Dialogue::showThinking);
    const auto open = [this](const auto &prompt) {
        m_prompt = prompt; // The Brain has stopped waiting for any other.
        ++m_promptCount;
        m_loop.quit();
    };
    connect(m_reply, &ConversationReply::approvalRequested, this,
            [open](const Conversation::Approval &each) { open(each); });
    connect(m_reply, &ConversationReply::queryReceived, this,
            [open](const Conversation::Query &each) { open(each); });
    connect(m_reply, &ConversationReply::finished, this, [this, &outcome] {
        outcome = showEnding(*std::exchange(m_reply, nullptr));
        m_prompt.reset();
        m_loop.quit();
    });

    while (m_reply && !m_hasEnded) {
        await([this] { return !m_reply || m_prompt; });
        const auto prompt = m_prompt;
        if (const auto *approval = prompt ? std::get_if<Conversation::Approval>(&*prompt) : nullptr)
            decide(*approval);
        else if (prompt)
            respond(std::get<Conversation::Query>(*prompt));
    }
    if (const std::unique_ptr<ConversationReply> abandoned{std::exchange(m_reply, nullptr)})
        return showEnding(*abandoned);
    return outcome;
}

void Dialogue::end()
{
    m_hasEnded = true;
    m_loop.quit();
}

void Dialogue::handleSignal(int signalNumber)
{
    if (signalNumber != SIGINT || !m_reply || std::exchange(m_isCancelled, true)) {
        m_wasEndedBySignal = true;
        return end();
    }
    m_reply->cancel();
    m_prompt.reset();
    m_loop.quit();
}

void Dialogue::showText(const QString &piece)
{
    if (std::exchange(m_prompt, std::nullopt))
        m_loop.quit();
    if (m_style.printsJson || piece.isEmpty())
        return;
    if (m_isThinkingLineOpen)
        endLine();
    m_terminal.printProse(piece);
    m_isLineOpen = !piece.endsWith(u'\n');
    if (Terminal::outputFault())
        end();
}

void Dialogue::showThinking(const QString &piece)
{
    const bool isFirst = !std::exchange(m_hasThought, true);
    if (m_style.showsThinking) {
        if (m_isLineOpen)
            endLine();
        m_terminal.warnProse(piece);
        m_isThinkingLineOpen = true;
    } else if (isFirst && Terminal::isInteractive()) {
        endLine();
        m_terminal.warn(Cli::tr("Thinking…"));
    }
}

void Dialogue::endLine()
{
    if (std::exchange(m_isThinkingLineOpen, false))
        m_terminal.warn({});
    if (std::exchange(m_isLineOpen, false))
        m_terminal.print();
}

Result<> Dialogue::showEnding(const ConversationReply &reply)
{
    endLine();
    const auto failure = reply.failure();
    if (m_style.printsJson) {
        const QJsonObject object = failure ? jsonOf(*failure) : reply.toJson();
        // JSON leaves some control characters as they are, but may spell them out just like this.
        m_terminal.print(QString::fromUtf8(toCompactJson(object)));
    }
    for (const QList<Conversation::ToolCall> calls = reply.toolCalls(); const auto &call : calls)
        m_terminal.warn(describe(call).arg(escapeControls(call.tool)));
    if (failure && !reply.text().isEmpty())
        m_terminal.warn(Cli::tr("The answer was cut short."));
    if (failure && !failure->toolsThatRan.isEmpty()) {
        m_terminal.warn(Cli::tr("These tools had already run, and asking again may repeat their effects: %1")
                            .arg(failure->toolsThatRan.join(u", ")));
    }
    if (const QString details = failure ? detailsOf(failure->provider) : QString(); !details.isEmpty())
        m_terminal.warn(Cli::tr("The provider's refusal: %1").arg(details));
    if (failure)
        return errorOf(*failure);
    if (Terminal::outputFault())
        return Error{ErrorCode::Failed, Cli::tr("The answer could not be written to the standard output.")};
    return judgeEnding(reply);
}

Result<> Dialogue::judgeEnding(const ConversationReply &reply) const
{
    const bool isEmpty = reply.text().trimmed().isEmpty();
    switch (reply.stopReason()) {
    case Conversation::StopReason::End:
        if (isEmpty)
            m_terminal.warn(Cli::tr("The model's answer has no text."));
        break;
    case Conversation::StopReason::MaxTokens: {
        if (isEmpty) {
            return Error{
                ErrorCode::Failed,
                m_hasThought
                    ? Cli::tr("There is no answer: the model spent its whole limit on thinking. "
                              "Raise the limit or the context, or use --think off if the model obeys that.")
                    : Cli::tr("There is no answer: the model reached its limit before any text.")};
        }
        const QString warning = Cli::tr("The answer was cut short: it reached the limit of its length.");
        if (m_needsWholeAnswer)
            return Error{ErrorCode::Failed, warning};
        m_terminal.warn(warning);
        break;
    }
    case Conversation::StopReason::ToolUse:
        return Error{ErrorCode::Failed,
                     Cli::tr("The answer was cut short: it reached the limit of tool calls.")};
    case Conversation::StopReason::Aborted:
        return Error{ErrorCode::Failed, Cli::tr("The answer was cut short: it was cancelled or halted.")};
    case Conversation::StopReason::Refusal:
        return Error{ErrorCode::Failed, Cli::tr("The model declined to answer.")};
    }
    return {};
}

void Dialogue::decide(const Conversation::Approval &approval)
{
    endLine();
    m_terminal.warn(Cli::tr("The assistant wants to run the tool %1 with this input: %2")
                        .arg(escapeControls(approval.tool), Conversation::describeInput(approval.input)));
    if (!m_style.readsApprovals)
        m_terminal.warn(Cli::tr("Refused, because there is no terminal to ask at."));
    const auto decision = m_style.readsApprovals ? readDecision() : false;
    if (!decision)
        return;
    m_prompt.reset();
    m_conversation.answerApproval(approval.id, *decision, std::bind_front(&Dialogue::warnOfFailure, this));
}

void Dialogue::respond(const Conversation::Query &query)
{
    endLine();
    m_terminal.warn(Cli::tr("The assistant asks: %1").arg(query.text));
    for (int number = 0; const QString &choice : query.choices)
        m_terminal.warn(u"  %1. %2"_s.arg(QString::number(++number), escapeControls(choice)));
    QString answer;
    if (m_style.readsApprovals) {
        const auto response = readResponse(Cli::tr("Your answer:"));
        if (!response)
            return;
        answer = *response;
    } else {
        m_terminal.warn(Cli::tr("Left unanswered, because there is no terminal to ask at."));
    }
    // A number stands for its choice, unless it is itself one.
    if (!query.choices.contains(answer))
        answer = query.choices.value(answer.normalized(QString::NormalizationForm_KC).toInt() - 1, answer);
    m_prompt.reset();
    m_conversation.answerQuery(query.id, answer, std::bind_front(&Dialogue::warnOfFailure, this));
}

void Dialogue::warnOfFailure(const std::optional<Conversation::Failure> &failure) const
{
    if (failure)
        m_terminal.warn(Texts::of(errorOf(*failure)));
}

std::optional<QString> Dialogue::readLine(const QString &prompt, LineEditor::Purpose purpose,
                                          const std::function<bool()> &isWanted)
{
    if (Terminal::isInteractive()) {
        if (!m_editor)
            m_editor.emplace(m_terminal, m_loop);
        auto line = isWanted() ? m_editor->read(prompt, purpose, isWanted) : std::nullopt;
        if (!line)
            m_terminal.warn({});
        return line;
    }
    if (purpose == LineEditor::Purpose::Response)
        m_terminal.prompt(prompt);
    await([&] {
        if (m_input.lines.isEmpty())
            m_input.request();
        return !m_input.lines.isEmpty() || m_input.hasEnded() || !isWanted();
    });
    if (purpose == LineEditor::Purpose::Response)
        m_terminal.warn({});
    if (m_input.lines.isEmpty() || !isWanted())
        return std::nullopt;
    return m_input.lines.takeFirst().trimmed();
}

std::optional<QString> Dialogue::readResponse(const QString &prompt)
{
    const auto isAwaited = [this, count = m_promptCount] {
        return !m_hasEnded && m_prompt && m_promptCount == count;
    };
    const auto line = readLine(prompt, LineEditor::Purpose::Response, isAwaited);
    if (isAwaited())
        return line.value_or(QString());
    if (!m_hasEnded && !m_isCancelled)
        m_terminal.warn(Cli::tr("That request has expired."));
    return std::nullopt;
}

/// Nothing if the answer has stopped waiting for one.
std::optional<bool> Dialogue::readDecision()
{
    const auto line = readResponse(Cli::tr("Approve? [y/N]"));
    if (!line)
        return std::nullopt;
    const auto decision = Terminal::decisionIn(*line);
    // In a pipe, any other line is the next message.
    if (!decision && !Terminal::isInteractive())
        m_input.lines.prepend(*line);
    return decision.value_or(false);
}

void Dialogue::await(const std::function<bool()> &condition)
{
    while (!m_hasEnded && !condition())
        m_loop.exec();
}

} // namespace mimamori
