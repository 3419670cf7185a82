#pragma once

#include "protocol/status.h"

#include <QCoreApplication>

namespace mimamori {

/// A target's recent states, cut into bars of equal time.
struct HistoryStrip
{
    Q_DECLARE_TR_FUNCTIONS(HistoryStrip)

public:
    static constexpr int barCount = 30;

    /// Oldest first. Each is the worst state of its time, so that no outage is lost; nothing where none is
    /// known.
    std::array<std::optional<DisplayState>, barCount> bars;
    int troubles = 0; ///< Periods in which the target was neither running nor unknown.

    [[nodiscard]] static HistoryStrip of(const QList<StateChange> &history, Duration span, Timestamp until);
    /// The Brain keeps history in memory, so the strips cover its uptime, up to a day.
    [[nodiscard]] static Duration spanFor(Duration uptime);
    [[nodiscard]] static QString title(Duration span);
    /// In words, for those who cannot see it.
    [[nodiscard]] QString summary() const;
};

/// Higher is worse.
[[nodiscard]] int severity(DisplayState state);

} // namespace mimamori
