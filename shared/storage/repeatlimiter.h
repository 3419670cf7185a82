#pragma once

#include "protocol/time.h"

#include <QHash>

#include <optional>

namespace mimamori {

/// Keeps one noisy subject from pushing all the others out of the log.
class RepeatLimiter
{
public:
    RepeatLimiter(int lines, Duration window)
        : m_lines(lines)
        , m_window(window)
    { }

    /// Nothing if the subject has had its lines. Otherwise, how many of its were left out before this one.
    [[nodiscard]] std::optional<qint64> admit(const QString &subject, Instant now)
    {
        if (m_uses.size() >= capacity && !m_uses.contains(subject))
            m_uses.clear();
        Use &use = m_uses[subject];
        if (use.written == 0 || now - use.since >= m_window)
            use = {.since = now, .leftOut = use.leftOut};
        if (use.written == m_lines) {
            ++use.leftOut;
            return std::nullopt;
        }
        ++use.written;
        return std::exchange(use.leftOut, 0);
    }

private:
    static constexpr qsizetype capacity = 4096;

    struct Use
    {
        Instant since;
        int written = 0;
        qint64 leftOut = 0;
    };

    int m_lines;
    Duration m_window;
    QHash<QString, Use> m_uses;
};

} // namespace mimamori
