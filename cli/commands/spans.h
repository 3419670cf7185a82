#pragma once

#include "protocol/time.h"

namespace mimamori {

/// "45s", "30m", "2h", "7d" or "1w", in any width or case.
[[nodiscard]] std::optional<Duration> parseSpan(const QString &typed);

} // namespace mimamori
