#pragma once

#include "protocol/time.h"

namespace mimamori {

/// The ranges into which the Brain clamps what a heartbeat asks for, and how much it keeps.
struct LivenessLimits
{
    Duration intervalMin = 1s;
    Duration intervalMax = 60s;
    Duration expiryMin = 5s;
    Duration expiryMax = 180s;
    Duration tolerance = 5s;
    Duration retentionDefault = 600s;
    Duration retentionMin = 10s;
    Duration retentionMax = 86400s;
    Duration shutdownWaitDefault = 1s;
    Duration shutdownWaitMax = 60s;
    int maxProcesses = 10000;
    int maxHeld = 1000;
    int historyLength = 50;
    Duration crashWindow = 600s;
    int crashLoopCount = 3;
    int deadRecordsPerKey = 10;

    bool operator==(const LivenessLimits &) const = default;
};

} // namespace mimamori
