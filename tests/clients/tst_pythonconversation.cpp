#include "uiclient/assistants.h"
#include "uiclient/cannedserver.h"
#include "uiclient/uitesting.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// What only the Python client has. tst_clientscenarios.cpp has the rest.
class PythonConversationTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ChildProcess> startScript(const QString &script, const QString &argument = {}) const
    {
        const QString prelude = u"import asyncio, sys\nfrom mimamori_conversation import *\n"_s;
        return spawnPython(assistant->home, {u"-c"_s, prelude + script, argument});
    }

    std::unique_ptr<ScriptedAssistant> assistant;

private Q_SLOTS:
    void initTestCase() { REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed"); }
    void init() { assistant = std::make_unique<ScriptedAssistant>(); }
    void cleanup() { assistant.reset(); }

    void sentencesAreTheSameInAnyPieces_data()
    {
        QTest::addColumn<QString>("text"); // With | after each sentence.
        QTest::newRow("English") << u"Hello there.| Is it you?!| It is|"_s;
        QTest::newRow("a full stop that ends nothing")
            << u"Dr. J. Smith paid 3.50 at example.org, e.g. by card.| So did I.| It was 20°C.| Fine.|"_s;
        QTest::newRow("quotes") << u"'Stop!' he said.| 'Why?'| Well... nobody knew.|"_s;
        QTest::newRow("a list") << u"Steps:|\n1. Boil water.|\n2. Wait|\n"_s;
        QTest::newRow("Japanese") << u"こんにちは。|元気ですか！？|気温は３．５度です!|はい|"_s;
        QTest::newRow("Japanese quotes")
            << u"「晴れ。暑い！」と言った。|「本当？」|彼は（たぶん。）を足した。|"_s;
        QTest::newRow("a bracket that is never closed") << u"「あ。い|\nう。|え。|"_s;
    }

    void sentencesAreTheSameInAnyPieces()
    {
        QFETCH(QString, text);
        const auto script = startScript(u"for pieces in ([sys.argv[1]], sys.argv[1]):\n"
                                        "    print(*sentences(pieces), sep='|', end='|\\n')"_s,
                                        QString(text).remove(u'|'));
        QCOMPARE(script->waitForExit(), 0);
        const QString expected = text.remove(u'\n').replace("| "_L1, "|"_L1) + u'\n';
        QCOMPARE(script->output(), expected.repeated(2));
    }

    void readingOnlyTheTextDeclinesAnApproval_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("plain") << u"print(*Conversation().ask('Lights!').sentences())"_s;
        QTest::newRow("asyncio")
            << u"async def main():\n"
               "    print(*[s async for s in AsyncConversation().ask('Lights!').sentences()])\n"
               "asyncio.run(main())"_s;
    }

    void readingOnlyTheTextDeclinesAnApproval()
    {
        QFETCH(QString, code);
        QVERIFY(assistant->start());
        const auto script = startScript(code);
        QVERIFY(assistant->callLights());
        QVERIFY(assistant->say(u"I may not.\n---\nSorry"_s));
        QCOMPARE(script->waitForExit(), 0);
        QCOMPARE(script->output(), u"I may not. Sorry\n"_s);
        QCOMPARE(assistant->lightsSwitched(), 0);
    }

    void noSentenceFollowsACancellation()
    {
        QVERIFY(assistant->start());
        const auto script = startScript(u"reply = Conversation().ask('Count.')\n"
                                        "for sentence in reply.sentences(): print(sentence); reply.cancel()\n"
                                        "print(reply.answer.stop_reason)"_s);
        QVERIFY(assistant->beginToSay(u"One. Two. Thr"_s));
        QCOMPARE(script->waitForExit(), 0);
        QCOMPARE(script->output(), u"One.\naborted\n"_s);
    }

    void givingUpCancelsEvenALingeringAnswer_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("leaving the block") << u"with Conversation().ask('Hi', linger=600): input()"_s;
        QTest::newRow("cancelling the task")
            << u"async def main():\n"
               "    task = asyncio.create_task(AsyncConversation().ask('Hi', linger=600).wait())\n"
               "    await asyncio.to_thread(input); task.cancel()\n"
               "asyncio.run(main())"_s;
    }

    void givingUpCancelsEvenALingeringAnswer()
    {
        QFETCH(QString, code);
        QVERIFY(assistant->start());
        const auto script = startScript(code);
        QVERIFY(assistant->beginToSay(u"Well"_s));
        script->write("\n");
        EVENTUALLY(!assistant->lastChat().isOpen());
        QCOMPARE(script->waitForExit(), 0);
        QCOMPARE(script->errors(), QString());
    }

    void aCancellationNeedsNoLivingBrain()
    {
        QVERIFY(assistant->start());
        const auto script = startScript(u"reply = Conversation().ask('Hi'); input(); reply.cancel()\n"
                                        "print(reply.wait().stop_reason)"_s);
        QVERIFY(assistant->nextChat());
        assistant->home.brain->sendSignal(SIGSTOP);
        const auto thaw = qScopeGuard([this] { assistant->home.brain->sendSignal(SIGCONT); });
        script->write("\n");
        QCOMPARE(script->waitForExit(), 0);
        QCOMPARE(script->output(), u"aborted\n"_s);
    }

    void itListsTheAgents()
    {
        QVERIFY(assistant->start());
        const auto script = startScript(u"for a in Conversation().list_agents(): print(a.name, *a.tools)"_s);
        QCOMPARE(script->waitForExit(), 0);
        QCOMPARE(script->output(), u"default lights\n"_s);
    }

    void badInputGetsAClearError_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("error");
        QTest::newRow("a session") << u"Conversation('trip')"_s << u"must be a UUID"_s;
        QTest::newRow("an address") << u"Conversation(brain_url='ftp://')"_s
                                    << u"not the address of a Brain"_s;
        QTest::newRow("a home") << u"Conversation(home='/nonexistent')"_s << u"no conversation token"_s;
        QTest::newRow("a path for an image")
            << u"Conversation().ask('', images=['a.png'])"_s << u"must be an Image"_s;
        QTest::newRow("no image") << u"Image.from_file(asyncio.__file__)"_s << u"is not a PNG"_s;
        QTest::newRow("a word for a verdict")
            << u"Conversation().answer_approval('1', 'no')"_s << u"True or False"_s;
        QTest::newRow("a stranger's answer")
            << u"Conversation(brain_url=sys.argv[1]).ask('Hi').wait()"_s << u"not as a Brain does"_s;
        QTest::newRow("a stranger's history")
            << u"Conversation(brain_url=sys.argv[1]).read_history()"_s << u"not as a Brain does"_s;
    }

    void badInputGetsAClearError()
    {
        QFETCH(QString, code);
        QFETCH(QString, error);
        const CannedServer stranger(200, "{}");
        const auto script = startScript(code, stranger.url());
        QCOMPARE(script->waitForExit(), 1);
        VERIFY_CONTAINS(script->errors().trimmed().section(u'\n', -1), error);
    }

    void theOneFileStillWorksAlone()
    {
        const Installation &home = assistant->home;
        writeFile(home.path(u"mimamori_uiclient.py"_s),
                  readFile(sourcePath(u"uiclient/python/mimamori_uiclient.py"_s)));
        writeFile(home.path(u"ui.py"_s), "from mimamori_uiclient import *\n"
                                         "with UiClient('alone', policy='multi'): print('started')\n"
                                         "from mimamori_uiclient import Conversation\n");
        const Finished ui = runToEnd(pythonProgram(), {u"-S"_s, home.path(u"ui.py"_s)}, home.environment);
        QCOMPARE(ui.output, u"started\n"_s);
        VERIFY_CONTAINS(ui.errors, "Conversation needs the folder mimamori_conversation"_L1);
    }
};

QTEST_GUILESS_MAIN(PythonConversationTest)
#include "tst_pythonconversation.moc"
