#include "beatschedule.h"
#include "support/testing.h"

using namespace mimamori;

namespace {

/// A UI that asks for 30 s and obeys its schedule. Times are in milliseconds.
struct Ui
{
    BeatSchedule schedule{30s};
    HeartbeatReply reply{.brainInstanceId = QUuid::createUuid(), .interval = 30s};
    Instant now;
    qint64 hold = 0;

    qint64 waitAfterReplyIn(Duration delay)
    {
        send();
        now += delay;
        return obey(schedule.answered(reply, now));
    }

    qint64 waitAfterFailure(double chance = 1)
    {
        send();
        return obey(schedule.failed(chance));
    }

    void send() { hold = schedule.send(now).value_or(0ms).count(); }

    qint64 obey(Duration wait)
    {
        now += wait;
        return wait.count();
    }
};

} // namespace

class BeatScheduleTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStoppingBrainIsAskedAgainSoon()
    {
        BeatSchedule schedule(30s);
        QList<qint64> waits;
        for (int beat = 0; beat < 3; ++beat) {
            std::ignore = schedule.send({});
            waits << schedule.answered({.brainState = BrainState::Stopping, .interval = 30s}, {}).count();
        }
        QCOMPARE(waits, QList<qint64>({0, 1000, 1000}));
    }

    void heldHeartbeatsFollowEachOtherAtOnce()
    {
        Ui ui;
        QCOMPARE(ui.waitAfterReplyIn(1ms), 0);
        QCOMPARE(ui.hold, 0);
        for (int beat = 0; beat < 3; ++beat) {
            QCOMPARE(ui.waitAfterReplyIn(30s), 0);
            QCOMPARE(ui.hold, 30'000);
        }
    }

    void oneEarlyReplyIsNewsButTwoInARowMeanWaiting()
    {
        Ui ui;
        ui.waitAfterReplyIn(1ms);
        ui.waitAfterReplyIn(30s);
        QCOMPARE(ui.waitAfterReplyIn(2s), 0);
        QCOMPARE(ui.waitAfterReplyIn(2s), 28'000);
        QCOMPARE(ui.waitAfterReplyIn(1ms), 29'999);

        QCOMPARE(ui.waitAfterReplyIn(30s), 0);
        QCOMPARE(ui.waitAfterReplyIn(1ms), 0);
    }

    void theAppliedIntervalIsAdopted()
    {
        Ui ui;
        ui.reply.interval = 5s;
        ui.waitAfterReplyIn(0ms);
        QCOMPARE(ui.waitAfterReplyIn(0ms), 5'000);
        QCOMPARE(ui.hold, 5'000);
    }

    void anAbsurdIntervalIsNot()
    {
        Ui ui;
        ui.reply.interval = 0ms;
        ui.waitAfterReplyIn(0ms);
        QCOMPARE(ui.waitAfterReplyIn(0ms), 50);
        ui.reply.interval = fromSeconds(1e300);
        QCOMPARE(ui.waitAfterReplyIn(0ms), Duration(24h).count());
    }

    void backOffDoublesUpToTheInterval()
    {
        Ui ui;
        ui.reply.interval = 3s;
        ui.waitAfterReplyIn(0ms);
        for (const qint64 expected : {250, 500, 1'000, 2'000})
            QCOMPARE(ui.waitAfterFailure(), expected);
        for (int failure = 0; failure < 100; ++failure)
            QCOMPARE(ui.waitAfterFailure(), 3'000);

        ui.waitAfterReplyIn(0ms);
        QCOMPARE(ui.waitAfterFailure(), 250);
    }

    void jitterTakesOffAtMostHalf()
    {
        QCOMPARE(Ui().waitAfterFailure(0), 125);
        QCOMPARE(Ui().waitAfterFailure(0.2), 150);
        QCOMPARE(Ui().waitAfterFailure(1), 250);
    }

    void aSlowUiStillReturnsWithinTheGracePeriod()
    {
        Ui ui{.schedule = BeatSchedule(1h)};
        for (int failure = 0; failure < 20; ++failure)
            ui.waitAfterFailure();
        QCOMPARE(ui.waitAfterFailure(), 30'000);
    }

    void aRetryIsNotHeld()
    {
        Ui ui;
        ui.waitAfterReplyIn(0ms);
        ui.waitAfterFailure();
        ui.waitAfterReplyIn(0ms);
        QCOMPARE(ui.hold, 0);
        ui.waitAfterReplyIn(30s);
        QCOMPARE(ui.hold, 30'000);
    }

    void aProxyThatCutsHeldRequestsCausesNoSpin()
    {
        Ui ui;
        ui.waitAfterReplyIn(0ms);
        for (int round = 0; round < 3; ++round) {
            ui.waitAfterFailure();
            QCOMPARE(ui.waitAfterReplyIn(0ms), 30'000);
        }
    }

    void aRestartedBrainIsHeldAtOnce()
    {
        Ui ui;
        ui.waitAfterReplyIn(0ms);
        ui.waitAfterFailure();
        ui.reply.brainInstanceId = QUuid::createUuid();
        QCOMPARE(ui.waitAfterReplyIn(0ms), 0);
    }

    void brainsThatTakeTurnsCauseNoSpin()
    {
        Ui ui;
        for (int round = 0; round < 3; ++round) {
            for (const qint64 expected : {0, 30'000}) {
                ui.reply.brainInstanceId = QUuid::createUuid();
                QCOMPARE(ui.waitAfterReplyIn(0ms), expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(BeatScheduleTest)
#include "tst_beatschedule.moc"
