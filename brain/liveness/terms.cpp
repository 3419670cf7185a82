#include "liveness/terms.h"

#include <algorithm>

namespace mimamori {

Terms applyLimits(const Heartbeat &heartbeat, const LivenessLimits &limits)
{
    const Duration interval = std::clamp(heartbeat.interval, limits.intervalMin, limits.intervalMax);
    const Duration expiry = std::clamp(heartbeat.expiry, limits.expiryMin, limits.expiryMax);
    return {
        .interval = interval,
        .expiry = std::max(expiry, interval + limits.tolerance),
        .retention = std::clamp(heartbeat.retention.value_or(limits.retentionDefault), limits.retentionMin,
                                limits.retentionMax),
        .shutdownWait = std::clamp(heartbeat.shutdownWait.value_or(limits.shutdownWaitDefault), 0ms,
                                   limits.shutdownWaitMax),
        .hold = std::clamp(heartbeat.hold.value_or(0ms), 0ms, interval),
    };
}

} // namespace mimamori
