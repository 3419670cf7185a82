#pragma once

#include "protocol/status.h"

namespace mimamori {

/// Prometheus text: series for each target, and totals for the rest.
[[nodiscard]] QByteArray formatMetrics(const Status &status, qint64 heartbeatCount);

} // namespace mimamori
