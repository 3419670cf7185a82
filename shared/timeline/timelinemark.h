#pragma once

#include "protocol/timeline.h"

namespace mimamori {

inline constexpr int timelineFormatVersion = 1;

/// What is kept of a target from one run of the Brain to the next.
struct TargetTrack
{
    QString hostName;
    QString commit;
    QStringList processIds; ///< The last few, so that one that has outlived the Brain is not taken for new.
    std::optional<Period> period; ///< The one that is still growing.

    bool operator==(const TargetTrack &) const = default;
};

/// events/mark.json: the Brain's last sign of life, and the part of the timeline that may still change.
struct TimelineMark
{
    Now time{};
    QString bootId;
    bool isStopped = false;
    QList<TimelineEvent> events; ///< Oldest first. A repeat may yet be folded into them.
    QMap<TargetKey, TargetTrack> targets;

    /// Fails with NewerFormat, or with InvalidJson for damage.
    [[nodiscard]] static Result<TimelineMark> parse(const QByteArray &bytes, const QString &path);
    [[nodiscard]] QByteArray serialize() const;

    /// Empty where the system has none.
    [[nodiscard]] static QString currentBootId();
    /// For the mark of a Brain that no longer runs: its crash, or its host's restart.
    [[nodiscard]] std::optional<TimelineEvent> aftermath(Now now, const QString &bootIdNow) const;
};

} // namespace mimamori
