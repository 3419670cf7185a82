#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "platform/clock.h"
#include "support/installation.h"
#include "timeline/timelinestore.h"

namespace mimamori::test {
namespace {

constexpr int rounds = 21;

/// Ninety days, at the size limit.
void fillTimeline(const Installation &home)
{
    const TimelineStore store(HomePaths::inFolder(home.path()));
    TimelineEvent event{.type = wireName(EventType::UiEnded),
                        .key = heartbeatOf(u"voice"_s).key,
                        .hostName = u"living-pc"_s,
                        .exitCode = 1,
                        .cause = eventCause::crash};
    const qint64 perDay =
        TimelineStore::largestSize / timelineRetention.count() / (serialize(event).size() + 14);
    for (auto age = timelineRetention; age.count() > 0; --age) {
        QList<TimelineEvent> events;
        for (qint64 number = 0; number < perDay; ++number) {
            event.at = systemNow().wall - age + Duration(24h) * number / perDay;
            events << event;
        }
        require(bool(store.append(events, {})), "the timeline cannot be written");
    }
    qint64 size = 0;
    for (const auto files = *store.list(); const TimelineStore::DayFile &file : files)
        size += file.size;
    report(u"The full timeline"_s, static_cast<double>(size) / 1024 / 1024, "MiB");
}

double timeToGet(const QUrl &url, const QByteArray &token)
{
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        require(get(url, token).status == 200, "a request failed");
        times << millisecondsOn(timer);
    }
    return median(times);
}

qint64 bytesWrittenToDisk(const ChildProcess &process)
{
    const QByteArray counts = readFile(u"/proc/%1/io"_s.arg(process.pid()));
    return counts.sliced(counts.indexOf("\nwrite_bytes")).simplified().split(' ').at(1).toLongLong();
}

} // namespace

void measureTimeline()
{
    Installation empty;
    Installation full;
    fillTimeline(full);
    QList<double> emptyStarts;
    QList<double> fullStarts;
    for (int round = 0; round < rounds; ++round) {
        emptyStarts << timeToLive(empty);
        fullStarts << timeToLive(full);
    }
    report(u"From start to live, with an empty timeline"_s, median(emptyStarts), "ms");
    report(u"The same, with the full one"_s, median(fullStarts), "ms");

    require(empty.startBrain() && full.startBrain() && full.startWeb(), "a server did not start");
    report(u"The status, with an empty timeline"_s,
           timeToGet(empty.brainUrl(statusPath), empty.token(Role::View)), "ms");
    const QByteArray token = full.token(Role::View);
    report(u"The same, with the full one"_s, timeToGet(full.brainUrl(statusPath), token), "ms");
    require(get(full.webUrl(timelinePath), token)["events"].toArray().size() == 100, "the page is not full");
    report(u"Its first page"_s, timeToGet(full.webUrl(timelinePath), token), "ms");
    report(u"The first page for a kind that it lacks"_s,
           timeToGet(full.webUrl(timelinePath + "?kind=wall"_L1), token), "ms");

    const Heartbeat voice = heartbeatOf(u"voice"_s);
    require(full.send(voice).status == 200 && full.registerTarget(voice.key).status == 200, "no target");
    QTest::qWait(7000);
    const qint64 before = bytesWrittenToDisk(*full.brain);
    for (int count = 0; count < 1000; ++count)
        require(full.send(voice).status == 200, "a heartbeat was refused");
    QTest::qWait(7000);
    report(u"Written for 1,000 heartbeats that change nothing"_s,
           static_cast<double>(bytesWrittenToDisk(*full.brain) - before), "bytes");
}

} // namespace mimamori::test
