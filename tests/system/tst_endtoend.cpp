#include "support/installation.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

/// An operator's day, with real UIs and nothing but the command line.
class EndToEndTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;
    QString kind;

    std::unique_ptr<ChildProcess> startUi(const QString &uiKind, const QString &more = {}) const
    {
        return home->spawn(u"mimamori-example-ui"_s,
                           QProcess::splitCommand(
                               u"--kind %1 --interval 0.2 --expiry 2 --retention 2 %2"_s.arg(uiKind, more)));
    }
    Finished run(const QString &commandLine) const { return home->cli(QProcess::splitCommand(commandLine)); }
    bool shows(const char *text) const { return run(u"status"_s).output.contains(QLatin1StringView(text)); }
    QString historyOf(const QString &uiKind) const
    {
        QStringList states;
        for (const Status status = home->status(); const TargetStatus &target : status.targets) {
            for (const StateChange &change :
                 target.key.uiKind == uiKind ? target.history : QList<StateChange>())
                states << wireName(change.state);
        }
        return states.join(u' ');
    }

private Q_SLOTS:
    void init()
    {
        kind = uniqueKind(u"voice"_s);
        home.emplace().set("liveness.interval_max_s", "1");
        home->set("liveness.expiry_max_s", "4");
        home->set("brain.monitor_only", "true");
        QCOMPARE(run(u"up"_s).exitCode, 0);
    }

    void aKilledUiStopsRespondingAndThenIsNotRunning()
    {
        const auto ui = startUi(kind);
        EVENTUALLY(run("register "_L1 + kind).exitCode == 0);
        QCOMPARE(home->processes(kind)[0].key.hostId + u'\n', run(u"host-id"_s).output);
        ui->kill();
        EVENTUALLY(shows("Not running"));
        QCOMPARE(historyOf(kind), "running not_responding not_running"_L1);
        QCOMPARE(run(u"status --check"_s).exitCode, 1);
    }

    void aDuplicateIsFlaggedUntilAnExitRequestEndsIt()
    {
        const auto first = startUi(kind, u"--policy limit:1 --target a"_s);
        const auto second = startUi(kind, u"--policy limit:1 --target b"_s);
        EVENTUALLY(shows("2 UIs need attention") && shows("Duplicate"));
        QCOMPARE(run(u"request-exit %1 --target b --wait"_s.arg(kind)).exitCode, 0);
        QCOMPARE(second->waitForExit(), 0);
        QVERIFY(first->isRunning());
        QCOMPARE(run(u"status --check"_s).exitCode, 0);
    }

    void aRestartedBrainRecognisesItsUisWithoutAFalseAlarm()
    {
        const QString other = uniqueKind(u"chat"_s);
        const auto survivor = startUi(kind);
        const auto casualty = startUi(other);
        EVENTUALLY(run(u"register --all"_s).exitCode == 0 && shows("All 2 UIs running"));

        QCOMPARE(run(u"stop"_s).exitCode, 0);
        casualty->kill();
        QCOMPARE(run(u"start"_s).exitCode, 0);
        EVENTUALLY_EQUAL(historyOf(other), "unknown not_running"_L1);
        QCOMPARE(historyOf(kind), "unknown running"_L1);
        QVERIFY(shows("1 UI needs attention"));
    }
};

QTEST_GUILESS_MAIN(EndToEndTest)
#include "tst_endtoend.moc"
