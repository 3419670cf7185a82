#pragma once

#include "model/livetext.h"
#include "protocol/actiontable.h"
#include "protocol/timeline.h"

namespace mimamori {

/// An event in plain words.
struct EventLine
{
    Timestamp at;
    QString who; ///< The UI, or else the Brain.
    Look look;
    LiveText repeats; ///< "412 times since 03:02". Empty for a single event.
    QString advice;   ///< The cause and what to do, at the newest event of its sort only.

    bool operator==(const EventLine &) const = default;
};

/// A page of the timeline, of everything or of one target.
struct TimelineView
{
    Q_DECLARE_TR_FUNCTIONS(TimelineView)

public:
    QList<EventLine> lines;
    QList<Look> notices;

    [[nodiscard]] static TimelineView of(const TimelineQuery &query, const Result<TimelinePage> &page,
                                         Timestamp now);
    [[nodiscard]] static TimelineQuery storyOf(const TargetKey &key);
    [[nodiscard]] static EventLine lineOf(const TimelineEvent &event);

private:
    [[nodiscard]] static Look lookOf(EventType type, const TimelineEvent &event);
    [[nodiscard]] static Look ending(const TimelineEvent &event);
    [[nodiscard]] static Look warning(const TimelineEvent &event);
    [[nodiscard]] static Look action(ActionKind kind, const TimelineEvent &event);
    [[nodiscard]] static QString adviceOn(EventType type, const TimelineEvent &event);
    [[nodiscard]] static QString asRepeatThisWeek(const QString &sentence, qint64 number);
};

} // namespace mimamori
