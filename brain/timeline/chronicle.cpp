#include "timeline/chronicle.h"
#include <ranges>

namespace mimamori {
namespace {

using std::chrono::days;
using Kind = Monitor::Milestone::Kind;

/// An event stays open to repeats for so long.
constexpr Duration foldWindow = 10min;
/// Twice is still a sequence that is worth reading.
constexpr qint64 fewestFolded = 3;
constexpr qsizetype mostOpenEvents = 1000;
/// Beyond this, they are no longer told apart, and so fold.
constexpr int mostUnregisteredInADay = 1000;
/// The finest strip has bars of this length.
constexpr Duration shortestPeriod = 2min;
constexpr qsizetype processIdsKept = 4;

bool areAlike(const TimelineEvent &left, const TimelineEvent &right)
{
    return left.type == right.type && left.key == right.key && left.cause == right.cause
           && left.subject == right.subject;
}

std::optional<EventType> typeOf(Kind kind)
{
    switch (kind) {
    case Kind::FirstSeen:
        return EventType::UiStarted;
    case Kind::Expired:
        return EventType::UiExpired;
    case Kind::Revived:
        return EventType::UiRevived;
    case Kind::Goodbye:
    case Kind::PresumedDead:
        return EventType::UiEnded;
    case Kind::Duplicate:
        return EventType::UiDuplicate;
    case Kind::Dropped:
        break;
    }
    return std::nullopt;
}

QString causeOfEnd(const Monitor::Milestone &milestone)
{
    if (milestone.isCrash)
        return milestone.kind == Kind::Goodbye ? eventCause::crash : eventCause::probableCrash;
    return milestone.wasAskedToExit ? eventCause::requested : QString();
}

} // namespace

Chronicle::Chronicle(const std::optional<TimelineMark> &former, Now now, const QString &bootId)
    : m_mark(former.value_or(TimelineMark()))
{
    for (auto track = m_mark.targets.begin(); track != m_mark.targets.end(); ++track) {
        if (!track->period || track->period->ran > 0ms || track->period->worst != DisplayState::NotRunning)
            m_expected.insert(track.key(), m_mark.time.wall);
        beginPeriod(track.key(), *track, DisplayState::Unknown, now.wall);
    }
    if (const auto end = former ? former->aftermath(now, bootId) : std::nullopt)
        add(*end);
    m_mark.time = now;
    m_mark.bootId = bootId;
    m_mark.isStopped = false;
}

bool Chronicle::keeps(const Monitor::Milestone &milestone)
{
    return typeOf(milestone.kind)
           && (milestone.isRegistered || milestone.isCrash || milestone.kind == Kind::Duplicate);
}

void Chronicle::add(TimelineEvent event)
{
    QList<TimelineEvent> &open = m_mark.events;
    const auto isRepeated = [&](const TimelineEvent &other) {
        return areAlike(other, event) && std::chrono::abs(event.at - other.at) < foldWindow;
    };
    const auto countOf = [&](const TimelineEvent &sort) {
        qint64 count = 0;
        for (const TimelineEvent &other : std::as_const(open))
            count += areAlike(other, sort) ? other.count : 0;
        return count;
    };
    // Not past something rare that befell the same UI, which would lose the recovery that followed it.
    const auto isRare = [&](const TimelineEvent &other) {
        return other.key == event.key && !areAlike(other, event) && countOf(other) < fewestFolded - 1;
    };
    const auto start = std::find_if(open.rbegin(), open.rend(), isRare).base();
    qint64 count = event.count;
    Timestamp first = event.since.value_or(event.at);
    for (const TimelineEvent &other : std::ranges::subrange(start, open.end())) {
        if (isRepeated(other)) {
            count += other.count;
            first = std::min(first, other.since.value_or(other.at));
        }
    }
    m_hasNews = m_hasNews || count <= fewestFolded;
    if (count >= fewestFolded) {
        open.erase(std::remove_if(start, open.end(), isRepeated), open.end());
        event.count = count;
        event.since = first;
    }
    open << event;
    if (open.size() > mostOpenEvents)
        m_closed.events << open.takeFirst();
}

void Chronicle::add(const Monitor::Events &events)
{
    for (const auto &[from, until] : events.absences)
        add(TimelineEvent{.at = until, .type = wireName(EventType::BrainSlept), .since = from});
    for (const Monitor::Milestone &milestone : events.milestones)
        add(milestone);
    for (const TargetTransition &change : events.targetChanges)
        add(change);
}

void Chronicle::advance(Now now)
{
    if (std::chrono::floor<days>(now.wall) != std::chrono::floor<days>(m_mark.time.wall))
        m_unregisteredToday = 0;
    m_mark.time = now;
    for (auto track = m_mark.targets.begin(); track != m_mark.targets.end(); ++track)
        extend(track.key(), *track, now.wall);

    const auto isOver = [&](const TimelineEvent &event) {
        return std::chrono::abs(now.wall - event.at) >= foldWindow
               || (event.count > 1 && now.wall - event.since.value_or(event.at) >= days{1});
    };
    std::ranges::copy_if(std::as_const(m_mark.events), std::back_inserter(m_closed.events), isOver);
    m_mark.events.removeIf(isOver);
}

void Chronicle::stop(Now now)
{
    add(TimelineEvent{now.wall, wireName(EventType::BrainStopped)});
    m_mark.isStopped = true;
    m_hasNews = true;
}

void Chronicle::add(const Monitor::Milestone &milestone)
{
    const auto type = typeOf(milestone.kind);
    if (!type || !keeps(milestone))
        return;
    TimelineEvent event{.at = milestone.at,
                        .type = wireName(*type),
                        .key = milestone.key,
                        .hostName = milestone.hostName,
                        .commit = milestone.commit,
                        .exitCode = milestone.exitCode,
                        .cause = type == EventType::UiEnded ? causeOfEnd(milestone) : QString()};
    if (type == EventType::UiExpired)
        event.since = milestone.lastSeenAt;

    if (!milestone.isRegistered) {

        if (++m_unregisteredToday > mostUnregisteredInADay)
            event = {.at = event.at, .type = event.type, .cause = event.cause};
    } else if (type == EventType::UiStarted) {
        TargetTrack &track = m_mark.targets[milestone.key];
        if (!track.commit.isEmpty() && !event.commit.isEmpty() && track.commit != event.commit)
            event.cause = eventCause::update;
        if (!learnProcess(track, milestone.processId, milestone.commit))
            return;
    }
    add(event);
}

void Chronicle::add(const TargetTransition &change)
{
    const auto [at, state] = change.change;
    TargetTrack &track = m_mark.targets[change.key];
    if (!change.labels.hostName.isEmpty())
        track.hostName = change.labels.hostName;
    if (!change.processId.isNull())
        learnProcess(track, change.processId, change.labels.commit);

    if (state == DisplayState::NotRunning && m_expected.contains(change.key)) {
        add(TimelineEvent{.at = at,
                          .type = wireName(EventType::UiExpired),
                          .since = m_expected.value(change.key),
                          .key = change.key,
                          .hostName = track.hostName,
                          .cause = eventCause::missing});
    }
    if (state != DisplayState::Unknown)
        m_expected.remove(change.key);
    extend(change.key, track, at);
    Course &course = m_courses[change.key];
    if (track.period && state != DisplayState::Unknown
        && track.period->until - track.period->from < shortestPeriod) {
        course = {state, true};
        track.period->worst = std::ranges::max(track.period->worst, state, {}, severity);
    } else {
        beginPeriod(change.key, track, state, at);
    }
    if (change.isUnregistered) {
        m_mark.targets.remove(change.key);
        m_courses.remove(change.key);
    }
}

bool Chronicle::learnProcess(TargetTrack &track, const QUuid &id, const QString &commit)
{
    if (track.processIds.contains(toString(id)))
        return false;
    track.processIds = QStringList(toString(id)) + track.processIds.mid(0, processIdsKept - 1);
    track.commit = commit;
    return true;
}

// A period ends at midnight, so that each day's file is whole in itself.
void Chronicle::extend(const TargetKey &key, TargetTrack &track, Timestamp until)
{
    const bool wasClockSetBack = track.period && until < track.period->until - shortestPeriod;
    if (wasClockSetBack)
        beginPeriod(key, track, m_courses.value(key).state, until);
    while (track.period && track.period->until < until) {
        const Course course = m_courses.value(key);
        Period &period = *track.period;
        const Timestamp midnight = std::chrono::floor<days>(period.from) + days{1};
        const Timestamp end = course.isMixed ? std::min(period.from + shortestPeriod, midnight) : midnight;
        const Timestamp reached = std::min(until, end);
        period.ran += fulfils(course.state) ? reached - period.until : 0ms;
        period.until = reached;
        if (reached == end)
            beginPeriod(key, track, course.state, end);
    }
}

void Chronicle::beginPeriod(const TargetKey &key, TargetTrack &track, DisplayState state, Timestamp at)
{
    if (track.period && track.period->until > track.period->from)
        m_closed.periods.append({key, *track.period});
    track.period = state == DisplayState::Unknown ? std::nullopt : std::optional(Period{at, at, state});
    m_courses.insert(key, {state});
}

} // namespace mimamori
