#pragma once

#include "assistant/turnstatistics.h"
#include "protocol/status.h"

namespace mimamori {

/// What has been counted since the Brain's start.
struct Counters
{
    qint64 heartbeats = 0;
    QMap<QString, TurnCounters> turnsByAgent;
};

/// Prometheus text: series for each target, and totals for the rest.
[[nodiscard]] QByteArray formatMetrics(const Status &status, const Counters &counters);

} // namespace mimamori
