#pragma once

#include "protocol/error.h"
#include "protocol/time.h"

namespace mimamori {

/// The operator keeps the GPU free. Being an appointment, its end is the one time that the wall clock judges.
struct GpuReservation
{
    static constexpr Duration longest = 24h * 366;

    std::optional<Timestamp> until; ///< Nothing: until further notice.

    bool operator==(const GpuReservation &) const = default;

    [[nodiscard]] bool lastsAt(Timestamp now) const { return !until || now < *until; }
    /// GpuReserved, whose subject is the end.
    [[nodiscard]] Error refusal() const;
    /// The one that a refusal tells of. Nothing for any other error.
    [[nodiscard]] static std::optional<GpuReservation> behind(const std::optional<Error> &error);
};

/// A graphics card, with its memory in bytes.
struct GpuCard
{
    QString name;
    std::optional<qint64> used;
    std::optional<qint64> total;

    bool operator==(const GpuCard &) const = default;
};

} // namespace mimamori
