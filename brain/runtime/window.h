#pragma once

#include "runtime/transcript.h"

namespace mimamori {

/// Errs low, since the runtime has no tokenizer. WindowFit::tokenScale corrects it.
[[nodiscard]] qint64 guessTokens(const Message &message);

/// With a note in place of each block that the request cannot carry: a session may have begun with an agent
/// that sees images or has tools.
[[nodiscard]] Message presentable(const Message &message, bool showsImages, bool hasTools);

/// The part of a conversation that is sent to the model: the current turn, and as many whole turns before it
/// as leave room for an answer.
class Window
{
public:
    Window() = default;
    Window(Transcript::Recollection earlier, const ProviderCapabilities &provider);

    /// To the current turn.
    void append(const Message &message) { m_current.append(message); }
    /// The calls at the end of the earlier messages that have no results, because a crash came between.
    [[nodiscard]] QList<ToolUse> unansweredUses() const;

    /// Gives the request its messages. Fails with ContextExceeded if the current turn alone is too long.
    [[nodiscard]] Result<CompletionRequest> fill(CompletionRequest request);
    /// The provider counted this many in the request that was filled last.
    void learnCount(int inputTokens);
    /// The provider found that request too long. False if there is nothing left to cut.
    [[nodiscard]] bool learnOverflow();

    [[nodiscard]] const WindowFit &fit() const { return m_fit; }

private:
    void cutTo(double tokens, qint64 fixedTokens);

    QList<Message> m_earlier;
    QList<Message> m_current;
    WindowFit m_fit;
    qint64 m_guess = 0; ///< For the request that was filled last.
};

} // namespace mimamori
