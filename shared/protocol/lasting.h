#pragma once

#include "protocol/error.h"

namespace mimamori {

/// The same question, sent again at once, would fail in the same way or do harm. SDKs repeat every 5xx unless
/// they are told this.
[[nodiscard]] bool isLasting(const Error &error);

} // namespace mimamori
