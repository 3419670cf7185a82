#pragma once

#include "chat/lineeditor.h"
#include "chat/linereader.h"
#include "commands/command.h"
#include "platform/terminationwatcher.h"

#include <mimamori/conversation.h>

namespace mimamori {

/// A conversation in the terminal. Answers go to the standard output, and all else to the standard error.
/// Ctrl+C cancels an answer; a second one, or one between answers, ends the dialogue.
class Dialogue : public QObject
{
public:
    struct Style
    {
        bool printsJson = false;
        bool readsApprovals = true; ///< Otherwise each is refused, and no question is answered.
        bool showsThinking = false;
    };

    Dialogue(const Terminal &terminal, const Conversation::Options &options, Style style);

    [[nodiscard]] QUuid sessionId() const { return m_conversation.sessionId(); }
    /// The next line that is not empty. Nothing at the end of the input or of the dialogue.
    [[nodiscard]] std::optional<QString> readMessage();
    /// Shows the answer as it comes. An error if it failed or was aborted.
    [[nodiscard]] Result<> ask(Conversation::Question question);

    void end();
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }
    [[nodiscard]] bool hasInputOverflowed() const { return m_input.hasOverflowed(); }
    /// By a signal. A Ctrl+C that cancelled the last answer counts, since it also ends a pipe's writer.
    [[nodiscard]] bool wasAskedToStop() const { return m_wasEndedBySignal || m_isCancelled; }

private:
    void handleSignal(int signalNumber);
    void showText(const QString &piece);
    void showThinking(const QString &piece);
    void endLine();
    [[nodiscard]] Result<> showEnding(const ConversationReply &reply);
    [[nodiscard]] Result<> judgeEnding(const ConversationReply &reply) const;
    void decide(const Conversation::Approval &approval);
    void respond(const Conversation::Query &query);
    /// Nothing at the end of the input, or once the line is no longer wanted.
    [[nodiscard]] std::optional<QString> readLine(const QString &prompt, LineEditor::Purpose purpose,
                                                  const std::function<bool()> &isWanted);
    /// The line that answers the open prompt, which is empty at the end of the input. Nothing if the prompt
    /// closes first.
    [[nodiscard]] std::optional<QString> readResponse(const QString &prompt);
    [[nodiscard]] std::optional<bool> readDecision();
    void warnOfFailure(const std::optional<Conversation::Failure> &failure) const;
    void await(const std::function<bool()> &condition);

    const Terminal &m_terminal;
    Style m_style;
    Conversation m_conversation;
    LineReader m_input;
    TerminationWatcher m_signals{TerminationWatcher::Logoff::Watch};
    QEventLoop m_loop;
    std::optional<LineEditor> m_editor; ///< Leaves the terminal alone until there is something to ask.

    ConversationReply *m_reply = nullptr; ///< Null between answers.
    /// What the answer may still be waiting for.
    std::optional<std::variant<Conversation::Approval, Conversation::Query>> m_prompt;
    int m_promptCount = 0;
    bool m_needsWholeAnswer = false; ///< Half of a JSON document is of no use.
    bool m_isCancelled = false;
    bool m_isLineOpen = false;
    bool m_isThinkingLineOpen = false;
    bool m_hasThought = false;
    bool m_hasEnded = false;
    bool m_wasEndedBySignal = false;
};

} // namespace mimamori
