#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

namespace mimamori {

/// How the name of a file begins that exists only during a write.
inline constexpr QLatin1StringView temporaryPrefix = ".writing-"_L1;

/// If it fails, the file is still there.
Result<> removeDurably(const QString &path);

/// Removes those that a crash has left. Recent ones stay, since another program may be at work.
void removeLeftovers(const QString &folder, Timestamp now);

} // namespace mimamori
