#include "chatwindow.h"
#include "parts.h"
#include "uiclient/assistants.h"
#include "uiclient/uitesting.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTranslator>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// The example, put together as its main() does, and used as a person uses it.
struct Chat
{
    explicit Chat(const Installation &home)
        : conversation({.home = home.path()})
    {
        if (const auto error =
                client.start({.kind = uniqueKind(u"chat"_s), .interval = 1s, .home = home.path()}))
            qFatal("%s", qPrintable(error->message));
        window.show();
    }

    [[nodiscard]] Composer *composer() const { return window.findChild<Composer *>(); }
    void send(const QString &message) const
    {
        composer()->setPlainText(message);
        QTest::keyClick(composer(), Qt::Key_Return);
    }
    /// Of all that is shown under this name, a line each.
    [[nodiscard]] QString text(const char *name) const
    {
        QStringList texts;
        for (const auto blocks = window.findChildren<TextBlock *>(QString::fromUtf8(name));
             TextBlock * block : blocks) {
            if (block->isVisible())
                texts << block->toPlainText();
        }
        return texts.join(u'\n');
    }
    /// Null unless it is shown.
    [[nodiscard]] QPushButton *button(const char *name) const
    {
        const auto buttons = window.findChildren<QPushButton *>(QString::fromUtf8(name));
        return !buttons.isEmpty() && buttons.last()->isVisible() ? buttons.last() : nullptr;
    }
    [[nodiscard]] bool click(const char *name) const
    {
        if (!waitUntil([&] { return button(name); }))
            return false;
        QTest::mouseClick(button(name), Qt::LeftButton);
        return true;
    }

    UiClient client;
    Conversation conversation;
    ChatWindow window{client, conversation};
};

} // namespace

class ChatWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private Q_SLOTS:
    void anAnswerFromTheRealOllamaSurvivesAnUnloadAndAStop()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        TinyAssistant tiny;
        QVERIFY(tiny.start());
        const Chat chat(tiny.home);
        chat.send(u"Hello"_s);
        QVERIFY(tiny.holdAnswerOnce([&] { return chat.text("answer").startsWith("Hello from tiny."_L1); }));
        QCOMPARE(tiny.home.status().conversations.inFlight, 1);

        QCOMPARE(tiny.home.cli({u"unload"_s, u"tiny"_s}).exitCode, 0);
        tiny.home.brain->sendSignal(SIGTERM);
        EVENTUALLY_EQUAL(chat.text("banner"), u"The Brain is stopping."_s);
        QVERIFY(chat.button("stop"));

        tiny.releaseAnswer();
        EVENTUALLY(chat.button("send"));
        QCOMPARE(chat.text("answer"), TinyAssistant::wholeAnswer());
        EVENTUALLY(chat.text("warning").contains(u"the limit of its length"_s));
        QCOMPARE(tiny.home.brain->waitForExit(), 0);
        EVENTUALLY_EQUAL(tiny.ollama.loadedModelCount(), 0);
        EVENTUALLY_EQUAL(chat.text("banner"), u"The Brain cannot be reached."_s);
        QVERIFY(tiny.home.startBrain());
        EVENTUALLY_EQUAL(chat.text("banner"), QString());
    }

    void anAnswerWithNoTextIsSaidToBeSo()
    {
        ScriptedAssistant assistant;
        assistant.ollama.onChat = [](ScriptedOllama::Chat &chat) { chat.finish(); };
        QVERIFY(assistant.start());
        const Chat chat(assistant.home);
        chat.send(u"Hi"_s);
        EVENTUALLY_EQUAL(chat.text("warning"), u"The model's answer has no text."_s);
    }

    void textIsPlainAndAnAnswerCutShortIsMarked()
    {
        ScriptedAssistant assistant;
        QVERIFY(assistant.start());
        const Chat chat(assistant.home);
        const QString markup = u"<img src=x onerror=alert(1)> <b>&amp;"_s;
        chat.send(markup);
        QVERIFY(assistant.beginToSay(markup));
        EVENTUALLY_EQUAL(chat.text("answer"), markup);
        QCOMPARE(chat.text("question"), markup);
        QVERIFY(chat.click("stop"));
        EVENTUALLY_EQUAL(chat.text("warning"), u"Cut short: the answer was stopped."_s);

        QVERIFY(chat.click("clear"));
        EVENTUALLY_EQUAL(chat.text("answer"), QString());
        QCOMPARE(assistant.home.status().conversations.sessions, 0);
    }

    void aToolRunsOnlyIfApprovedAndNotInADryRun()
    {
        ScriptedAssistant assistant;
        QVERIFY(assistant.start());
        const Chat chat(assistant.home);
        for (const auto &[choice, isDryRun, outcome] : {std::tuple("refuse", false, u"did not run."_s),
                                                        std::tuple("approve", false, u"“lights” ran."_s),
                                                        std::tuple("approve", true, u"would have run."_s)}) {
            chat.window.findChild<QCheckBox *>()->setChecked(isDryRun);
            chat.send(u"Lights on, please."_s);
            QVERIFY(assistant.callLights(u"hall"_s, u"One moment."_s) && chat.click(choice)
                    && assistant.say(u"Very well."_s));
            QVERIFY(waitUntil([&chat, expected = outcome] { return chat.text("note").endsWith(expected); }));
        }
        VERIFY_CONTAINS(chat.text("answer"), u"One moment.\nVery well."_s);
        VERIFY_CONTAINS(chat.text("input"), u"{\"room\":\"hall\"}"_s);
        EVENTUALLY_EQUAL(chat.text("verdict"), u"You refused.\nYou approved.\nYou approved."_s);
        QCOMPARE(assistant.lightsSwitched(), 1);
    }

    void theModelsQuestionTakesAChoiceOwnWordsOrNoAnswer()
    {
        ScriptedAssistant assistant;
        assistant.home.set("agents.default.tools.ask_user", "'allow'");
        QVERIFY(assistant.start());
        const Chat chat(assistant.home);
        chat.send(u"Lights on, please."_s);
        QVERIFY(assistant.askUser() && chat.click("choice") && assistant.askUser());
        EVENTUALLY(chat.button("respond"));
        QLineEdit *field = chat.window.findChildren<QLineEdit *>().last();
        QTest::keyClicks(field, u"attic"_s);
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(assistant.askUser() && chat.click("skip") && assistant.say(u"Very well."_s));
        EVENTUALLY_EQUAL(chat.text("verdict"),
                         u"You answered: 台所\nYou answered: attic\nYou gave no answer."_s);
        VERIFY_CONTAINS(QString::fromUtf8(assistant.lastChat().body), u"The user answered: attic"_s);
    }

    void anInputMethodsEnterSendsNothing()
    {
        const Installation home;
        const Chat chat(home);
        QTest::keyClicks(chat.composer(), u"a"_s);
        QInputMethodEvent composing(u"きょう"_s, {});
        QCoreApplication::sendEvent(chat.composer(), &composing);
        QTest::keyClick(chat.composer(), Qt::Key_Return);
        QCOMPARE(chat.text("question"), QString());

        QInputMethodEvent converted;
        converted.setCommitString(u"今日"_s);
        QCoreApplication::sendEvent(chat.composer(), &converted);
        QTest::keyClick(chat.composer(), Qt::Key_Return);
        EVENTUALLY_EQUAL(chat.text("question"), u"a今日"_s);
        EVENTUALLY_EQUAL(chat.text("warning"), u"No answer. The Brain cannot be reached."_s);
        QCOMPARE(chat.composer()->toPlainText(), u"a今日"_s);
    }

    void aHaltShowsInJapanese()
    {
        QTranslator japanese;
        QVERIFY(japanese.load(u":/chat/chat_ja.qm"_s) && QCoreApplication::installTranslator(&japanese));
        ScriptedAssistant assistant;
        QVERIFY(assistant.start());
        const Chat chat(assistant.home);
        QCOMPARE(assistant.home.perform({.kind = ActionKind::Halt, .dryRun = false}).status, 200);
        EVENTUALLY(chat.text("banner").contains(u"緊急停止中"_s));
    }

    void theProgramIsAMonitoredUi()
    {
        Installation home;
        QVERIFY(home.startBrain());
        home.environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
        const auto program = home.spawn(u"mimamori-example-chat"_s);
        QVERIFY(registerOnceSeen(home, u"example-chat"_s));
        QCOMPARE(home.requestExit(processOf(home, u"example-chat"_s).id).status, 200);
        QCOMPARE(program->waitForExit(), 0);
        QCOMPARE(endingOfTarget(home), u"goodbye 0"_s);
    }
};

QTEST_MAIN(ChatWindowTest)
#include "tst_chatwindow.moc"
