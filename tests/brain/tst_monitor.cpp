#include "liveness/monitor.h"
#include "support/fixtures.h"
#include "support/installation.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

class MonitorTest : public QObject
{
    Q_OBJECT

    FakeClock clock;
    std::optional<Monitor> monitor;
    Heartbeat voice;

    void start(const QList<TargetKey> &targets = {}, const LivenessLimits &limits = {})
    {
        QList<Registration> registrations;
        for (const TargetKey &key : targets)
            registrations.append({key, u"stored-name"_s, clock.now.wall});
        monitor.emplace(limits, QUuid::createUuid(), registrations, clock.now);
    }

    /// As the Brain's timer does.
    void pass(Duration duration)
    {
        for (const Instant end = clock.now.monotonic + duration; clock.now.monotonic < end;) {
            clock.advance(std::min(end, monitor->nextTick()) - clock.now.monotonic);
            monitor->tick(clock.now);
        }
    }

    Result<std::optional<HeartbeatReply>> beat(const Heartbeat &heartbeat)
    {
        return monitor->receive(heartbeat, clock.now);
    }
    bool isHeld(const Heartbeat &heartbeat) { return !beat(heartbeat)->has_value(); }
    void sayGoodbye(const Heartbeat &heartbeat, std::optional<qint64> exitCode = {})
    {
        monitor->receive(Goodbye{heartbeat.processId, exitCode}, clock.now);
    }

    static Heartbeat successorOf(Heartbeat heartbeat)
    {
        heartbeat.processId = QUuid::createUuid();
        return heartbeat;
    }

    TargetStatus target() const { return monitor->targets().constFirst(); }
    QString states() const
    {
        QStringList names;
        for (const auto targets = monitor->targets(); const TargetStatus &each : targets)
            names << wireName(each.displayState);
        return names.join(u' ');
    }
    QString history() const
    {
        QStringList names;
        for (const auto changes = target().history; const StateChange &change : changes)
            names << wireName(change.state);
        return names.join(u' ');
    }

private Q_SLOTS:
    void init()
    {
        voice = heartbeatOf(u"voice"_s);
        voice.retention = 100s;
        start({voice.key});
    }

    void aKilledUiStopsRespondingAndThenIsNotRunning()
    {
        VERIFY_OK(beat(voice));
        const Timestamp seen = clock.now.wall;
        pass(60s - 1ms);
        QCOMPARE(states(), "running"_L1);
        pass(1ms);
        QCOMPARE(states(), "not_responding"_L1);
        pass(100s - 1ms);
        QCOMPARE(states(), "not_responding"_L1);
        pass(1ms);
        QCOMPARE(history(), "unknown running not_responding not_running"_L1);
        QVERIFY(target().lastObservation == (Observation{seen, voice.processId, Ending::Expired}));
        QCOMPARE(target().lastSeenAt, seen);
        QCOMPARE(target().hostName, "living-pc"_L1);
    }

    void afterARestartNothingIsGreenOrRedWithoutEvidence()
    {
        start({heartbeatOf(u"chat"_s).key, voice.key});
        QCOMPARE(states(), "unknown unknown"_L1);
        pass(150s);
        VERIFY_OK(beat(voice));
        pass(30s - 1ms);
        QCOMPARE(states(), "unknown running"_L1);
        QCOMPARE(monitor->graceUntil(), clock.now.wall + 1ms);
        pass(1ms);
        QCOMPARE(states(), "not_running running"_L1);
        QVERIFY(!monitor->graceUntil());
    }

    void aUiThatIsSlightlyLateNeverFlaps()
    {
        voice.expiry = 30s;
        for (int count = 0; count < 20; ++count) {
            QCOMPARE((*beat(voice))->expiry, 35s);
            pass(30'200ms);
        }
        QCOMPARE(history(), "unknown running"_L1);
    }

    void valuesAreClampedIntoTheirRanges()
    {
        voice.interval = voice.expiry = *(voice.retention = 1ms);
        const HeartbeatReply low = **beat(voice);
        QCOMPARE(QList({low.interval, low.expiry, low.retention}), QList<Duration>({1s, 6s, 10s}));
        voice.interval = voice.expiry = *(voice.retention = 1000h);
        const HeartbeatReply high = **beat(voice);
        QCOMPARE(QList({high.interval, high.expiry, high.retention}), QList<Duration>({60s, 180s, 24h}));
    }

    void aStepOfTheWallClockChangesNoState()
    {
        VERIFY_OK(beat(voice));
        for (const Duration step : {Duration(5h), Duration(-10h)}) {
            clock.now.wall += step;
            pass(25s);
            QCOMPARE(states(), "running"_L1);
        }
        pass(10s);
        QCOMPARE(states(), "not_responding"_L1);
    }

    void timeInWhichTheBrainDidNotRunIsHeldAgainstNobody()
    {
        start({voice.key, heartbeatOf(u"web"_s).key});
        VERIFY_OK(beat(voice));
        pass(59s);
        clock.advance(8h);
        // Whatever call comes first after the gap, not only the timer's.
        VERIFY_OK(beat(heartbeatOf(u"other"_s)));
        QCOMPARE(states(), "running unknown"_L1);
        QCOMPARE(history(), "unknown running unknown running"_L1);
        QCOMPARE(monitor->graceUntil(), clock.now.wall + 121s);
        pass(1s);
        QCOMPARE(states(), "not_responding unknown"_L1);
    }

    void aGoodbyeExplainsTheSilenceOfAnEarlierProcess()
    {
        VERIFY_OK(beat(voice));
        pass(60s);
        const Heartbeat next = successorOf(voice);
        VERIFY_OK(beat(next));
        sayGoodbye(next, 7);
        QCOMPARE(states(), "not_running"_L1);
        pass(200s);
        QCOMPARE(target().lastObservation->processId, next.processId);
        QCOMPARE(target().lastObservation->exitCode, 7);
    }

    void anIdIsRefusedUnderAnotherKeyAndAfterItsGoodbye()
    {
        VERIFY_OK(beat(voice));
        Heartbeat impostor = voice;
        impostor.key.targetId = u"2"_s;
        QCOMPARE(codeOf(beat(impostor)), "identity_conflict"_L1);
        sayGoodbye(voice);
        pass(180s - 1ms);
        QCOMPARE(codeOf(beat(voice)), "process_ended"_L1);
        pass(1ms);
        VERIFY_OK(beat(voice));
    }

    void historyKeepsTheLastFiftyChanges()
    {
        for (int count = 0; count < 40; ++count) {
            VERIFY_OK(beat(voice));
            pass(60s);
        }
        QCOMPARE(target().history.size(), 50);
        QVERIFY(target().history.last() == (StateChange{clock.now.wall, DisplayState::NotResponding}));
    }

    void eachStepOfALifeIsReported()
    {
        const Heartbeat other = heartbeatOf(u"other"_s);
        VERIFY_OK(beat(voice));
        pass(60s);
        VERIFY_OK(beat(voice));
        pass(160s);
        VERIFY_OK(beat(other));
        sayGoodbye(other);
        QStringList kinds;
        for (const auto events = monitor->takeEvents();
             const Monitor::Milestone &milestone : events.milestones)
            kinds << wireName(milestone.kind);
        QCOMPARE(kinds.join(u' '), "first_seen expired revived expired dropped first_seen goodbye"_L1);
    }

    void aHeldHeartbeatIsAnsweredAtItsTimeOrByTheNext()
    {
        voice.hold = 1h;
        QVERIFY(!isHeld(voice));
        QVERIFY(isHeld(voice));
        pass(voice.interval - 1ms);
        QCOMPARE(monitor->takeEvents().releases.size(), 0);
        pass(1ms);
        QCOMPARE(monitor->takeEvents().releases.size(), 1);

        QVERIFY(isHeld(voice));
        QVERIFY2(!monitor->takeEvents().changed, "holding again is no change");
        QVERIFY(isHeld(voice));
        QCOMPARE(monitor->takeEvents().releases.size(), 1);
        sayGoodbye(voice);
        QCOMPARE(monitor->takeEvents().releases.size(), 1);
    }

    void aBrokenHoldIsAHintAndNoState()
    {
        voice.hold = 30s;
        VERIFY_OK(beat(voice));
        QVERIFY(isHeld(voice));
        QCOMPARE(target().processes[0].link, Link::Held);
        monitor->loseLink(voice.processId, clock.now);
        QCOMPARE(target().processes[0].link, Link::Lost);
        QCOMPARE(states(), "running"_L1);
        voice.hold.reset();
        VERIFY_OK(beat(voice));
        QCOMPARE(target().processes[0].link, Link::None);
    }

    void anExpiredProcessHoldsNoLink()
    {
        voice.hold = 30s;
        QVERIFY(!isHeld(voice) && isHeld(voice));
        pass(60s);
        QCOMPARE(states(), "not_responding"_L1);
        QVERIFY(target().processes.first().link == Link::Lost);
    }

    void aNewIntervalOrExpiryIsAChange()
    {
        VERIFY_OK(beat(voice));
        for (Duration *term : {&voice.interval, &voice.expiry}) {
            std::ignore = monitor->takeEvents();
            *term += 1s;
            VERIFY_OK(beat(voice));
            QVERIFY(monitor->takeEvents().changed);
        }
    }

    void aProcessWithoutAHostNameLeavesItsTargetTheStoredOne()
    {
        voice.labels.hostName.clear();
        VERIFY_OK(beat(voice));
        QCOMPARE(target().hostName, "stored-name"_L1);
    }

    void holdsBeyondTheLimitAreAnsweredAtOnce()
    {
        start({}, {.maxHeld = 1});
        voice.hold = 30s;
        const Heartbeat other = successorOf(voice);
        QVERIFY(!isHeld(voice) && !isHeld(other));
        QVERIFY(isHeld(voice) && !isHeld(other));
        monitor->loseLink(voice.processId, clock.now);
        QVERIFY(isHeld(other));
    }

    void anExitRequestReachesThatProcessAlone()
    {
        voice.hold = 30s;
        VERIFY_OK(beat(voice));
        QVERIFY(isHeld(voice));
        const Timestamp asked = clock.now.wall;
        VERIFY_OK(monitor->requestExit(voice.processId, clock.now));
        QVERIFY(monitor->takeEvents().releases.at(0).reply.exitRequested);

        QVERIFY2(isHeld(voice), "news that was sent is news no more");
        pass(1s);
        VERIFY_OK(monitor->requestExit(voice.processId, clock.now));
        QCOMPARE(target().processes[0].exitRequestedAt, asked);
        QVERIFY(!(*beat(successorOf(voice)))->exitRequested);
    }

    void newsBetweenTwoHoldsIsSentAtOnce()
    {
        voice.hold = 30s;
        VERIFY_OK(beat(voice));
        VERIFY_OK(monitor->requestExit(voice.processId, clock.now));
        QVERIFY((*beat(voice)).value().exitRequested);
        monitor->beginStop(clock.now);
        QCOMPARE((*beat(voice)).value().brainState, BrainState::Stopping);
    }

    void exitRequestsAreRefusedWhereTheyCannotArrive()
    {
        const auto request = [this] { return codeOf(monitor->requestExit(voice.processId, clock.now)); };
        QCOMPARE(request(), "unknown_process"_L1);
        for (const int version : {1, 3}) {
            voice.protocolVersion = version;
            QCOMPARE((*beat(voice))->compatible, version == 1);
            QCOMPARE(request(), "exit_unsupported"_L1);
        }
        pass(60s);
        QCOMPARE(request(), "not_running"_L1);
        monitor->beginStop(clock.now);
        QCOMPARE(request(), "brain_stopping"_L1);
    }

    void stoppingWaitsForAnAcknowledgementAGoodbyeOrTheWait()
    {
        voice.shutdownWait = 20s;
        voice.hold = 30s;
        const Heartbeat leaving = successorOf(voice);
        Heartbeat silent = successorOf(voice);
        silent.shutdownWait.reset();
        voice.shutdownAck = true;
        for (const Heartbeat &heartbeat : {voice, leaving, leaving, silent})
            VERIFY_OK(beat(heartbeat));

        monitor->beginStop(clock.now);
        QCOMPARE(monitor->takeEvents().releases.at(0).reply.brainState, BrainState::Stopping);
        sayGoodbye(leaving);
        pass(1s);
        QVERIFY2(monitor->isWaitingForUis(), "an acknowledgement from before the stop does not count");
        QVERIFY(!isHeld(voice));
        QVERIFY(!monitor->isWaitingForUis());
    }

    void noUiDelaysAStopBeyondItsWait()
    {
        voice.shutdownWait = 1h;
        VERIFY_OK(beat(voice));
        monitor->beginStop(clock.now);
        pass(50s);
        VERIFY_OK(beat(voice));
        pass(10s - 1ms);
        QVERIFY(monitor->isWaitingForUis());
        pass(1ms);
        QVERIFY(!monitor->isWaitingForUis());
    }

    void aRestartAfterABrokenLinkIsOneProbableCrashAndNoDuplicate()
    {
        start({voice.key});
        voice.hold = 30s;
        voice.shutdownWait = 10s;
        QVERIFY(!isHeld(voice) && isHeld(voice));
        monitor->loseLink(voice.processId, clock.now);
        pass(1500ms);
        Heartbeat successor = successorOf(voice);
        successor.shutdownWait = 0s;
        QVERIFY(beat(successor));
        QVERIFY(target().processes[0].presumedDead && !target().needsAttention());
        QCOMPARE(target().crashes, 1);
        QCOMPARE(codeOf(monitor->checkExitRequest(voice.processId, clock.now)), "not_running"_L1);
        monitor->beginStop(clock.now);
        QVERIFY(!monitor->isWaitingForUis());

        QVERIFY(beat(voice));
        QVERIFY(!target().processes[0].presumedDead && target().duplicate);
        QCOMPARE(target().crashes, 0);
    }

    void aCrashLoopLastsForItsWindow()
    {
        start({voice.key});
        for (const qint64 exitCode : std::array<qint64, 8>{0, 129, 130, 143, 0xC000013A, 1, 139, 42}) {
            QVERIFY(!target().crashLoop);
            voice = successorOf(voice);
            QVERIFY(beat(voice));
            sayGoodbye(voice, exitCode);
        }
        QVERIFY(beat(successorOf(voice)));
        QVERIFY(target().displayState == DisplayState::Running && target().needsAttention());
        QVERIFY(target().crashes == 3 && target().lastCrashExitCode == 42);
        pass(600s);
        QVERIFY(target().crashes == 0 && !target().crashLoop && target().crashesSinceStart == 3);
    }

    void aTargetsLabelFollowsItsHostsName()
    {
        start({voice.key});
        Heartbeat neighbour = heartbeatOf(u"clock"_s);
        neighbour.labels.hostName = u"renamed"_s;
        QVERIFY(beat(neighbour));
        QCOMPARE(target().hostName, "renamed"_L1);
    }

    void aForwardJumpOfTheWallClockIsSleep()
    {
        start({voice.key});
        QVERIFY(beat(voice));
        std::ignore = monitor->takeEvents();
        clock.now.wall += 8h;
        monitor->tick(clock.now);
        QCOMPARE(history(), "unknown running unknown running"_L1);
        QCOMPARE(monitor->takeEvents().absences.at(0).from, clock.now.wall - 8h);
    }
};

QTEST_GUILESS_MAIN(MonitorTest)
#include "tst_monitor.moc"
