#include "access/auditlog.h"
#include "support/fixtures.h"
#include "support/installation.h"
#include "support/testing.h"
#include "timeline/chronicle.h"
#include "timeline/timelinereader.h"

#include <QRandomGenerator>

using namespace mimamori;
using namespace mimamori::test;

/// The monitor, the chronicle, the files and their reader, on one clock that the test moves.
class TimelineTest : public QObject
{
    Q_OBJECT

    FakeClock clock;
    std::optional<QTemporaryDir> folder;
    HomePaths paths;
    std::optional<Monitor> monitor;
    std::optional<Chronicle> chronicle;
    Heartbeat voice;
    Heartbeat wall;

    void startBrain(const QString &bootId = u"boot"_s)
    {
        monitor.emplace(LivenessLimits(), QUuid::createUuid(), QList<Registration>{{voice.key}, {wall.key}},
                        clock.now);
        chronicle.emplace(*TimelineStore(paths).readMark(), clock.now, bootId);
    }

    void pass(Duration duration)
    {
        for (const Instant end = clock.now.monotonic + duration; clock.now.monotonic < end;) {
            clock.advance(std::min(end, monitor->nextTick()) - clock.now.monotonic);
            monitor->tick(clock.now);
            chronicle->add(monitor->takeEvents());
        }
    }

    void beat(const Heartbeat &heartbeat)
    {
        std::ignore = monitor->receive(heartbeat, clock.now);
        chronicle->add(monitor->takeEvents());
    }

    void end(Heartbeat &heartbeat, qint64 exitCode)
    {
        monitor->receive(Goodbye{std::exchange(heartbeat.processId, QUuid::createUuid()), exitCode},
                         clock.now);
        chronicle->add(monitor->takeEvents());
    }

    void save()
    {
        chronicle->advance(clock.now);
        const auto [events, periods] = chronicle->takeClosed();
        VERIFY_OK(TimelineStore(paths).append(events, periods));
        VERIFY_OK(TimelineStore(paths).writeMark(chronicle->mark()));
    }

    TimelineReader reader() const { return {paths, clock.now, true}; }

    /// Oldest first.
    QStringList told(const TimelineQuery &query = {}) const
    {
        QStringList lines;
        for (const auto events = reader().page(query).events; const TimelineEvent &event : events)
            lines.prepend(QStringList{event.type, event.key.uiKind, event.cause,
                                      event.count > 1 ? u"x%1"_s.arg(event.count) : QString()}
                              .join(u' ')
                              .simplified());
        return lines;
    }

    TimelineEvent crashAt(Timestamp at, const QString &kind = u"voice"_s) const
    {
        return {.at = at,
                .type = wireName(EventType::UiEnded),
                .key = {voice.key.hostId, kind, defaultTargetId},
                .cause = eventCause::crash};
    }

private Q_SLOTS:
    void init()
    {
        clock = {};
        paths = HomePaths::inFolder(folder.emplace().path());
        voice = heartbeatOf(u"voice"_s);
        wall = heartbeatOf(u"wall"_s);
        startBrain();
    }

    void aDayOfCrashingEverySecondStaysShortAndLosesNothingElse()
    {
        beat(wall);
        end(wall, 42);
        for (int second = 0; second < 20 * 3600; ++second) {
            beat(voice);
            pass(750ms);
            end(voice, 1);
            pass(250ms);
            if (second % 3600 == 0)
                save();
        }
        save();
        QCOMPARE(
            told().join(", "_L1),
            "ui.started wall, ui.ended wall crash, ui.started voice x72000, ui.ended voice crash x72000"_L1);

        Duration ran{};
        const QList<Period> periods = reader().periods({}).value(voice.key);
        for (const Period &period : periods)
            ran += period.ran;
        QCOMPARE(ran, 15h);
        QVERIFY(periods.size() <= 20 * 30 + 1 && periods.last().worst == DisplayState::NotRunning);
    }

    void aRecoveryStaysBesideItsFailure()
    {
        for (const QString &cause : {u"timeout"_s, u"unreachable"_s, u"load_failed"_s}) {
            chronicle->add(TimelineEvent{
                .at = clock.now.wall, .type = wireName(EventType::BrainNotReady), .cause = cause});
            clock.advance(1s);
            chronicle->add(TimelineEvent{clock.now.wall, wireName(EventType::BrainReady)});
            clock.advance(1s);
        }
        save();
        QCOMPARE(told().join(", "_L1),
                 "brain.not_ready timeout, brain.ready, brain.not_ready unreachable, brain.ready, "
                 "brain.not_ready load_failed, brain.ready"_L1);
    }

    void aTargetThatEndsWhileTheBrainIsDownIsMissedOnce()
    {
        beat(voice);
        pass(5s);
        for (int start = 0; start < 2; ++start) {
            chronicle->stop(clock.now);
            save();
            clock.advance(1h);
            startBrain();
            pass(1h);
        }
        save();
        QCOMPARE(told({.key = voice.key}).join(", "_L1), "ui.started voice, ui.expired voice missing"_L1);
    }

    void aBrainThatWasKilledForNotStoppingHasNotCrashed()
    {
        save();
        clock.advance(2min);
        for (int reader = 0; reader < 2; ++reader)
            VERIFY_OK(TimelineStore(paths).noteKill(clock.now.wall));
        startBrain();
        save();
        QCOMPARE(told(), {u"brain.stopped killed"_s});
    }

    void ofAnUnregisteredUiOnlyCrashesAndDuplicatesAreKept()
    {
        Heartbeat chat = heartbeatOf(u"chat"_s);
        beat(chat);
        end(chat, 0);
        beat(chat);
        beat(heartbeatOf(u"chat"_s));
        end(chat, 3);
        pass(1h);
        save();
        QCOMPARE(told().join(", "_L1), "ui.duplicate chat, ui.ended chat crash"_L1);
    }

    void aFloodOfUnregisteredKeysIsBounded()
    {
        for (int number = 0; number < 1500; ++number) {
            Heartbeat stranger = heartbeatOf(QString::number(number));
            beat(stranger);
            end(stranger, 1);
        }
        save();
        QCOMPARE(told({.limit = 2}).join(", "_L1), "ui.ended 999 crash, ui.ended crash x500"_L1);
    }

    void aUiThatOutlivesTheBrainHasNotStartedButOneWithANewCommitIsUpdated()
    {
        voice.labels.commit = u"old"_s;
        beat(voice);
        beat(wall);
        pass(5s);
        save();
        const Timestamp lastSign = clock.now.wall;
        clock.advance(1h);
        startBrain();
        beat(wall);
        voice.processId = QUuid::createUuid();
        voice.labels.commit = u"new"_s;
        beat(voice);
        pass(5s);
        save();
        QCOMPARE(told().join(", "_L1),
                 "ui.started voice, ui.started wall, brain.crashed, ui.started voice update"_L1);
        QCOMPARE(reader().page({}).events[1].at, lastSign);
        // The hour in between is nobody's.
        QCOMPARE(reader().periods({}).value(wall.key),
                 QList<Period>({{lastSign - 5s, lastSign, DisplayState::Running, 5s},
                                {lastSign + 1h, lastSign + 1h + 5s, DisplayState::Running, 5s}}));
    }

    void aNewBootIdBlamesTheHost()
    {
        save();
        clock.advance(1h);
        startBrain(u"second boot"_s);
        chronicle->stop(clock.now);
        save();
        clock.advance(1h);
        startBrain(u"third boot"_s);
        save();
        QCOMPARE(told().join(", "_L1), "host.restarted unclean, brain.stopped, host.restarted"_L1);
    }

    void sleepIsNotObserved()
    {
        beat(voice);
        pass(10s);
        clock.now.wall += 20h;
        pass(10s);
        save();
        QCOMPARE(told().last(), "brain.slept"_L1);
        const QList<Period> periods = reader().periods({}).value(voice.key);
        QCOMPARE(periods.size(), 2);
        QCOMPARE(periods[0].ran + periods[1].ran, 19s);
    }

    void pagesGiveEveryEventOnceWhereverItIsKept()
    {
        QRandomGenerator random(1);
        const AuditLog audit(paths.audit(), clock.reader());
        for (int number = 0; number < 120; ++number) {
            clock.advance(std::array<Duration, 4>{0s, 0s, 1s, 5h}.at(random.bounded(4U)));
            if (number % 5 == 0)
                VERIFY_OK(audit.append({u"admin"_s, u"models.unload"_s, QString::number(number)}));
            else
                chronicle->add(crashAt(clock.now.wall, QString::number(number)));
            save();
        }
        VERIFY_OK(audit.append({u"agent:default"_s, u"tool.call"_s, u"lights"_s}));
        const TimelinePage whole = reader().page({.limit = 1000});
        QCOMPARE(whole.events.size(), 120);
        QVERIFY(!whole.next && !whole.hasGap
                && std::ranges::is_sorted(whole.events, std::greater(), &TimelineEvent::at));
        for (const int limit : {1, 2, 7}) {
            QList<TimelineEvent> paged;
            TimelineQuery query{.limit = limit};
            do {
                const TimelinePage page = reader().page(query);
                paged += page.events;
                query.before = page.next;
            } while (query.before);
            QCOMPARE(paged, whole.events);
        }
        QCOMPARE(told({.key = {.uiKind = u"7"_s}}), {u"ui.ended 7 crash"_s});
        QCOMPARE(reader().page({.since = whole.events[50].at}).events.last().at, whole.events[50].at);
    }

    void aDamagedLineCostsOnlyItselfAndIsAGap()
    {
        VERIFY_OK(TimelineStore(paths).append({crashAt(clock.now.wall, u"a"_s)}, {}));
        const QString path = paths.events() + "/2026-12-25.jsonl"_L1;
        const QByteArray line = readFile(path);
        writeFile(path, line + QByteArray(300, '\0') + '\n' + line.chopped(30));
        VERIFY_OK(TimelineStore(paths).append({crashAt(clock.now.wall, u"b"_s)}, {}));
        QCOMPARE(told().join(", "_L1), "ui.ended a crash, ui.ended b crash"_L1);
        QVERIFY(reader().page({}).hasGap);

        // As Notepad saves it.
        writeFile(path, savedForms(QString::fromUtf8(line)).value("BOM"));
        QVERIFY(told().size() == 1 && !reader().page({}).hasGap);
    }

    void itKeepsNinetyDaysInItsSize()
    {
        const TimelineStore store(paths);
        for (int day = 0; day < 100; ++day) {
            clock.advance(24h);
            VERIFY_OK(store.append({crashAt(clock.now.wall)}, {}));
        }
        QCOMPARE(store.list()->size(), 91);
        QFile middle(store.list()->at(10).path);
        QVERIFY(middle.resize(TimelineStore::largestSize));
        VERIFY_OK(store.append({crashAt(clock.now.wall)}, {}));
        QCOMPARE(store.list()->size(), 10);
    }

    void theFirstFormatOpensWhole()
    {
        const HomePaths sample = HomePaths::inFolder(sourcePath(u"tests/fixtures/timeline-1"_s));
        const TimelineReader old(sample, clock.now, true);
        const TimelinePage page = old.page({});
        QVERIFY(page.events.size() == 3 && !page.hasGap);
        QVERIFY(page.events[0].count == 412 && page.events[0].exitCode == 1 && page.events[0].since);
        QCOMPARE(page.events[1].why.code(), "failed_for_memory"_L1);
        QCOMPARE(page.events[2].hostName, u"居間PC"_s);
        QCOMPARE(old.periods({}).first().size(), 2);
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "tst_timeline.moc"
