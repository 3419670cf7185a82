#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

namespace mimamori {

/// How the name of a file begins that exists only during a write.
inline constexpr QLatin1StringView temporaryPrefix = ".writing-"_L1;

/// How the path of such a file begins when it is to replace this one.
[[nodiscard]] QString temporaryStemFor(const QString &path);

/// If it fails, the file is still there.
Result<> removeDurably(const QString &path);

/// Removes those that a crash has left. Recent ones stay, since another program may be at work.
void removeLeftovers(const QString &folder, Timestamp now);

/// Likewise, but at once, and of one file that no other program replaces.
void removeLeftoversOf(const QString &path);

} // namespace mimamori
