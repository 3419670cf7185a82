#include "assistants.h"
#include "uitesting.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// ask, chat, halt, resume and reload.
class ConversationCommandsTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedAssistant> assistant;
    Installation *home = nullptr;

    Finished run(const QString &commandLine, const QByteArray &input = {}) const
    {
        return home->cli(QProcess::splitCommand(commandLine), input);
    }
    std::unique_ptr<ChildProcess> spawn(const QString &commandLine) const
    {
        return home->spawn(u"mimamori"_s, QProcess::splitCommand(commandLine));
    }
    QByteArray haltFile() const { return readFile(home->path(u"HALT"_s)).trimmed(); }

private Q_SLOTS:
    void init() { home = &assistant.emplace().home; }

    void askStreamsFromTheRealOllama()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        TinyAssistant tiny;
        QVERIFY(tiny.start());
        home = &tiny.home;
        const Finished streamed = run(u"ask --max-tokens 24 say hello"_s);
        QCOMPARE(streamed.output, u"Hello from tiny. こんにちは、世界🌸。\n"_s.repeated(2));
        VERIFY_CONTAINS(streamed.errors, u"cut short"_s);
        QCOMPARE(streamed.exitCode, 0);

        const auto reply = parseJsonObject(run(u"ask --max-tokens 12 --json"_s, "hello\n").output.toUtf8());
        VERIFY_OK(reply);
        QCOMPARE((*reply)["stop_reason"_L1].toString(), u"max_tokens"_s);
        QCOMPARE((*reply)["usage"_L1]["output_tokens"_L1].toInt(), 12);
    }

    void askPassesOnItsOptions()
    {
        assistant->ollama.vision = true;
        assistant->ollama.onChat = [](auto &chat) {
            chat.say(u"{}"_s);
            chat.finish();
        };
        home->set("agents.plain.system_prompt", "'Be plain.'");
        QVERIFY(assistant->start());
        const QString image = sourcePath(u"docs/images/page.png"_s);
        writeFile(home->path(u"schema.json"_s), "\xEF\xBB\xBF{\"type\": \"object\"}\r\n");
        QCOMPARE(run(u"ask --session 旅行 --agent plain"_s, "\xFF\xFEo\0n\0e\0"_ba).output, u"{}\n"_s);
        const Finished second =
            run(u"ask --session 旅行 --agent plain --image \"%1\" --schema \"%2\" two"_s.arg(
                image, home->path(u"schema.json"_s)));
        QCOMPARE(second.errors, QString());

        const QJsonObject request = assistant->lastChat().json;
        QCOMPARE(readList(request["messages"_L1],
                          [](const QJsonObject &each) { return each["content"_L1].toString(); }),
                 (QStringList{u"Be plain."_s, u"one"_s, u"{}"_s, u"two"_s}));
        QCOMPARE(request["messages"_L1][3]["images"_L1][0].toString().toLatin1(), readFile(image).toBase64());
        QCOMPARE(request["format"_L1]["type"_L1].toString(), u"object"_s);
    }

    void badUsageIsExplained_data()
    {
        QTest::addColumn<QString>("hint");
        QTest::newRow("ask") << u"Give a message"_s;
        QTest::newRow("ask --max-tokens 0 hi") << u"--max-tokens must"_s;
        QTest::newRow("ask --image missing.png hi") << u"no file \"missing.png\""_s;
        QTest::newRow("ask --image /dev/null hi") << u"not an image"_s;
        QTest::newRow("ask --schema {broken hi") << u"--schema must"_s;
        QTest::newRow("chat --session=") << u"--session must"_s;
        QTest::newRow("halt now") << u"pause, abort or stop"_s;
        QTest::newRow("halt pause --level stop") << u"one level"_s;
    }

    void badUsageIsExplained()
    {
        QFETCH(QString, hint);
        const Finished refused = run(QString::fromUtf8(QTest::currentDataTag()));
        VERIFY_CONTAINS(refused.errors, hint);
        QCOMPARE(refused.exitCode, 2);
    }

    void askEscapesTheModelsTextAndCancelsOnCtrlC()
    {
        QVERIFY(assistant->start());
        const auto ask = spawn(u"ask hi"_s);
        QVERIFY(assistant->beginToSay(u"a\x1b[2J\r\n\tb\u009b"_s));
        EVENTUALLY_EQUAL(ask->output(), u"a\\u001b[2J\n\tb\\u009b"_s);
        ask->sendSignal(SIGINT);
        QCOMPARE(ask->waitForExit(), 1);
        VERIFY_CONTAINS(ask->errors(), u"cut short"_s);
        EVENTUALLY(!assistant->lastChat().isOpen());
    }

    void askFailsInTheChosenLanguage()
    {
        QVERIFY(assistant->start());
        const Finished refused = run(u"--language ja ask --agent nobody --json hi"_s);
        VERIFY_CONTAINS(refused.errors, u"このエージェントはBrainにありません"_s);
        VERIFY_CONTAINS(refused.output, u"\"code\":\"unknown_agent\""_s);
        QCOMPARE(refused.exitCode, 1);
    }

    void askReadsPipedTextBesideAQuestionOnlyIfTold()
    {
        assistant->ollama.onChat = [](ScriptedOllama::Chat &chat) {
            chat.say(chat.json.value("messages"_L1).toArray().last()["content"_L1].toString());
            chat.finish();
        };
        QVERIFY(assistant->start());
        const Finished told = run(u"ask --stdin Sum up:"_s, "  一\n二\n");
        QCOMPARE(told.output, u"Sum up:\n\n  一\n二\n"_s);
        QCOMPARE(told.errors, QString());

        const Finished script =
            runToEnd(findTool(u"sh"_s), {u"-c"_s, u"\"$0\" ask Hi && cat"_s, programPath(u"mimamori"_s)},
                     home->environment, "for the script\n");
        QCOMPARE(script.output, u"Hi\nfor the script\n"_s);
        VERIFY_CONTAINS(script.errors, u"Use --stdin"_s);
        QCOMPARE(run(u"ask Hi"_s).errors, QString());
    }

    void askWithoutATerminalRefusesTools()
    {
        QVERIFY(assistant->start());
        const auto ask = spawn(u"ask lights"_s);
        ask->write("y\n");
        QVERIFY(assistant->callLights());
        QVERIFY(assistant->say(u"Sorry."_s));
        QCOMPARE(ask->waitForExit(), 0);
        VERIFY_CONTAINS(ask->errors(), u"The tool lights was not approved"_s);
        QCOMPARE(assistant->lightsSwitched(), 0);
    }

    void chatTakesMessagesAndApprovalsFromAPipe()
    {
        QVERIFY(assistant->start());
        const auto chat = spawn(u"chat"_s);
        chat->write("lights\r\ny\r\n\r\nagain\nthanks");
        chat->closeInput();
        QVERIFY(assistant->callLights() && assistant->say(u"On."_s));
        QVERIFY(assistant->callLights() && assistant->say(u"Sorry."_s));
        QVERIFY(assistant->say(u"Welcome."_s));
        QCOMPARE(chat->waitForExit(), 0);
        QCOMPARE(chat->output(), u"On.\nSorry.\nWelcome.\n"_s);
        QCOMPARE(assistant->lightsSwitched(), 1);
    }

    void chatOnATerminalIsAMonitoredUi()
    {
        REQUIRE(!pythonProgram().isEmpty(), "Python is not installed");
        QVERIFY(assistant->start());
        const QString relay =
            u"import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))"_s;
        const auto chat = spawnPython(*home, {u"-c"_s, relay, programPath(u"mimamori"_s), u"chat"_s});
        QVERIFY(registerOnceSeen(*home, u"terminal-chat"_s));

        chat->write("a story\n");
        QVERIFY(assistant->beginToSay(u"Once"_s));
        EVENTUALLY(chat->output().contains(u"Once"_s));
        chat->write("\x03");
        EVENTUALLY(chat->output().contains(u"cut short"_s));

        chat->write("lights\n");
        QVERIFY(assistant->callLights());
        EVENTUALLY(chat->output().contains(u"{\"room\":\"hall\"}\r\nApprove? [y/N]"_s));
        chat->write("y\n");
        QVERIFY(assistant->say(u"On."_s));
        EVENTUALLY(chat->output().contains(u"The tool lights ran."_s));
        QCOMPARE(assistant->lightsSwitched(), 1);

        chat->write("again\n");
        QVERIFY(assistant->beginToSay(u"Wait"_s));
        assistant->lastChat().callTool(u"lights"_s, QJsonObject{{u"room"_s, u"a\u200b\U000E0041"_s}});
        assistant->lastChat().finish();
        EVENTUALLY(chat->output().contains(u"a\\u200b\\udb40\\udc41\"}\r\nApprove? [y/N]"_s));
        chat->write("\n");
        QVERIFY(assistant->say(u"Sorry."_s));
        EVENTUALLY(chat->output().contains(u"was not approved"_s));

        QCOMPARE(home->requestExit(processOf(*home, u"terminal-chat"_s).id).status, 200);
        QCOMPARE(chat->waitForExit(), 0);
        QCOMPARE(endingOfTarget(*home), u"goodbye 0"_s);
    }

    void haltEndsAnAnswerUntilResume()
    {
        QVERIFY(assistant->start());
        const auto ask = spawn(u"ask hi"_s);
        QVERIFY(assistant->beginToSay(u"so far"_s));
        VERIFY_CONTAINS(run(u"halt --dry-run"_s).output, u"Dry run"_s);
        QVERIFY(!home->status().brain.halt);

        // The web view is not asked, whatever the settings say of it.
        home->environment.insert(u"MIMAMORI_URL"_s, home->webUrl().toString());
        VERIFY_CONTAINS(run(u"halt"_s).output, u"\"abort\""_s);
        QCOMPARE(ask->waitForExit(), 1);
        VERIFY_CONTAINS(run(u"ask hi"_s).errors, u"mimamori resume"_s);
        VERIFY_CONTAINS(run(u"resume"_s).output, u"takes questions again"_s);
        VERIFY_CONTAINS(run(u"resume"_s).output, u"not halted"_s);
    }

    void haltFallsBackOnTheFileWhenTheBrainIsFrozen()
    {
        QVERIFY(assistant->start());
        home->environment.insert(u"BRAIN_URL"_s, home->brainUrl().toString());
        home->environment.insert(u"MIMAMORI_URL"_s, home->webUrl().toString());
        home->brain->sendSignal(SIGSTOP);
        QCOMPARE(run(u"halt --level pause"_s).exitCode, 0);
        QCOMPARE(haltFile(), "pause");
        QCOMPARE(home->audited(), QStringList{u"admin control.halt accepted"_s});
        home->brain->sendSignal(SIGCONT);
        EVENTUALLY(home->status().brain.halt == HaltLevel::Pause);
    }

    void aStaleRequestDoesNotWeakenALaterHalt()
    {
        QVERIFY(assistant->start());
        home->brain->sendSignal(SIGSTOP);
        QCOMPARE(run(u"halt pause"_s).exitCode, 0);
        writeFile(home->path(u"HALT"_s), "ABORT");
        home->brain->sendSignal(SIGCONT);
        EVENTUALLY(home->audited().contains(u"admin control.halt failed"_s));
        QCOMPARE(home->status().brain.halt, HaltLevel::Abort);
        QCOMPARE(run(u"halt pause"_s).exitCode, 0);
        QCOMPARE(haltFile(), "pause");
    }

    void haltAndResumeWorkWithoutABrain()
    {
        QCOMPARE(run(u"halt --dry-run"_s).exitCode, 0);
        QCOMPARE(haltFile(), "");
        QCOMPARE(run(u"halt"_s).exitCode, 0);
        VERIFY_CONTAINS(run(u"halt abort"_s).output, u"halted already"_s);
        QCOMPARE(run(u"resume --dry-run"_s).exitCode, 0);
        QCOMPARE(haltFile(), "abort");
        QCOMPARE(run(u"resume"_s).exitCode, 0);
        QVERIFY(!QFile::exists(home->path(u"HALT"_s)));
        QCOMPARE(home->audited().constLast(), u"admin control.resume accepted"_s);
        QCOMPARE(run(u"reload"_s).exitCode, 1);
    }

    void neitherBadSettingsNorABrokenAuditLogPreventAHalt()
    {
        QVERIFY(assistant->start());
        home->brain->kill();
        home->set("brain.mistyped", "1");
        QVERIFY(QDir().mkdir(home->path(u"audit.jsonl"_s)));
        QCOMPARE(run(u"halt"_s).exitCode, 0);
        QCOMPARE(haltFile(), "abort");
    }

    void aHaltIsNeverClaimedForABrainThatItDidNotReach()
    {
        QVERIFY(assistant->start());
        Installation connected;
        connected.environment.insert(u"BRAIN_ADMIN_TOKEN"_s, QString::fromUtf8(home->token(Role::Admin)));
        connected.environment.insert(u"MIMAMORI_URL"_s, home->webUrl().toString());
        QCOMPARE(connected.cli({u"halt"_s}).exitCode, 1);

        connected.set("client.brain_url", '"' + home->brainUrl().toEncoded() + '"');
        connected.set("brain.mistyped", "1");
        QCOMPARE(connected.cli({u"halt"_s}).exitCode, 0);
        QCOMPARE(haltFile(), "abort");
        QCOMPARE(connected.cli({u"resume"_s}).exitCode, 0);

        home->environment.insert(u"BRAIN_URL"_s, connected.brainUrl().toString());
        QCOMPARE(run(u"halt"_s).exitCode, 1);
        QCOMPARE(haltFile() + readFile(connected.path(u"HALT"_s)), "");
    }

    void askSaysWhatAFailedOrCutAnswerLeavesBehind()
    {
        home->set("agents.default.tools.memory_save", "'allow'");
        QVERIFY(assistant->start());
        assistant->ollama.onChat = [this](auto &chat) {
            if (assistant->ollama.chats.size() == 2)
                return chat.refuse(500, u"out of memory"_s);
            if (assistant->ollama.chats.size() == 1)
                chat.callTool(u"memory_save"_s, QJsonObject{{u"text"_s, u"note"_s}});
            else
                chat.say(u"{"_s);
            chat.finish(assistant->ollama.chats.size() == 3 ? u"length"_s : u"stop"_s);
        };
        VERIFY_CONTAINS(
            run(u"--language ja ask hi"_s).errors,
            u"実行済みです。もう一度質問すると、同じ操作が繰り返されることがあります：memory_save"_s);
        QCOMPARE(run(u"ask --schema {} hi"_s).exitCode, 1);
        const auto full = home->spawn(
            findTool(u"sh"_s), {u"-c"_s, u"\"$0\" ask --json hi > /dev/full"_s, programPath(u"mimamori"_s)});
        QCOMPARE(full->waitForExit(), 1);
        VERIFY_CONTAINS(full->errors(), u"could not be written"_s);
    }

    void theFileTakesTheAdminTokenAndTheBrainsOwnHost()
    {
        const QByteArray admin = home->token(Role::Admin);
        QVERIFY(QFile::remove(home->path(u"tokens/admin"_s)));
        QCOMPARE(run(u"halt"_s).exitCode, 1);
        QCOMPARE(home->audited(), QStringList{u"view control.halt denied"_s});

        writeFile(home->path(u"tokens/admin"_s), admin);
        home->environment.insert(u"BRAIN_URL"_s, home->webUrl().toString());
        QCOMPARE(run(u"halt"_s).exitCode, 1);
        home->environment.remove(u"BRAIN_URL"_s);
        home->set("client.brain_url", '"' + home->webUrl().toEncoded() + '"');
        QCOMPARE(run(u"halt"_s).exitCode, 1);
        QCOMPARE(haltFile(), "");
    }

    void reloadTakesUpNewSettings()
    {
        QVERIFY(assistant->start());
        home->set("agents.second.system_prompt", "'Be brief.'");
        VERIFY_CONTAINS(run(u"reload --dry-run"_s).output, u"Dry run"_s);
        VERIFY_CONTAINS(run(u"ask --agent second hi"_s).errors, u"no such agent"_s);
        VERIFY_CONTAINS(run(u"reload"_s).output, u"Reloaded"_s);
        const auto ask = spawn(u"ask --agent second hi"_s);
        QVERIFY(assistant->say(u"Hi."_s));
        QCOMPARE(ask->waitForExit(), 0);

        home->set("agents.second.mistyped", "1");
        const Finished refused = run(u"reload"_s);
        VERIFY_CONTAINS(refused.errors, u"mistyped"_s);
        QCOMPARE(refused.exitCode, 2);
    }
};

QTEST_GUILESS_MAIN(ConversationCommandsTest)
#include "tst_conversationcommands.moc"
