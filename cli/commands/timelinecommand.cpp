#include "commands/commands.h"
#include "commands/spans.h"
#include "model/texts.h"
#include "model/timelineview.h"
#include "output/table.h"
#include "platform/clock.h"
#include "platform/terminationwatcher.h"

#include <QDateTime>
#include <ranges>

namespace mimamori {
namespace {

/// "7d", "12h", "30m" or "45s" ago, or a date or a time, which is local unless it says otherwise.
std::optional<Timestamp> parseSince(const QString &typed, Timestamp now)
{
    if (const auto span = parseSpan(typed))
        return now - std::min<Duration>(*span, timelineRetention);
    const QString text = typed.normalized(QString::NormalizationForm_KC).trimmed();
    const QDateTime time = QDateTime::fromString(text, Qt::ISODate);
    return time.isValid() ? std::optional(Timestamp(Duration(time.toMSecsSinceEpoch()))) : std::nullopt;
}

/// With a start, all the pages since then. Without one, the first.
Result<TimelinePage> readEvents(Controller &controller, TimelineQuery query)
{
    if (query.since)
        query.limit = TimelineQuery::largestLimit;
    TimelinePage all;
    do {
        const auto page =
            waitFor<TimelinePage>([&](const auto &done) { controller.readTimeline(query, done); });
        if (!page)
            return page.error();
        all.events += page->events;
        all.hasGap = all.hasGap || page->hasGap;
        all.next = query.before = page->next;
    } while (query.since && query.before);
    return all;
}

void printEventLines(const Terminal &terminal, const QList<EventLine> &lines)
{
    QList<Terminal::Line> rows;
    for (const EventLine &line : lines) {
        const QString repeats = line.repeats.at(line.at);
        rows.append(
            {{Texts::localTime(line.at)},
             {line.who},
             {repeats.isEmpty() ? line.look.text : line.look.text + u" · "_s + repeats, line.look.tone}});
        if (!line.advice.isEmpty())
            rows.append({{}, {}, {line.advice}});
    }
    printTable(terminal, {}, rows);
}

/// Oldest first, since the newest is what stays in sight.
Result<int> followEvents(Invocation &invocation, Controller &controller, TimelineQuery query)
{
    // An event is on disk a few seconds after its time, and a crash of the Brain is dated a minute back.
    constexpr Duration lateness = 2min;
    const TerminationWatcher termination;
    bool isEnding = false;
    QObject::connect(&termination, &TerminationWatcher::terminationRequested, [&] { isEnding = true; });
    invocation.tokens().watch();

    std::optional<QList<TimelineEvent>> printed;
    for (bool wasInOrder = true; !isEnding && !Terminal::isOutputLost();
         pollUntil([&] { return isEnding; }, 1s)) {
        const auto page = readEvents(controller, query);
        if (!page && !printed)
            return page.error();
        const bool isInOrder = page && !page->hasGap;
        if (std::exchange(wasInOrder, isInOrder) && !isInOrder)
            invocation.terminal.warn(
                joined(TimelineView::of(query, page, systemNow().wall).notices, u"\n"_s));
        if (!page)
            continue;

        QList<EventLine> lines;
        for (const TimelineEvent &event : page->events | std::views::reverse) {
            if (printed && printed->contains(event))
                continue;
            if (invocation.isSet(u"json"_s))
                invocation.terminal.printRaw(serialize(event));
            else
                lines << TimelineView::lineOf(event);
        }
        printEventLines(invocation.terminal, lines);
        if (!page->events.isEmpty()) {
            const Timestamp oldestSeen = page->next ? page->events.constLast().at + 1ms : Timestamp();
            query.since = std::max(
                {query.since.value_or(oldestSeen), oldestSeen, page->events.constFirst().at - lateness});
        }
        printed = page->events;
    }
    return ExitDone;
}

Result<int> showTimeline(Invocation &invocation)
{
    const Timestamp now = systemNow().wall;
    const TimelineQuery query{.since = parseSince(invocation.value(u"since"_s), now),
                              .key = {.uiKind = invocation.operands().value(0)}};
    if (invocation.isSet(u"since"_s) && !query.since)
        return usageError(Cli::tr("--since must be like 7d, 12h or 30m, or a date such as 2026-12-25."));
    const auto controller = invocation.controller();
    if (!controller)
        return controller.error();
    if (invocation.isSet(u"follow"_s))
        return followEvents(invocation, **controller, query);

    const auto page = readEvents(**controller, query);
    if (!page)
        return page.error();
    if (invocation.isSet(u"json"_s)) {
        invocation.terminal.printRaw(serialize(*page));
        return ExitDone;
    }
    const TimelineView view = TimelineView::of(query, page, now);
    printEventLines(invocation.terminal, view.lines);
    for (const Look &notice : view.notices)
        invocation.terminal.print({{notice.text, notice.tone}});
    if (page->next)
        invocation.terminal.print(
            Cli::tr("These are the newest events. \"--since 7d\" shows all of a week."));
    return ExitDone;
}

} // namespace

Command timelineCommand()
{
    return {
        .name = u"timeline"_s,
        .operands = u"[KIND]"_s,
        .maxOperands = 1,
        .summary = Cli::tr("Show what has happened, newest first, also while the Brain is down."),
        .example = u"mimamori timeline\nmimamori timeline voice --since 7d"_s,
        .options = {{u"since"_s, Cli::tr("Show everything since then: 7d, 12h, 30m or a date."), u"TIME"_s},
                    {u"follow"_s, Cli::tr("Print the oldest first, and go on with each new event.")},
                    {u"json"_s, Cli::tr("Print JSON; with --follow, a line for each event.")},
                    urlOption()},
        .run = showTimeline};
}

} // namespace mimamori
