#pragma once

#include "protocol/heartbeat.h"
#include "protocol/livenesslimits.h"

namespace mimamori {

/// What a heartbeat asked for, as the Brain applies it.
struct Terms
{
    Duration interval{};
    Duration expiry{};
    Duration retention{};
    Duration shutdownWait{};
    Duration hold{};
};

[[nodiscard]] Terms applyLimits(const Heartbeat &heartbeat, const LivenessLimits &limits);

} // namespace mimamori
