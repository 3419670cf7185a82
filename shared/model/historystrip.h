#pragma once

#include "protocol/timeline.h"

#include <QCoreApplication>

#include <array>

namespace mimamori {

enum class HistorySpan { Hour, Day, Week, Month };
constexpr auto wireNames(HistorySpan)
{
    return std::array{"hour", "day", "week", "month"};
}

/// A target's past states, cut into bars of equal time.
struct HistoryStrip
{
    Q_DECLARE_TR_FUNCTIONS(HistoryStrip)

public:
    static constexpr int barCount = 30;
    static constexpr HistorySpan usualSpan = HistorySpan::Day;

    /// Oldest first. Each is the worst state of its time, so that no outage is lost; nothing where the Brain
    /// did not observe.
    std::array<std::optional<DisplayState>, barCount> bars;
    int troubles = 0; ///< Stretches in which the target was neither running nor unknown.
    Duration observed{};
    Duration ran{};

    /// The stored periods, and after their end the changes that the status has.
    [[nodiscard]] static HistoryStrip of(const QList<Period> &stored, const QList<StateChange> &changes,
                                         HistorySpan span, Timestamp until);
    [[nodiscard]] static Duration lengthOf(HistorySpan span);
    [[nodiscard]] static QString title(HistorySpan span);

    /// "99.2%" of the observed time. It is 0 or 100 only if that is exact, and empty if none was observed.
    [[nodiscard]] QString share() const;
    /// In words, for those who cannot see it.
    [[nodiscard]] QString summary() const;
};

} // namespace mimamori
