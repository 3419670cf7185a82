#include "fuzz/oracle.h"
#include "fuzz/targets.h"
#include "model/historystrip.h"
#include "model/timelineview.h"
#include "support/fixtures.h"
#include "support/testing.h"
#include "timeline/chronicle.h"
#include "timeline/timelinereader.h"

namespace mimamori::fuzz {

void checkTimeline(const QByteArray &bytes)
{
    const QTemporaryDir home = scratchFolder();
    const HomePaths paths = HomePaths::inFolder(home.path());
    for (const QString &name : {u"events/2026-12-25.jsonl"_s, u"events/2026-12-25.periods.jsonl"_s,
                                u"events/mark.json"_s, u"audit.jsonl"_s})
        test::writeFile(home.filePath(name), bytes);
    const Now now = test::FakeClock().now;
    const TimelineReader reader(paths, now, false);

    const TimelinePage page = reader.page({.limit = 3});
    expect(page.events.size() <= 3 && std::ranges::is_sorted(page.events, std::greater(), &TimelineEvent::at),
           "a page is in order, and within its limit");
    const auto sent = parseJsonObject(serialize(page));
    expect(sent && parseTimelinePage(*sent)->events.size() == page.events.size(), "a page can be sent");
    if (page.next) {
        const TimelinePage next = reader.page({.limit = 3, .before = page.next});
        expect(next.events.isEmpty() || next.events.first().at <= page.events.last().at,
               "the next page is older");
    }
    for (const TimelineView view = TimelineView::of({}, page, now.wall); const EventLine &line : view.lines)
        expect(!line.look.text.isEmpty() && !(line.who + line.look.text + line.advice).contains(u'\x1b'),
               "an event reads as plain text");

    for (const Periods periods = reader.periods({}); const QList<Period> &own : periods) {
        expect(std::ranges::adjacent_find(
                   own, [](const Period &left, const Period &right) { return right.from < left.until; })
                   == own.end(),
               "periods do not overlap");
        const HistoryStrip strip = HistoryStrip::of(own, {}, HistorySpan::Day, now.wall);
        expect(strip.ran <= strip.observed, "a target ran no longer than it was observed");
    }

    const TimelineStore store(paths);
    const auto mark = store.readMark();
    Chronicle chronicle(mark ? *mark : std::nullopt, now, {});
    chronicle.advance(now);
    const auto [events, periods] = chronicle.takeClosed();
    expect(store.append(events, periods) && store.writeMark(chronicle.mark()) && store.readMark(),
           "a Brain can go on from any mark");
}

} // namespace mimamori::fuzz
