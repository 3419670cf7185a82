#pragma once

#include "runtime/transcript.h"

namespace mimamori {

/// Errs low, since the runtime has no tokenizer. WindowFit::tokenScale corrects it.
[[nodiscard]] qint64 guessTokens(const Message &message);
[[nodiscard]] qint64 guessTokens(const CompletionRequest &request);
[[nodiscard]] qsizetype countImages(const QList<Message> &messages);

/// With a note in place of each block that the request cannot carry: a session may have begun with an agent
/// that sees images or has tools. The context and the time lead its text.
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
    /// If the last turn would not fit beside this question, its start and its end, so that "go on" has a
    /// meaning.
    [[nodiscard]] QString recapFor(const Message &question, const CompletionRequest &request) const;
    /// A tool's result, cut short if the current turn has no room for it.
    [[nodiscard]] QString fitResult(const QString &text, const CompletionRequest &request,
                                    const QList<Block> &earlierResults) const;
    /// The provider counted this many in the request that was filled last.
    void learnCount(int inputTokens);
    /// The provider found that request too long. False if there is nothing left to cut.
    [[nodiscard]] bool learnOverflow();

    [[nodiscard]] const WindowFit &fit() const { return m_fit; }

private:
    /// In guessed tokens.
    [[nodiscard]] double roomFor(const CompletionRequest &request) const;
    /// The guess, with what is known of images.
    [[nodiscard]] qint64 weigh(const QList<Message> &messages) const;
    void cutTo(double tokens);

    QList<Message> m_earlier;
    QList<Message> m_current;
    WindowFit m_fit;
    bool m_canThink = false;
    // Guesses for the request that was filled last: what cannot be cut, and all of it.
    qint64 m_fixedTokens = 0;
    qint64 m_guess = 0;
};

} // namespace mimamori
