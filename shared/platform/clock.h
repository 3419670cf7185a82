#pragma once

#include "protocol/time.h"

#include <functional>

namespace mimamori {

/// Handed to whatever needs the time, so that a test can hand in its own.
using Clock = std::function<Now()>;

/// The monotonic part goes on counting while the machine sleeps, where the system allows.
[[nodiscard]] Now systemNow();

} // namespace mimamori
