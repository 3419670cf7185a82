#pragma once

#include <QString>

#include <algorithm>
#include <utility>

namespace mimamori {

/// An answer that is joined again begins again. This tells what no earlier connection has brought.
class Novelty
{
public:
    void rewind() { m_text.position = m_thinking.position = m_toolEvents.position = 0; }

    [[nodiscard]] QString newText(const QString &piece) { return piece.last(m_text.advance(piece.size())); }
    [[nodiscard]] QString newThinking(const QString &piece)
    {
        return piece.last(m_thinking.advance(piece.size()));
    }
    [[nodiscard]] bool isNewToolEvent() { return m_toolEvents.advance(1) > 0; }
    /// Only one waits at a time, and only that one is repeated.
    [[nodiscard]] bool isNewPrompt(const QString &id) { return std::exchange(m_promptId, id) != id; }

private:
    struct Sequence
    {
        /// Returns how many of these are new.
        qsizetype advance(qsizetype count)
        {
            position += count;
            const qsizetype fresh = std::max<qsizetype>(position - known, 0);
            known += fresh;
            return fresh;
        }

        qsizetype position = 0;
        qsizetype known = 0;
    };

    Sequence m_text;
    Sequence m_thinking;
    Sequence m_toolEvents;
    QString m_promptId;
};

} // namespace mimamori
