#include "uitesting.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// What is particular to Python. tst_twins.cpp has the rest.
class PythonClientTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ChildProcess> startScript(const QString &script) const
    {
        const QString prelude = u"import os, sys\nfrom mimamori_uiclient import *\nkind = sys.argv[1]\n"_s;
        return spawnPython(*home, {u"-c"_s, prelude + script, kind});
    }

    std::unique_ptr<Installation> home;
    QString kind;

private Q_SLOTS:
    void initTestCase() { REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed"); }

    void init()
    {
        home = std::make_unique<Installation>();
        kind = uniqueKind(u"python"_s);
        QVERIFY(home->startBrain());
    }

    void cleanup() { home.reset(); }

    void theGoodbyeTellsHowItEnded_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("ending");
        QTest::newRow("sys.exit") << u"with UiClient(kind): input(); sys.exit(7)"_s << u"goodbye 7"_s;
        QTest::newRow("an exception") << u"with UiClient(kind): input(); 1 / 0"_s << u"goodbye 1"_s;
        QTest::newRow("nobody calls stop") << u"UiClient(kind).start(); input()"_s << u"goodbye"_s;
    }

    void theGoodbyeTellsHowItEnded()
    {
        QFETCH(QString, script);
        QFETCH(QString, ending);
        const auto ui = startScript(script);
        QVERIFY(registerOnceSeen(*home, kind));
        ui->write("\n");
        EVENTUALLY_EQUAL(endingOfTarget(*home), ending);
    }

    void beatsOnlyWhileTheLoopChecksIn()
    {
        const auto ui = startScript(uR"(
import time
with UiClient(kind, interval=0.1, expiry=0.5, check_in_within=0.5) as client:
    input()
    while True:
        client.check_in()
        time.sleep(0.01)
)"_s);
        QVERIFY(registerOnceSeen(*home, kind));
        EVENTUALLY_EQUAL(home->targetState(kind), u"not_responding"_s);
        ui->write("\n");
        QVERIFY(keepsBeating(*home, kind, 10));
    }

    void aForkedChildSaysNoGoodbye()
    {
        const auto ui = startScript(uR"(
with UiClient(kind, interval=0.1, expiry=60):
    input()
    if os.fork() == 0:
        sys.exit(9)
    print("child ended with", os.waitstatus_to_exitcode(os.wait()[1]))
    input()
)"_s);
        QVERIFY(registerOnceSeen(*home, kind));
        ui->write("\n");
        EVENTUALLY(ui->output().contains("child ended with 9"_L1));
        QVERIFY(keepsBeating(*home, kind));
        QCOMPARE(endingOfTarget(*home), QString());
    }

    void aForkedChildKeepsNeitherLockNorLink()
    {
        const auto ui = startScript(uR"(
import signal
with UiClient(kind, interval=60):
    input()
    if os.fork() == 0:
        print(os.getpid())
    signal.pause()
)"_s);
        EVENTUALLY(processOf(*home, kind).link == Link::Held);
        ui->write("\n");
        EVENTUALLY(ui->output().endsWith(u'\n'));
        const pid_t child = ui->output().toInt();
        QVERIFY(child > 0);
        const auto endChild = qScopeGuard([child] { ::kill(child, SIGKILL); });
        ui->kill();

        EVENTUALLY(processOf(*home, kind).link == Link::Lost);
        const auto successor = startScript(u"with UiClient(kind): pass"_s);
        QCOMPARE(successor->waitForExit(), 0);
    }

    void aFailingCallbackDoesNotEndTheHeartbeats()
    {
        const auto ui =
            startScript(u"with UiClient(kind, interval=0.1, on_state_change=lambda *_: 1 / 0): input()"_s);
        EVENTUALLY(ui->errors().contains("ZeroDivisionError"_L1));
        QVERIFY(keepsBeating(*home, kind));
    }

    void theBrainWaitsForItsCallback()
    {
        const auto ui = startScript(uR"(
with UiClient(kind, shutdown_wait=60, on_brain_stopping=lambda: input("saving")) as client:
    client.exit_requested.wait()
)"_s);
        EVENTUALLY(processOf(*home, kind).link == Link::Held);
        home->brain->sendSignal(SIGTERM);
        EVENTUALLY(ui->output().contains("saving"_L1));
        QCOMPARE(home->status().brain.state, BrainState::Stopping);

        ui->write("\n");
        QCOMPARE(home->brain->waitForExit(), 0);
    }
};

QTEST_GUILESS_MAIN(PythonClientTest)
#include "tst_pythonclient.moc"
