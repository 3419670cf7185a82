#include "assistants.h"
#include "pseudoterminal.h"
#include "uitesting.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// "mimamori chat" at a terminal.
class LineEditorTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedAssistant> assistant;
    std::optional<PseudoTerminal> terminal;

    [[nodiscard]] bool startChat()
    {
        return assistant->start() && terminal.emplace(assistant->home, QStringList{u"chat"_s}).shows(u"> "_s);
    }
    /// Answers the next request to the model, and waits for the prompt.
    [[nodiscard]] QString nextMessage()
    {
        if (!assistant->say(u"Noted."_s) || !terminal->shows(u"Noted."_s) || !terminal->shows(u"> "_s))
            return {};
        return assistant->lastChat().json.value("messages"_L1).toArray().last()["content"_L1].toString();
    }
    [[nodiscard]] bool isTerminalAsItWas() const
    {
        const termios mode = terminal->mode();
        return (mode.c_lflag & ICANON) && (mode.c_lflag & ECHO) && (mode.c_iflag & ICRNL)
               && !terminal->marksPastes();
    }

private Q_SLOTS:
    void init() { assistant.emplace().home.environment.insert(u"TERM"_s, u"xterm"_s); }
    void cleanup() { terminal.reset(); }

    void keysEditWholeCharactersAndRecallLines_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::newRow("in a UTF-8 locale") << u"C.UTF-8"_s;
        QTest::newRow("in none") << u"C"_s;
    }

    void keysEditWholeCharactersAndRecallLines()
    {
        QFETCH(QString, locale);
        assistant->home.environment.insert(u"LC_ALL"_s, locale);
        QVERIFY(startChat());
        terminal->type(u"今日は雨🌸\x7f\x1b[D大\x01"_s + u"café \r"_s);
        QVERIFY(terminal->shows(u"今日"_s));
        QCOMPARE(nextMessage(), u"café 今日は大雨"_s);
        terminal->type(u"second\r"_s);
        QCOMPARE(nextMessage(), u"second"_s);
        terminal->type(u"\x1b[A\x1b[Aです\r"_s);
        QCOMPARE(nextMessage(), u"café 今日は大雨です"_s);
    }

    void aLongLineArrivesWhole()
    {
        QVERIFY(startChat());
        const QString text = u"あいうえお"_s.repeated(300);
        terminal->type(text + u'\r');
        QCOMPARE(nextMessage(), text);
        terminal->type(u"\x1b[A!\r"_s);
        QCOMPARE(nextMessage(), QString(text + u'!'));
    }

    void aPasteIsPartOfOneMessage()
    {
        QVERIFY(startChat());
        terminal->type(u"Read: "_s);
        terminal->paste(u"one\r\n\ttwo\r\r三\n"_s);
        terminal->type(u"Well?\r"_s);
        QCOMPARE(nextMessage(), u"Read: one\n\ttwo\n\n三\nWell?"_s);
    }

    void aLongPasteDuringAnAnswerWaitsWhole()
    {
        QVERIFY(startChat());
        terminal->type(u"Hi\r"_s);
        QVERIFY(assistant->beginToSay(u"Wait"_s) && terminal->shows(u"Wait"_s));
        const QString text = u"あいうえお"_s.repeated(300) + u"\nend"_s;
        terminal->paste(text);
        terminal->type(u"\r"_s);
        EVENTUALLY(terminal->waitingBytes() > 4000);
        assistant->lastChat().finish();
        QCOMPARE(nextMessage(), text);
    }

    void whatWasTypedBeforeAnApprovalDoesNotAnswerIt()
    {
        QVERIFY(startChat());
        terminal->type(u"lights\r"_s);
        QVERIFY(assistant->beginToSay(u"Wait"_s) && terminal->shows(u"Wait"_s));
        terminal->type(u"y\r"_s);
        EVENTUALLY_EQUAL(terminal->waitingBytes(), 2);
        assistant->lastChat().callTool(u"lights"_s, QJsonObject());
        assistant->lastChat().finish();
        QVERIFY(terminal->shows(u"Approve? [y/N]"_s));
        terminal->type(u"no\r"_s);
        QVERIFY(!nextMessage().isEmpty());
        QCOMPARE(assistant->lightsSwitched(), 0);

        terminal->type(u"\x1b[A\r"_s);
        QCOMPARE(nextMessage(), u"lights"_s);
    }

    void aHalfTypedAnswerToACancelledApprovalIsDropped()
    {
        QVERIFY(startChat());
        terminal->type(u"lights\r"_s);
        QVERIFY(assistant->callLights() && terminal->shows(u"Approve? [y/N]"_s));
        terminal->type(u"y"_s);
        QVERIFY(terminal->shows(u"y"_s));
        terminal->type(u"\x03"_s);
        QVERIFY(terminal->shows(u"cut short"_s) && terminal->shows(u"> "_s));
        terminal->type(u"hello\r"_s);
        QCOMPARE(nextMessage(), u"hello"_s);
    }

    void everyEndingLeavesTheTerminalAsItWas_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("Ctrl+C") << u"\x03"_s;
        QTest::newRow("Ctrl+D on an empty line") << u"\x15\x04"_s;
        QTest::newRow("an exit request, which comes with a heartbeat") << QString();
    }

    void everyEndingLeavesTheTerminalAsItWas()
    {
        QFETCH(QString, keys);
        const Installation &home = assistant->home;
        QVERIFY(startChat());
        terminal->type(u"書きかけ"_s);
        QVERIFY(terminal->shows(u"け"_s));
        QVERIFY(registerOnceSeen(home, u"terminal-chat"_s));
        if (keys.isEmpty())
            QCOMPARE(home.requestExit(processOf(home, u"terminal-chat"_s).id).status, 200);
        else
            terminal->type(keys);
        QCOMPARE(terminal->program().waitForExit(), 0);
        EVENTUALLY(isTerminalAsItWas());
        QCOMPARE(endingOfTarget(home), u"goodbye 0"_s);
    }

    void theTerminalIsTakenBackAfterAShellHasHadIt()
    {
        QVERIFY(startChat());
        termios shells = terminal->mode();
        shells.c_lflag |= ICANON | ECHO;
        terminal->program().sendSignal(SIGSTOP);
        terminal->setMode(shells);
        terminal->program().sendSignal(SIGCONT);
        EVENTUALLY((terminal->mode().c_lflag & (ICANON | ECHO)) == 0);
    }
};

QTEST_GUILESS_MAIN(LineEditorTest)
#include "tst_lineeditor.moc"
