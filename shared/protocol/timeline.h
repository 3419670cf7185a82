#pragma once

#include "protocol/status.h"

#include <QMap>

namespace mimamori {

inline constexpr QLatin1StringView timelinePath = "/api/timeline"_L1;
inline constexpr QLatin1StringView periodsPath = "/api/timeline/periods"_L1;

inline constexpr std::chrono::days timelineRetention{90};

enum class EventType {
    UiStarted,
    UiEnded,
    UiExpired,
    UiRevived,
    UiDuplicate,
    BrainStarted,
    BrainStopped,
    BrainCrashed,
    BrainSlept,
    HostRestarted,
    BrainReady,
    BrainNotReady,
    Warning
};
constexpr auto wireNames(EventType)
{
    return std::array{"ui.started",    "ui.ended",        "ui.expired",    "ui.revived",  "ui.duplicate",
                      "brain.started", "brain.stopped",   "brain.crashed", "brain.slept", "host.restarted",
                      "brain.ready",   "brain.not_ready", "warning"};
}

/// An event's cause is one of these, or the name of a FailureCause, an ErrorCode or a WarningKind.
namespace eventCause {
inline constexpr QLatin1StringView update = "update"_L1;
inline constexpr QLatin1StringView crash = "crash"_L1;
inline constexpr QLatin1StringView probableCrash = "probable_crash"_L1;
inline constexpr QLatin1StringView requested = "requested"_L1;
inline constexpr QLatin1StringView unclean = "unclean"_L1;
inline constexpr QLatin1StringView missing = "missing"_L1;
inline constexpr QLatin1StringView killed = "killed"_L1;
inline constexpr QLatin1StringView gap = "timeline_gap"_L1;
} // namespace eventCause

/// Something that happened, or its repeats. What does not apply to its type is empty.
struct TimelineEvent
{
    Timestamp at; ///< Of the last repeat.
    QString type; ///< The name of an EventType, or of an operator action.
    qint64 count = 1;
    std::optional<Timestamp> since; ///< The first repeat, or the start of what lasted.
    TargetKey key;
    QString hostName;
    QString commit;
    std::optional<qint64> exitCode;
    QString cause;
    Cause why;
    QString subject; ///< An agent, a file, or what an action acted on.
    QString actor;
    QString device;

    bool operator==(const TimelineEvent &) const = default;

    [[nodiscard]] bool is(EventType other) const { return type == wireName(other); }
    [[nodiscard]] bool hasKey() const { return !key.uiKind.isEmpty(); }
    [[nodiscard]] bool isCrash() const
    {
        return cause == eventCause::crash || cause == eventCause::probableCrash;
    }
};

/// Nothing without a time and a type.
[[nodiscard]] std::optional<TimelineEvent> eventFromJson(const QJsonObject &object);
void writeFields(JsonWriter &json, const TimelineEvent &event);

/// A place in the timeline: after so many events of one millisecond.
struct TimelineCursor
{
    Timestamp at;
    int passed = 0;

    bool operator==(const TimelineCursor &) const = default;

    [[nodiscard]] static std::optional<TimelineCursor> parse(const QString &text);
    [[nodiscard]] QString toString() const;
};

struct TimelineQuery
{
    static constexpr int largestLimit = 1000;

    std::optional<Timestamp> since;
    TargetKey key; ///< An empty part matches anything.
    int limit = 100;
    std::optional<TimelineCursor> before;

    bool operator==(const TimelineQuery &) const = default;

    /// The function gives a parameter's value, or nothing. Fails with InvalidField.
    [[nodiscard]] static Result<TimelineQuery>
    parse(const std::function<QString(QLatin1StringView)> &parameter);
    /// Percent-encoded.
    [[nodiscard]] QString toQueryString() const;
};

struct TimelinePage
{
    QList<TimelineEvent> events; ///< Newest first.
    std::optional<TimelineCursor> next;
    bool hasGap = false; ///< Some of what was gone through is damaged or cannot be read.

    bool operator==(const TimelinePage &) const = default;
};

[[nodiscard]] Result<TimelinePage> parseTimelinePage(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const TimelinePage &page);
[[nodiscard]] QByteArray serialize(const TimelineEvent &event);

/// Time in which the Brain observed a target. States that were short share one period.
struct Period
{
    Timestamp from;
    Timestamp until;
    DisplayState worst = DisplayState::Running;
    Duration ran{};

    bool operator==(const Period &) const = default;
};

/// Nothing unless its times are in order.
[[nodiscard]] std::optional<Period> periodFromJson(const QJsonObject &object);
void writeFields(JsonWriter &json, const Period &period);

/// Each target's, oldest first and without overlap.
using Periods = QMap<TargetKey, QList<Period>>;

[[nodiscard]] Result<Periods> parsePeriods(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const Periods &periods);

} // namespace mimamori
