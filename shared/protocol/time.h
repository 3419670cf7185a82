#pragma once

#include "protocol/literals.h"

#include <QJsonValue>

#include <optional>

namespace mimamori {

using Duration = std::chrono::milliseconds;
/// On the wall clock, for people to read. No deadline is judged by it.
using Timestamp = std::chrono::sys_time<Duration>;
/// On a monotonic clock, for deadlines.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

struct Now
{
    Instant monotonic;
    Timestamp wall;
};

/// RFC 3339 in UTC, with milliseconds.
[[nodiscard]] QString toRfc3339(Timestamp time);
void appendRfc3339(QByteArray &out, Timestamp time);
/// "20261225T090000Z", for file names.
[[nodiscard]] QString toCompactString(Timestamp time);
/// A time without an offset is refused: it could be in any zone.
[[nodiscard]] std::optional<Timestamp> parseRfc3339(QStringView text);

/// Saturates at a thousand years, so that any number from the wire is safe to add to a time.
[[nodiscard]] Duration fromSeconds(double seconds);
[[nodiscard]] double toSeconds(Duration duration);

} // namespace mimamori
