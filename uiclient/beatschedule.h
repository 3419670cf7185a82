#pragma once

#include "protocol/heartbeat.h"

namespace mimamori {

/// Decides when the next heartbeat goes and whether the Brain may hold it. Time and chance are handed in.
class BeatSchedule
{
public:
    explicit BeatSchedule(Duration requestedInterval);

    /// Notes a heartbeat that goes now, and gives its hold_s. Until the Brain has answered there is none, so
    /// that a UI learns at once that it is connected.
    [[nodiscard]] std::optional<Duration> send(Instant now);
    /// Each gives the wait before the next heartbeat. Chance lies between 0 and 1.
    [[nodiscard]] Duration answered(const HeartbeatReply &reply, Instant now);
    [[nodiscard]] Duration failed(double chance);

    [[nodiscard]] int failuresInARow() const { return m_failures; }

private:
    Duration m_interval;
    Instant m_sentAt;
    std::optional<Duration> m_hold;
    std::optional<QUuid> m_brainId;
    bool m_hasWaited = false;
    int m_earlyReplies = 0;
    int m_failures = 0;
};

} // namespace mimamori
