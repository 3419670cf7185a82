#include "protocol/overview.h"
#include "support/installation.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// How the Brain's process begins and ends.
class StartAndStopTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;

    Finished runBrain(const QStringList &arguments = {}) const
    {
        return runToEnd(programPath(u"mimamori-brain"_s), arguments, home->environment);
    }

private Q_SLOTS:
    void init() { home.emplace(); }

    void aSecondBrainSaysWhoHoldsTheHomeOrThePort()
    {
        QVERIFY(home->startBrain());
        const QString holder = u"mimamori-brain (pid %1)"_s.arg(home->brain->pid());
        const Finished sameHome = runBrain({u"--listen"_s, u"127.0.0.1:%1"_s.arg(reservePort())});
        QCOMPARE(sameHome.exitCode, 3);
        VERIFY_CONTAINS(sameHome.errors, holder);
        EVENTUALLY(readFile(home->path(u"brain.state"_s)).contains("running"));

        const Installation other;
        const auto samePort = other.spawn(u"mimamori-brain"_s, {u"--listen"_s, home->brainUrl().authority()});
        QCOMPARE(samePort->waitForExit(), 3);
        VERIFY_CONTAINS(samePort->errors(), holder);
    }

    void whatACrashLeftBehindBlocksNoStart()
    {
        QVERIFY(home->startBrain());
        home->brain->kill();
        writeFile(home->path(u"brain.lock"_s), QByteArray::number(QCoreApplication::applicationPid()));
        writeFile(home->path(u"brain.state"_s), QByteArray(100, '\0'));
        QVERIFY(home->startBrain());
    }

    void badUsageSettingsOrTokensExitWithTwo()
    {
        QCOMPARE(runBrain({u"--nonsense"_s}).exitCode, 2);
        QCOMPARE(runBrain({u"--listen"_s, u"8420"_s}).exitCode, 2);

        writeFile(home->path(u"tokens/view"_s), " \r\n");
        const Finished blank = runBrain();
        QCOMPARE(blank.exitCode, 2);
        VERIFY_CONTAINS(blank.errors, "tokens/view"_L1);

        home->set("brain.drian_s", "1");
        const Finished mistyped = runBrain();
        QCOMPARE(mistyped.exitCode, 2);
        VERIFY_CONTAINS(mistyped.errors, "config.toml, line 2: unknown key brain.drian_s"_L1);
    }

    void givenItsTokensItNeedsNoInit()
    {
        for (const Role role : allValues<Role>())
            home->environment.insert(TokenSource::variableName(role), QString::fromLatin1(home->token(role)));
        home->environment.remove(homeVariable);
        const auto brain = home->spawn(u"mimamori-brain"_s, {u"--listen"_s, home->brainUrl().authority()});
        EVENTUALLY(home->send(heartbeatOf(u"voice"_s)).status == 200);
        QCOMPARE(home->registerTarget(heartbeatOf(u"voice"_s).key).status, 200);
        QVERIFY(QFile::exists(home->path(u".local/state/mimamori/registry.json"_s)));
        for (const Role role : allValues<Role>())
            QVERIFY(!brain->errors().contains(QLatin1StringView(home->token(role))));
    }

    void aLogThatNobodyReadsHoldsUpNothing()
    {
        const QString pipe = home->path(u"unread"_s);
        const auto brain =
            home->spawn(findTool(u"sh"_s), {u"-c"_s, u"mkfifo \"$1\" && exec \"$0\" 2<>\"$1\""_s,
                                            programPath(u"mimamori-brain"_s), pipe});
        EVENTUALLY(get(home->brainUrl(livePath)).status == 200);
        RawConnection client(home->brainUrl());
        constexpr int moreThanAPipeHolds = 600;
        for (int count = 0; count < moreThanAPipeHolds; ++count)
            client.sendPost("/runtime/heartbeat", home->token(Role::Conversation),
                            serialize(heartbeatOf(u"voice"_s)));
        EVENTUALLY_EQUAL(client.pending().count("HTTP/1.1 200"), moreThanAPipeHolds);
        brain->sendSignal(SIGTERM);
        QCOMPARE(brain->waitForExit(), 0);
    }

    void aStopTellsTheUisAndWaitsForThem_data()
    {
        QTest::addColumn<bool>("acknowledges");
        QTest::newRow("until they acknowledge") << true;
        QTest::newRow("until a second signal") << false;
    }
    void aStopTellsTheUisAndWaitsForThem()
    {
        QFETCH(bool, acknowledges);
        QVERIFY(home->startBrain());
        Heartbeat voice = heartbeatOf(u"voice"_s);
        voice.shutdownWait = voice.hold = 60s;
        home->send(voice);
        RawConnection held(home->brainUrl());
        held.sendPost("/runtime/heartbeat", home->token(Role::Conversation), serialize(voice));
        EVENTUALLY(home->processes(u"voice"_s)[0].link == Link::Held);

        home->brain->sendSignal(SIGINT);
        QCOMPARE(held.takeReply()["brain_state"], "stopping"_L1);
        QCOMPARE(home->status().brain.state, BrainState::Stopping);
        QCOMPARE(get(home->brainUrl(livePath)).status, 200);
        QCOMPARE(get(home->brainUrl(u"/health/ready"_s)).summary(), "503 brain_stopping"_L1);
        QCOMPARE(home->requestExit(voice.processId).summary(), "503 brain_stopping"_L1);

        voice.shutdownAck = true;
        if (acknowledges)
            QCOMPARE(home->send(voice)["brain_state"], "stopping"_L1);
        else
            home->brain->sendSignal(SIGTERM);
        QCOMPARE(home->brain->waitForExit(), 0);
        QVERIFY(readFile(home->path(u"brain.state"_s)).contains("stopped"));
    }
};

QTEST_GUILESS_MAIN(StartAndStopTest)
#include "tst_startandstop.moc"
