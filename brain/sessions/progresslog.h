#pragma once

#include "protocol/conversation.h"

namespace mimamori {

/// A wait, a piece of thinking, or a tool's start or end.
using Progress = std::variant<Wait, QString, ToolProgress>;

/// What a turn has done beside its text, for a client that joins it late.
class ProgressLog
{
public:
    struct Entry
    {
        qsizetype textLength = 0; ///< Of the answer at that time.
        Progress progress;
    };

    void add(qsizetype textLength, const Progress &progress)
    {
        endWait();
        const auto *thinking = std::get_if<QString>(&progress);
        m_thinkingLength += thinking ? thinking->size() : 0;
        if (thinking && m_thinkingLength > longestKeptThinking)
            return;
        const bool goesOn = thinking && !m_entries.isEmpty() && m_entries.last().textLength == textLength;
        if (auto *earlier = goesOn ? std::get_if<QString>(&m_entries.last().progress) : nullptr)
            earlier->append(*thinking);
        else
            m_entries.append({textLength, progress});
    }

    void endWait()
    {
        if (!m_entries.isEmpty() && std::holds_alternative<Wait>(m_entries.constLast().progress))
            m_entries.removeLast();
    }

    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }

private:
    static constexpr qsizetype longestKeptThinking = 256 * 1024;

    QList<Entry> m_entries;
    qsizetype m_thinkingLength = 0;
};

} // namespace mimamori
