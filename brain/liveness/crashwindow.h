#pragma once

#include "liveness/process.h"

#include <QHash>

#include <deque>

namespace mimamori {

/// The crashes of the last while, by key.
class CrashWindow
{
public:
    struct Tally
    {
        int count = 0;
        std::optional<qint64> lastExitCode;
    };

    explicit CrashWindow(Duration length)
        : m_length(length)
    { }

    /// In the order of time. A probable crash has no exit code.
    void add(const Process &process, std::optional<qint64> exitCode, Uptime at);
    /// The process has been heard from after all.
    void takeBack(const Process &process);
    /// True if any crash has left the window.
    bool forget(Uptime now);
    [[nodiscard]] Uptime nextDeadline() const
    {
        return m_crashes.empty() ? Uptime::max() : m_crashes.front().at + m_length;
    }

    [[nodiscard]] Tally of(const TargetKey &key) const { return m_tallies.value(key); }

private:
    struct Crash
    {
        Uptime at;
        TargetKey key;
        Sequence process;
    };

    void uncount(const TargetKey &key);

    Duration m_length;
    std::deque<Crash> m_crashes;
    QHash<TargetKey, Tally> m_tallies;
};

/// Whether a goodbye tells of a failure that nobody asked for.
[[nodiscard]] bool isCrash(const Goodbye &goodbye, const Process &process);

} // namespace mimamori
