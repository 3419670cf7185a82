#include "timeline/timelinereader.h"
#include "platform/files.h"
#include "protocol/json.h"
#include "protocol/jsonwriter.h"
#include "timeline/auditevents.h"
#include <ranges>

namespace mimamori {
namespace {

using Content = TimelineStore::Content;

/// Nothing for a line that is damaged, or of a later release.
std::optional<QJsonObject> parseLine(const QByteArray &line)
{
    const auto object = parseJsonObject(line);
    return object && (*object)["version"_L1] == timelineFormatVersion ? std::optional(*object) : std::nullopt;
}

/// Gathers the newest events that a query asks for, from sources that each give theirs newest first.
class Gathering
{
public:
    Gathering(const TimelineQuery &query, Timestamp oldestKept)
        : m_query(query)
        , m_oldest(std::max(query.since.value_or(oldestKept), oldestKept))
        , m_newest(query.before ? query.before->at : Timestamp::max())
        , m_wanted(qsizetype{query.limit} + (query.before ? query.before->passed : 0) + 1)
    {
        if (!query.key.uiKind.isEmpty()) {
            JsonWriter json;
            json.field("ui_kind", query.key.uiKind);
            m_marker = json.take();
        }
    }

    /// Nothing before this time can get onto the page.
    [[nodiscard]] Timestamp oldest() const
    {
        return m_events.size() < m_wanted ? m_oldest : m_events.last().at;
    }

    /// False once the source has nothing more to add. Of equal times, the earlier offer comes first.
    bool offer(const TimelineEvent &event)
    {
        if (event.at < oldest())
            return false;
        const auto sameTime =
            std::ranges::equal_range(m_events, event.at, std::greater(), &TimelineEvent::at);
        if (event.at <= m_newest && matches(event.key) && std::ranges::count(sameTime, event) == 0)
            m_events.insert(sameTime.end(), event);
        if (m_events.size() > m_wanted)
            m_events.removeLast();
        return true;
    }

    void offerFile(const TimelineStore::DayFile &file)
    {
        if (file.day > m_newest || file.day + 24h <= oldest())
            return;
        const auto content = Files::read(file.path);
        hasGap = hasGap || !content;
        if (content && *content && (*content)->contains(m_marker))
            offerLines((*content)->split('\n'));
    }

    [[nodiscard]] TimelinePage page() const
    {
        const auto countAt = [](const QList<TimelineEvent> &events, Timestamp at) {
            return static_cast<int>(std::ranges::count(events, at, &TimelineEvent::at));
        };
        const int passed = m_query.before ? std::min(m_query.before->passed, countAt(m_events, m_newest)) : 0;
        TimelinePage page{.events = m_events.mid(passed, m_query.limit), .hasGap = hasGap};
        if (const qsizetype end = passed + page.events.size(); end < m_events.size())
            page.next = {page.events.last().at, countAt(m_events.first(end), page.events.last().at)};
        return page;
    }

    bool hasGap = false;

private:
    [[nodiscard]] bool matches(const TargetKey &key) const
    {
        return std::ranges::all_of(
            std::array{&TargetKey::hostId, &TargetKey::uiKind, &TargetKey::targetId},
            [&](auto part) { return (m_query.key.*part).isEmpty() || m_query.key.*part == key.*part; });
    }

    // Only the lines that get onto the page are parsed.
    void offerLines(const QByteArrayList &lines)
    {
        std::vector<std::pair<Timestamp, const QByteArray *>> dated;
        for (const QByteArray &line : lines | std::views::reverse) {
            if (const auto at = timeInLine(line, "\"at\":\""); !at)
                hasGap = hasGap || !line.trimmed().isEmpty();
            else if (*at <= m_newest && line.contains(m_marker))
                dated.emplace_back(*at, &line);
        }
        std::ranges::stable_sort(dated, std::greater(), [](const auto &each) { return each.first; });
        for (const auto &[at, line] : dated) {
            const auto event = eventFromJson(parseLine(*line).value_or(QJsonObject()));
            hasGap = hasGap || !event;
            if (event && !offer(*event))
                return;
        }
    }

    const TimelineQuery &m_query;
    Timestamp m_oldest;
    Timestamp m_newest;
    qsizetype m_wanted;
    QByteArray m_marker; ///< Every line that matches holds it.
    QList<TimelineEvent> m_events;
};

bool isSteady(const Period &period)
{
    return period.ran == (fulfils(period.worst) ? period.until - period.from : 0ms);
}

/// A crash between two writes leaves a period twice, and a clock that is set back makes them overlap.
QList<Period> withoutOverlap(QList<Period> periods)
{
    std::ranges::sort(periods, [](const Period &left, const Period &right) {
        return std::tie(left.from, right.until) < std::tie(right.from, left.until);
    });
    QList<Period> tidy;
    for (Period period : std::as_const(periods)) {
        if (!tidy.isEmpty() && period.from < tidy.last().until) {
            if (period.until <= tidy.last().until)
                continue;
            period.from = tidy.last().until;
            period.ran = std::min(period.ran, period.until - period.from);
        }
        if (!tidy.isEmpty() && tidy.last().until == period.from && tidy.last().worst == period.worst
            && isSteady(tidy.last()) && isSteady(period)) {
            tidy.last().until = period.until;
            tidy.last().ran += period.ran;
        } else {
            tidy << period;
        }
    }
    return tidy;
}

} // namespace

TimelineReader::TimelineReader(const HomePaths &paths, Now now, bool isBrainRunning)
    : m_store(paths)
    , m_auditPath(paths.audit())
    , m_now(now)
    , m_isBrainRunning(isBrainRunning)
    , m_mark(m_store.readMark())
{ }

TimelinePage TimelineReader::page(const TimelineQuery &query) const
{
    Gathering gathering(query, m_now.wall - timelineRetention);
    for (const QList<TimelineEvent> events = eventsOfMark(); const TimelineEvent &event : events)
        gathering.offer(event);
    const auto files = m_store.list();
    for (const TimelineStore::DayFile &file : files ? *files : QList<TimelineStore::DayFile>()) {
        if (file.content == Content::Events)
            gathering.offerFile(file);
    }
    const bool isAuditWhole =
        readAuditEvents(m_auditPath, gathering.oldest(), std::bind_front(&Gathering::offer, &gathering));
    gathering.hasGap = gathering.hasGap || !m_mark || !files || !isAuditWhole;

    TimelinePage page = gathering.page();
    nameHosts(page.events);
    return page;
}

Periods TimelineReader::periods(Timestamp since) const
{
    Periods periods;
    const auto add = [&](const TargetKey &key, const std::optional<Period> &period) {
        if (period && period->until > since)
            periods[key] << *period;
    };
    const auto files = m_store.list();
    for (const TimelineStore::DayFile &file : files ? *files : QList<TimelineStore::DayFile>()) {
        if (file.content != Content::States || file.day + 24h <= since)
            continue;
        const auto content = Files::read(file.path);
        for (const auto lines = content ? content->value_or(QByteArray()).split('\n') : QByteArrayList();
             const QByteArray &line : lines) {
            if (const auto object = parseLine(line))
                add(readKey(*object), periodFromJson(*object));
        }
    }
    if (m_mark && *m_mark) {
        for (const auto &[key, track] : (*m_mark)->targets.asKeyValueRange())
            add(key, track.period);
    }
    for (QList<Period> &own : periods)
        own = withoutOverlap(own);
    return periods;
}

QList<TimelineEvent> TimelineReader::eventsOfMark() const
{
    if (!m_mark || !*m_mark)
        return {};
    const TimelineMark &mark = **m_mark;
    QList<TimelineEvent> events = mark.events;
    if (const auto end =
            m_isBrainRunning ? std::nullopt : mark.aftermath(m_now, TimelineMark::currentBootId()))
        events << *end;
    std::ranges::reverse(events);
    return events;
}

// The audit chain has only ids.
void TimelineReader::nameHosts(QList<TimelineEvent> &events) const
{
    QHash<QString, QString> names;
    for (const TimelineEvent &event : std::as_const(events) | std::views::reverse) {
        if (!event.hostName.isEmpty())
            names.insert(event.key.hostId, event.hostName);
    }
    if (m_mark && *m_mark) {
        for (const auto &[key, track] : (*m_mark)->targets.asKeyValueRange())
            names.insert(key.hostId, track.hostName);
    }
    for (TimelineEvent &event : events) {
        if (event.hasKey() && event.hostName.isEmpty())
            event.hostName = names.value(event.key.hostId);
    }
}

} // namespace mimamori
