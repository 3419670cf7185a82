#include "timeline/timelinerecorder.h"
#include "storage/logging.h"
#include <QElapsedTimer>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcTimeline, "mimamori.timeline", QtInfoMsg)

constexpr Duration markInterval = 1min;
/// What happens together is written together.
constexpr Duration gatheringTime = 100ms;
/// Mere repeats wait, so that a crash loop does not keep the disk busy. A failed write is tried again as
/// soon.
constexpr Duration repeatDelay = 5s;
constexpr std::size_t mostWaiting = 20'000;

TimelineEvent gapAt(Timestamp at, const Cause &why)
{
    return {.at = at, .type = wireName(EventType::Warning), .cause = eventCause::gap, .why = why};
}

} // namespace

/// Used on the disk's thread alone.
class TimelineRecorder::Scribe
{
public:
    struct Report
    {
        Result<> outcome;
        Duration nextWrite;
        Duration took;
    };

    Scribe(const HomePaths &paths, Now startedAt)
        : m_store(paths)
        , m_startedAt(startedAt)
    { }

    Report write(const std::vector<Entry> &entries, Now now, bool isLast)
    {
        QElapsedTimer timer;
        timer.start();
        Chronicle &chronicle = open();
        for (const Entry &entry : entries)
            std::visit([&](const auto &content) { chronicle.add(content); }, entry);
        if (isLast)
            chronicle.stop(now);
        if (!chronicle.takeHasNews() && now.monotonic - m_writtenAt < repeatDelay)
            return {m_outcome, repeatDelay};

        chronicle.advance(now);
        const auto [events, periods] = chronicle.takeClosed();
        m_outcome = m_store.append(events, periods);
        if (!m_outcome)
            m_loss = m_outcome.error().why();
        else if (!m_loss.isEmpty())
            chronicle.add(gapAt(now.wall, std::exchange(m_loss, {})));
        if (const auto marked = m_untouchable ? m_store.writeMark(chronicle.mark()) : m_untouchable; !marked)
            m_outcome = marked;
        m_writtenAt = now.monotonic;
        return {m_outcome, m_outcome ? markInterval : repeatDelay, Duration(timer.elapsed())};
    }

private:
    Chronicle &open()
    {
        if (m_chronicle)
            return *m_chronicle;
        const auto former = m_store.readMark();
        m_chronicle.emplace(former ? *former : std::nullopt, m_startedAt, TimelineMark::currentBootId());
        if (!former && former.error().code == ErrorCode::NewerFormat)
            m_untouchable = former.error();
        else if (!former)
            m_chronicle->add(gapAt(m_startedAt.wall, former.error().why()));
        return *m_chronicle;
    }

    TimelineStore m_store;
    Now m_startedAt;
    std::optional<Chronicle> m_chronicle;
    Result<> m_untouchable; ///< Fails if the mark must be left as it is.
    Result<> m_outcome;
    Cause m_loss; ///< Why lines were lost, until that is on record.
    Instant m_writtenAt;
};

TimelineRecorder::TimelineRecorder(const HomePaths &paths, const QString &commit, Clock clock)
    : m_clock(std::move(clock))
    , m_startedAt(m_clock().wall)
    , m_scribe(std::make_shared<Scribe>(paths, Now{m_clock().monotonic, m_startedAt}))
{
    m_nextWrite.setSingleShot(true);
    connect(&m_nextWrite, &QTimer::timeout, this, &TimelineRecorder::write);
    m_inbox.emplace_back(
        TimelineEvent{.at = m_startedAt, .type = wireName(EventType::BrainStarted), .commit = commit});
    write();
}

TimelineRecorder::~TimelineRecorder()
{
    m_disk.post(std::bind_front(&Scribe::write, m_scribe, std::move(m_inbox), m_clock(), true),
                [](const Scribe::Report &) { });
}

void TimelineRecorder::noteLiveness(const Monitor::Events &events)
{
    const bool isKept = !events.targetChanges.empty() || !events.absences.empty()
                        || std::ranges::any_of(events.milestones, Chronicle::keeps);
    if (isKept)
        note(Monitor::Events{.milestones = events.milestones,
                             .targetChanges = events.targetChanges,
                             .absences = events.absences});
}

void TimelineRecorder::noteCondition(const std::optional<Error> &obstacle, const QList<AgentHealth> &agents)
{
    std::optional<Error> lasting = obstacle;
    QSet<QString> failing;
    for (const AgentHealth &agent : agents) {
        const auto failure = agent.obstacle();
        if (agent.isDefault() && !lasting)
            lasting = failure;
        if (agent.isDefault() || !failure)
            continue;
        failing << agent.name;
        if (!m_failingAgents.contains(agent.name))
            note(TimelineEvent{.at = m_clock().wall,
                               .type = wireName(EventType::Warning),
                               .cause = failure->subject,
                               .why = failure->cause,
                               .subject = agent.name});
    }
    m_failingAgents = failing;

    // A reservation is no failure, and has its entry as an action.
    if (lasting
        && (lasting->code == ErrorCode::ReadinessUnknown || lasting->code == ErrorCode::BrainStopping
            || lasting->code == ErrorCode::GpuReserved))
        return;
    TimelineEvent event{m_clock().wall, wireName(lasting ? EventType::BrainNotReady : EventType::BrainReady)};
    if (lasting) {
        event.cause = lasting->code == ErrorCode::AnswersFailing ? lasting->subject : wireName(lasting->code);
        event.why = lasting->why();
    }
    if (std::exchange(m_obstacle, event.cause) != event.cause)
        note(event);
}

void TimelineRecorder::noteWarnings(const QList<Warning> &warnings)
{
    for (const Warning &warning : warnings) {
        if (warning.occurredAt < m_startedAt || m_warningIds.contains(warning.id))
            continue;
        m_warningIds << warning.id;
        note(TimelineEvent{.at = warning.occurredAt,
                           .type = wireName(EventType::Warning),
                           .cause = wireName(warning.kind),
                           .why = warning.detail,
                           .subject = warning.file});
    }
}

void TimelineRecorder::note(Entry entry)
{
    if (m_inbox.size() < mostWaiting)
        m_inbox.push_back(std::move(entry));
    else if (!std::exchange(m_hasOverflowed, true))
        m_inbox.emplace_back(gapAt(m_clock().wall, {}));
    if (m_inbox.size() == 1 && !m_isWriting)
        m_nextWrite.start(gatheringTime);
}

void TimelineRecorder::write()
{
    m_isWriting = true;
    const Now now = m_clock();
    Q_EMIT aboutToWrite();
    m_hasOverflowed = false;
    m_disk.post(
        std::bind_front(&Scribe::write, m_scribe, std::exchange(m_inbox, {}), now, false),
        [this](const Scribe::Report &report) {
            m_isWriting = false;
            // A mark of many targets, or a slow disk, is written the more seldom.
            m_nextWrite.start(m_inbox.empty() ? report.nextWrite
                                              : std::clamp(4 * report.took, gatheringTime, repeatDelay));
            const Cause fault = report.outcome ? Cause() : report.outcome.error().why();
            if (std::exchange(m_fault, fault) == fault)
                return;
            if (!fault.isEmpty())
                qCWarning(lcTimeline) << LogLine("timeline_not_written").with("cause", fault.english());
            Q_EMIT changed();
        });
}

} // namespace mimamori
