#pragma once

#include "protocol/time.h"

#include <functional>

namespace mimamori {

/// Handed to whatever needs the time, so that a test can hand in its own.
using Clock = std::function<Now()>;

/// The monotonic part goes on counting while the machine sleeps, where the system allows.
[[nodiscard]] Now systemNow();

/// Notices when the wall clock has been set, by comparing it with the monotonic one.
class ClockSteps
{
public:
    explicit ClockSteps(Now start)
        : m_last(start)
    { }

    /// How far it has been set ahead since the last step. Nothing for less than ten seconds either way.
    [[nodiscard]] std::optional<Duration> take(Now now)
    {
        const Duration step = (now.wall - m_last.wall) - (now.monotonic - m_last.monotonic);
        if (std::chrono::abs(step) < std::chrono::seconds(10))
            return std::nullopt;
        m_last = now;
        return step;
    }

private:
    Now m_last;
};

} // namespace mimamori
