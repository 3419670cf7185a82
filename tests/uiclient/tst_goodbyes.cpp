#include "support/scriptedserver.h"
#include "uitesting.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// A goodbye must let the Brain tell a crash from an end that somebody asked for.
class GoodbyesTest : public QObject
{
    Q_OBJECT

    /// As the Brain does, it ignores the goodbye of a process that it has not heard from.
    void serve(ScriptedCall &call)
    {
        const QString id = call.json["process_instance_id"_L1].toString();
        if (call.route.endsWith("/heartbeat")) {
            known.insert(id);
            return call.reply(200,
                              serialize(HeartbeatReply{.interval = 100ms, .exitRequested = requestsExit}));
        }
        if (!call.route.endsWith("/goodbye"))
            return call.reply(503, QByteArray());
        if (known.contains(id)) {
            const bool wasAsked = call.json["asked_to_stop"_L1].toBool();
            goodbyes.append(QString::number(call.json["exit_code"_L1].toInt())
                            + (wasAsked ? " asked"_L1 : ""_L1));
        }
        call.reply(200, QJsonObject());
    }

    std::unique_ptr<ChildProcess> runScript(const QString &script, const QString &grace = u"600"_s) const
    {
        return home->spawn(u"mimamori"_s, {u"run"_s, u"--kind"_s, kind, u"--grace"_s, grace, u"--"_s, u"sh"_s,
                                           u"-c"_s, script});
    }

    std::unique_ptr<ChildProcess> startPython(const QString &script) const
    {
        const QString prelude =
            u"import signal, sys, time\nfrom mimamori_uiclient import *\nkind = sys.argv[1]\n"
            "def work():\n    print('ready')\n    while True: time.sleep(0.01)\n"_s;
        return spawnPython(*home, {u"-c"_s, prelude + script, kind});
    }

    bool isReady(ChildProcess &ui) const
    {
        return waitUntil([&] { return !known.isEmpty() && ui.output().contains("ready"_L1); });
    }

    ScriptedServer brain{[this](ScriptedCall &call) { serve(call); }};
    QSet<QString> known;
    QStringList goodbyes;
    bool requestsExit = false;
    std::unique_ptr<Installation> home;
    QString kind;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        // The tests themselves may run in the background or under nohup.
        for (const int number : {SIGHUP, SIGINT, SIGQUIT})
            std::signal(number, SIG_DFL);
    }

    void init()
    {
        known.clear();
        goodbyes.clear();
        requestsExit = false;
        kind = uniqueKind(u"leaving"_s);
        home = std::make_unique<Installation>();
        home->environment.insert(u"BRAIN_URL"_s, brain.url().toString());
    }

    void cleanup() { home.reset(); }

    void runSaysThatItWasToldToStop_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("trap");
        QTest::addColumn<QString>("grace");
        QTest::addColumn<QString>("goodbye");
        for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
            QTest::newRow(strsignal(number)) << number << u"exit 1"_s << u"600"_s << u"1 asked"_s;
        QTest::newRow("killed after the grace") << SIGTERM << QString() << u"0.1"_s << u"137 asked"_s;
        QTest::newRow("SIGUSR1 is no such order") << SIGUSR1 << u"exit 1"_s << u"600"_s << u"1"_s;
        QTest::newRow("a crash long after a reload") << SIGHUP << u"sleep 2; exit 1"_s << u"0.1"_s << u"1"_s;
    }

    void runSaysThatItWasToldToStop()
    {
        QFETCH(int, number);
        QFETCH(QString, trap);
        QFETCH(QString, grace);
        const auto run = runScript(u"trap '%1' %2; echo ready; read line"_s.arg(trap).arg(number), grace);
        QVERIFY(isReady(*run));
        run->sendSignal(number);
        EVENTUALLY(!run->isRunning());
        QTEST(goodbyes.join(u','), "goodbye");
    }

    void aSignalToTheWholeJobCountsToo()
    {
        const auto run = home->spawn(findTool(u"setsid"_s),
                                     {programPath(u"mimamori"_s), u"run"_s, u"--kind"_s, kind, u"--"_s,
                                      u"sh"_s, u"-c"_s, u"trap 'exit 1' INT; echo ready; read line"_s});
        QVERIFY(isReady(*run));
        ::killpg(static_cast<pid_t>(run->pid()), SIGINT);
        QCOMPARE(run->waitForExit(), 1);
        QCOMPARE(goodbyes.join(u','), u"1 asked"_s);
    }

    void aLaterSignalDoesNotExcuseACrash()
    {
        const auto run = runScript(uR"(trap 'exit 1' USR1
            (trap 'echo ready' TERM; kill -USR1 $$; until [ -e ~/go ]; do sleep 0.01; done) & wait)"_s);
        QVERIFY(isReady(*run));
        run->sendSignal(SIGTERM);
        writeFile(home->path(u"go"_s), {});
        QCOMPARE(run->waitForExit(), 1);
        QCOMPARE(goodbyes.join(u','), u"1"_s);
    }

    void runReportsACrashAtTheVeryStart_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("exit 1") << u"exit 1"_s << 1;
        QTest::newRow("SIGSEGV") << u"ulimit -c 0; kill -SEGV $$"_s << 139;
        QTest::newRow("SIGKILL") << u"kill -KILL $$"_s << 137;
    }

    void runReportsACrashAtTheVeryStart()
    {
        QFETCH(QString, script);
        QFETCH(int, exitCode);
        constexpr int starts = 10;
        for (int start = 0; start < starts; ++start)
            QCOMPARE(runScript(script)->waitForExit(), exitCode);
        EVENTUALLY_EQUAL(goodbyes, QStringList(starts, QString::number(exitCode)));
    }

    void pythonReportsACrashAtTheVeryStart()
    {
        const auto ui = startPython(uR"(
for _ in range(10):
    try:
        with UiClient(kind): 1 / 0
    except ZeroDivisionError:
        pass
)"_s);
        QCOMPARE(ui->waitForExit(), 0);
        EVENTUALLY_EQUAL(goodbyes, QStringList(10, u"1"_s));
    }

    void pythonSaysThatItWasToldToStop_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("goodbye");
        QTest::newRow("KeyboardInterrupt") << SIGINT << u"with UiClient(kind): work()"_s << u"130 asked"_s;
        QTest::newRow("turned into a failure")
            << SIGINT << u"with UiClient(kind):\n  try: work()\n  except KeyboardInterrupt: sys.exit(1)"_s
            << u"1 asked"_s;
        QTest::newRow("without a block")
            << SIGINT << u"ui = UiClient(kind); ui.start()\ntry: work()\nfinally: ui.stop(1)"_s
            << u"1 asked"_s;
        QTest::newRow("a clean-up that fails")
            << SIGTERM
            << u"with UiClient(kind, exits_on_termination=True):\n  try: work()\n  finally: 1 / 0"_s
            << u"1 asked"_s;
        QTest::newRow("its own handler")
            << SIGTERM
            << u"with UiClient(kind) as ui:\n"
               "  signal.signal(signal.SIGTERM, lambda *_: ui.note_asked_to_stop() or sys.exit(1))\n"
               "  work()"_s
            << u"1 asked"_s;
    }

    void pythonSaysThatItWasToldToStop()
    {
        QFETCH(int, number);
        QFETCH(QString, script);
        const auto ui = startPython(script);
        QVERIFY(isReady(*ui));
        ui->sendSignal(number);
        EVENTUALLY(!goodbyes.isEmpty());
        QTEST(goodbyes.join(u','), "goodbye");
    }

    void theQtClientSaysThatItWasToldToStop()
    {
        const auto ui = home->spawn(u"mimamori-example-ui"_s, {u"--kind"_s, kind});
        EVENTUALLY(!known.isEmpty());
        ui->sendSignal(SIGTERM);
        EVENTUALLY_EQUAL(goodbyes.join(u','), u"0 asked"_s);
    }

    void anExitRequestCounts()
    {
        requestsExit = true;
        const auto qt = home->spawn(u"mimamori-example-ui"_s, {u"--kind"_s, kind});
        QCOMPARE(qt->waitForExit(), 0);
        const auto python =
            startPython(u"with UiClient(kind) as ui: ui.exit_requested.wait(); sys.exit(1)"_s);
        EVENTUALLY_EQUAL(goodbyes.join(u','), u"0 asked,1 asked"_s);
    }

    void aChatThatHasFailedSaysHowItEnded_data()
    {
        QTest::addColumn<bool>("isTold");
        QTest::addColumn<QString>("goodbye");
        QTest::newRow("with its input") << false << u"1"_s;
        QTest::newRow("by Ctrl+C") << true << u"1 asked"_s;
    }

    void aChatThatHasFailedSaysHowItEnded()
    {
        QFETCH(bool, isTold);
        const auto chat = home->spawn(u"mimamori"_s, {u"chat"_s, u"--target"_s, kind});
        chat->write("hello\n");
        EVENTUALLY(chat->errors().contains("503"_L1));
        if (isTold)
            chat->sendSignal(SIGINT);
        else
            chat->closeInput();
        QCOMPARE(chat->waitForExit(), 1);
        QTEST(goodbyes.join(u','), "goodbye");
    }
};

QTEST_GUILESS_MAIN(GoodbyesTest)
#include "tst_goodbyes.moc"
