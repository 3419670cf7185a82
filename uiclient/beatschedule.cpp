#include "beatschedule.h"

#include <algorithm>

namespace mimamori {
namespace {

constexpr Duration firstBackOff = 250ms;
constexpr Duration longestBackOff = 30s;
constexpr int earlyRepliesBeforeWaiting = 2;
constexpr Duration waitAtStop = 1s;

// Whatever a UI asks for or a server answers, the client neither spins nor overflows a timer.
Duration withinReason(Duration interval)
{
    return std::clamp<Duration>(interval, 50ms, 24h);
}

} // namespace

BeatSchedule::BeatSchedule(Duration requestedInterval)
    : m_interval(withinReason(requestedInterval))
{ }

std::optional<Duration> BeatSchedule::send(Instant now)
{
    m_sentAt = now;
    m_hold = m_brainId && m_failures == 0 ? std::optional(m_interval) : std::nullopt;
    return m_hold;
}

Duration BeatSchedule::answered(const HeartbeatReply &reply, Instant now)
{
    // A restarted Brain starts afresh; two that take turns behind one address must not make the UI spin.
    if (m_hasWaited && m_brainId != reply.brainInstanceId)
        m_earlyReplies = 0;
    m_brainId = reply.brainInstanceId;
    m_interval = withinReason(reply.interval);
    m_failures = 0;

    const Duration elapsed = now - m_sentAt;
    const bool wasHeld = m_hold && elapsed >= *m_hold / 2;
    m_earlyReplies = wasHeld ? 0 : std::min(m_earlyReplies + 1, earlyRepliesBeforeWaiting);
    m_hasWaited = m_earlyReplies == earlyRepliesBeforeWaiting;
    // A Brain that stops may be back in a moment, and knows nothing of this UI until it hears from it.
    const Duration longest = reply.brainState == BrainState::Stopping ? waitAtStop : m_interval;
    return m_hasWaited ? std::min(std::max(m_interval - elapsed, 0ms), longest) : 0ms;
}

Duration BeatSchedule::failed(double chance)
{
    const Duration doubled = firstBackOff * (1 << std::min(m_failures, 16));
    const Duration ceiling = std::min({doubled, m_interval, longestBackOff});
    ++m_failures;
    m_hasWaited = true;
    return std::chrono::round<Duration>(ceiling * (1 + chance) / 2);
}

} // namespace mimamori
