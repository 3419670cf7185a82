#pragma once

#include "liveness/monitor.h"
#include "timeline/timelinestore.h"

namespace mimamori {

/// Decides what the timeline keeps: which milestones become events, how repeats are folded, and how states
/// become periods. It has no file and no clock.
class Chronicle
{
public:
    /// What will not change any more, and so goes from the mark to the files of the days.
    struct Closed
    {
        QList<TimelineEvent> events;
        TimelineStore::ClosedPeriods periods;
    };

    /// Goes on from the mark of the Brain's last run, if there is one.
    Chronicle(const std::optional<TimelineMark> &former, Now now, const QString &bootId);

    /// Of an unregistered UI only crashes and duplicates, lest it be a record of when somebody opened the
    /// chat.
    [[nodiscard]] static bool keeps(const Monitor::Milestone &milestone);

    void add(TimelineEvent event);
    void add(const Monitor::Events &events);
    void advance(Now now);
    void stop(Now now);

    [[nodiscard]] const TimelineMark &mark() const { return m_mark; }
    [[nodiscard]] Closed takeClosed() { return std::exchange(m_closed, {}); }
    /// Has more happened than a repeat, since the last call?
    [[nodiscard]] bool takeHasNews() { return std::exchange(m_hasNews, false); }

private:
    /// How a target's open period goes on.
    struct Course
    {
        DisplayState state = DisplayState::Unknown;
        bool isMixed = false;
    };

    void add(const Monitor::Milestone &milestone);
    void add(const TargetTransition &change);
    /// False if it was known.
    static bool learnProcess(TargetTrack &track, const QUuid &id, const QString &commit);
    void extend(const TargetKey &key, TargetTrack &track, Timestamp until);
    void beginPeriod(const TargetKey &key, TargetTrack &track, DisplayState state, Timestamp at);

    TimelineMark m_mark;
    QHash<TargetKey, Course> m_courses;
    /// The targets that may have run until the Brain's last sign of life, which is the value.
    QHash<TargetKey, Timestamp> m_expected;
    Closed m_closed;
    bool m_hasNews = true;
    int m_unregisteredToday = 0;
};

} // namespace mimamori
