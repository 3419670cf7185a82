#include "mcp/mcpfixture.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

class McpFaultsTest : public QObject
{
    Q_OBJECT

    std::optional<McpFixture> f;

    qsizetype heard(const QByteArray &method) const
    {
        return readFile(f->home.path(u"heard"_s)).count(method);
    }
    McpServerStatus server() const { return f->home.status().mcpServers.value(0); }

private Q_SLOTS:
    void init() { f.emplace(); }
    void cleanup()
    {
        f->home.brain.reset();
        EVENTUALLY_EQUAL(f->processesLeft(), 0);
    }

    void badSettingsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no way") << "[mcp.a]\ntimeout_s = 1"_ba << "either";
        QTest::newRow("two ways") << "[mcp.a]\ncommand = ['x']\nurl = 'http://h/mcp'"_ba << "either";
        QTest::newRow("a name with the separator") << "[mcp.a__b]\ncommand = ['x']"_ba << "server's name";
        QTest::newRow("an environment for an address")
            << "[mcp.a]\nurl = 'http://h'\nenv = {A = 'b'}"_ba << "go with";
        QTest::newRow("a password") << "[mcp.a]\nurl = 'http://me:secret@h'"_ba << "without a password";
        QTest::newRow("a grant of no server")
            << "[mcp.a]\ncommand = ['x']\n[agents.default.tools]\nb__x = 'ask'"_ba << "a__NAME";
        QTest::newRow("a dot for the separator")
            << "[mcp.a]\ncommand = ['x']\n[agents.default.tools]\na.x = 'ask'"_ba << "a__NAME";
        QTest::newRow("a README's JSON") << "[mcp.a]\ncommand = 'npx'\nargs = ['x']"_ba << "one list";
        QTest::newRow("a pattern") << "[mcp.a]\ncommand = ['x']\n[agents.default.tools]\n'a__*' = 'ask'"_ba
                                   << "a__*";
    }
    void badSettingsNameTheirCause()
    {
        QFETCH(QByteArray, settings);
        QFETCH(QString, cause);
        writeFile(f->home.path(u"config.toml"_s), settings);
        const auto brain = f->home.spawn(u"mimamori-brain"_s);
        QCOMPARE(brain->waitForExit(), 2);
        VERIFY_CONTAINS(brain->errors(), cause);
    }

    void aServerThatDoesNotStartFailsTheCallAndShows_data()
    {
        QTest::addColumn<QString>("manner");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "" << "cannot be started";
        QTest::newRow("it exits") << "crash" << "exit code 1";
        QTest::newRow("it never answers") << "mute" << "did not answer within";
        QTest::newRow("a later version") << "future" << "no version of the protocol";
    }
    void aServerThatDoesNotStartFailsTheCallAndShows()
    {
        QFETCH(QString, manner);
        QFETCH(QString, cause);
        manner.isEmpty() ? f->addServer("odd", {u"no-such-program"_s}, {"echo"})
                         : f->addFaultyServer(manner, {"echo"});
        f->home.set("mcp.odd.start_timeout_s", manner == "mute"_L1 ? "0.3" : "30");
        f->home.set("mcp.odd.env_files", "{KEY = 'key'}");
        writeFile(f->home.path(u"key"_s), "\xEF\xBB\xBFs3cret\r\n");
        QVERIFY(f->home.startBrain());
        QCOMPARE(server().state, McpState::Idle);
        VERIFY_CONTAINS(f->home.cli({u"doctor"_s}).output, "has not been tried yet"_L1);

        const QString result = f->resultOf(u"odd__echo"_s);
        QVERIFY2(result.startsWith("failed"_L1) && result.contains(cause), qPrintable(result));
        QCOMPARE(server().state, McpState::Failed);
        QCOMPARE(f->control(ActionKind::Reload).status, 200);
        const Finished status = f->home.cli({u"status"_s, u"--check"_s});
        QVERIFY(status.exitCode == 1 && status.output.contains(cause));
        VERIFY_CONTAINS(f->home.cli({u"doctor"_s}).output, cause);
        const Finished tools = f->home.cli({u"tools"_s});
        QVERIFY(tools.exitCode == 1 && tools.errors.contains(cause));
        QCOMPARE(tools.errors.contains("The key *** is wrong."_L1), manner == "crash"_L1);
        QCOMPARE(f->filesWith("s3cret"), {u"key"_s});
    }

    void aFaultInACallEndsTheServerAndTheNextCallStartsItAfresh_data()
    {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<QString>("cause");
        QTest::newRow("it dies") << "die"_ba << "exit code 3";
        QTest::newRow("it never answers") << "hang"_ba << "did not answer within";
        QTest::newRow("it sends 12 MB") << "huge"_ba << "sent too much";
        QTest::newRow("it never stops talking") << "flood"_ba << "sent too much";
    }
    void aFaultInACallEndsTheServerAndTheNextCallStartsItAfresh()
    {
        QFETCH(QByteArray, tool);
        QFETCH(QString, cause);
        f->addFaultyServer(u"junk"_s, {"echo", tool});
        f->home.set("mcp.odd.timeout_s", tool == "hang" ? "3" : "30");
        QVERIFY(f->home.startBrain());
        const QString first = f->resultOf(u"odd__echo"_s);
        QCOMPARE(f->resultOf(u"odd__echo"_s), first);

        const QString result = f->resultOf("odd__"_L1 + QLatin1StringView(tool));
        QVERIFY2(result.contains(cause) && result.endsWith("may have had its effect."_L1),
                 qPrintable(result));
        EVENTUALLY_EQUAL(f->processesLeft(), 0);
        const QString again = f->resultOf(u"odd__echo"_s);
        QVERIFY2(again.startsWith("done: pid"_L1) && again != first, qPrintable(again));
        QCOMPARE(f->home.status().attention, 0);
    }

    void sixMegabytesAreCutAndARequestOfTheServersIsRefused()
    {
        f->addFaultyServer(u"plain"_s, {"big", "ask"});
        f->home.set("mcp.odd.max_output_bytes", "100");
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->resultOf(u"odd__big"_s),
                 "done: "_L1 + QString(33, u'あ') + "\n[Cut at the limit of 100 bytes]"_L1);
        VERIFY_CONTAINS(f->resultOf(u"odd__ask"_s), "-32601"_L1);
    }

    void anAnswerAfterACancelGoesNowhereAndTheServerStays()
    {
        f->addFaultyServer(u"plain"_s, {"echo", "late"});
        QVERIFY(f->home.startBrain());
        const QString first = f->resultOf(u"odd__echo"_s);
        const auto asking = f->call(u"odd__late"_s);
        EVENTUALLY_EQUAL(heard("tools/call"), 2);
        asking->hangUp();
        EVENTUALLY_EQUAL(heard("notifications/cancelled"), 1);
        QCOMPARE(f->resultOf(u"odd__echo"_s), first);

        // With no call in flight, an abort leaves it its state.
        QVERIFY(f->control(ActionKind::Halt).status == 200 && f->control(ActionKind::Resume).status == 200);
        QCOMPARE(f->resultOf(u"odd__echo"_s), first);
    }

    void anAbortEndsAServerAtWorkAlsoOfAnEarlierGeneration()
    {
        f->addFaultyServer(u"plain"_s, {"hang"});
        QVERIFY(f->home.startBrain());
        const auto asking = f->call(u"odd__hang"_s);
        EVENTUALLY_EQUAL(heard("tools/call"), 1);
        QVERIFY(f->control(ActionKind::Reload).status == 200 && f->control(ActionKind::Halt).status == 200);
        QCOMPARE(asking->wait()["tool_calls"][0]["outcome"_L1].toString(), u"cancelled"_s);
        EVENTUALLY_EQUAL(f->processesLeft(), 0);
        QCOMPARE(f->home.cli({u"tools"_s}).exitCode, 0);
        QCOMPARE(heard("initialize\n"), 1);
    }

    void aReloadEndsAServerThatIgnoresItsClosedInput()
    {
        f->addFaultyServer(u"plain"_s, {"echo"});
        QVERIFY(f->home.startBrain() && f->resultOf(u"odd__echo"_s).startsWith("done"_L1)
                && f->processesLeft() > 0);
        QCOMPARE(f->control(ActionKind::Reload).status, 200);
        EVENTUALLY_EQUAL(f->processesLeft(), 0);
    }

    void nothingRunsThatIsNotGrantedAndOfferedAtThatMoment()
    {
        f->addFaultyServer(u"plain"_s, {"drop", "big"});
        f->addTool("odd__taken", "echo own");
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->ask(u"Hi"_s)->outcome(), u"400 invalid_field"_s);
        QVERIFY(f->resultOf(u"odd__echo"_s).startsWith("denied"_L1));
        QVERIFY(f->conclude(*f->call(u"odd__big"_s, "{}", true)).startsWith("dry_run"_L1));
        QCOMPARE(f->resultOf(u"odd__taken"_s), u"done: own"_s);
        QCOMPARE(heard("tools/call"), 0);

        const auto asking = f->call(u"odd__drop"_s);
        auto &next = f->nextChat();
        next.callTool(u"odd__big"_s, QJsonObject());
        next.finish();
        VERIFY_CONTAINS(f->conclude(*asking), "does not offer this tool now"_L1);
        QCOMPARE(heard("tools/call"), 1);

        const Finished tools = f->home.cli({u"tools"_s});
        VERIFY_CONTAINS(
            tools.output.simplified(),
            "odd__taken unusable Another tool has this name. odd__with.dot unusable A model takes only"_L1);
        VERIFY_CONTAINS(tools.errors, "does not offer what is granted: odd__big."_L1);
        QVERIFY(tools.exitCode == 1 && f->home.status().attention == 1);
        QCOMPARE(tools.output.count("odd__echo = "_L1), 1);
        QCOMPARE(get(f->home.brainUrl(toolsPath), f->home.token(Role::View)).status, 403);
    }

    void aServerThatHangsHoldsUpNoOtherAgent()
    {
        f->addFaultyServer(u"mute"_s, {"echo"});
        f->home.set("agents.plain.max_steps", "1");
        f->answerAllWith(u"Hello"_s);
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->processesLeft(), 0);
        const auto waiting = f->ask(u"Hi"_s, object("{'dry_run': false}"));
        EVENTUALLY_EQUAL(heard("initialize"), 1);
        QJsonObject other = f->inNewSession();
        other.insert("agent"_L1, u"plain"_s);
        QCOMPARE(f->ask(u"Hi"_s, other)->outcome(), u"end: Hello"_s);
        QCOMPARE(f->control(ActionKind::Halt).status, 200);
        QCOMPARE(waiting->outcome(), u"aborted: "_s);
    }
};

QTEST_GUILESS_MAIN(McpFaultsTest)
#include "tst_mcpfaults.moc"
