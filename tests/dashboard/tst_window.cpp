#include "dashboard/operator.h"
#include "model/language.h"
#include "support/fakeollama.h"
#include "support/ollama.h"
#include "support/scriptedserver.h"

#include <QClipboard>
#include <QDir>
#include <QScopeGuard>
#include <QScrollBar>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;
using enum UiColumns::Column;

/// What the window shows of UIs, models and the Brain, and what it does to them.
class WindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { keepAwayFromTheDesktop(); }

private Q_SLOTS:
    void registersReplacesAndUnregisters()
    {
        Installation home;
        QVERIFY(home.startBrain());
        const Operator user(home);
        EVENTUALLY(user.sees(u"mimamori run --kind"_s));

        const Heartbeat first = heartbeatOf(u"voice"_s, u"old-pc"_s);
        home.send(first);
        EVENTUALLY(user.unregistered.isVisible());
        user.click(ActionKind::Register);
        EVENTUALLY_EQUAL(user.cell(0, State), u"Running"_s);
        QVERIFY(!user.unregistered.isVisible());

        home.send(Goodbye{first.processId, 139});
        EVENTUALLY(user.sees(u"1 UI needs attention"_s));
        VERIFY_CONTAINS(user.cell(0, Notes), "139"_L1);
        home.send(heartbeatOf(u"voice"_s, u"new-pc"_s));
        EVENTUALLY(user.unregistered.isVisible());
        user.click(ActionKind::Replace);
        EVENTUALLY(user.sees(u"voice/default@old-pc will no longer be a target"_s));
        QVERIFY(user.click("confirm"));
        EVENTUALLY_EQUAL(user.cell(0, Host), u"new-pc"_s);

        QVERIFY(user.chooseFor(user.target(0), u"Unregister"_s) && user.click("cancel"));
        QVERIFY(user.chooseFor(user.target(0), u"Unregister"_s) && user.click("confirm"));
        EVENTUALLY_EQUAL(user.targets.totalCount(), 0);
        QCOMPARE(home.audited().filter(u"targets.remove"_s).size(), 1);
    }

    void asksOneProcessOfATargetToExit()
    {
        Installation home;
        QVERIFY(home.startBrain());
        addTarget(home, u"voice"_s);
        home.send(heartbeatOf(u"voice"_s));
        const Operator user(home);
        EVENTUALLY_EQUAL(user.cell(0, Notes), u"Duplicate"_s);
        QCoreApplication::processEvents();
        QTest::mouseClick(user.targets.viewport(), Qt::LeftButton, {}, {12, 12});
        QVERIFY(user.targets.isExpanded(user.target(0)));

        const QModelIndex second = user.targets.model()->index(1, Kind, user.target(0));
        const QString shortId = second.data().toString();
        QVERIFY(user.chooseFor(second, u"Request exit"_s) && user.click("confirm"));
        EVENTUALLY(user.cell(0, Notes).contains("Exit requested"_L1));
        for (const ProcessStatus &process : home.processes(u"voice"_s))
            QCOMPARE(process.exitRequestedAt.has_value(), toString(process.id).startsWith(shortId));
    }

    void anUpdateKeepsSelectionAndScrollPosition()
    {
        Installation home;
        QVERIFY(home.startBrain());
        for (int number = 10; number < 30; ++number)
            addTarget(home, u"ui-%1"_s.arg(number));
        const Operator user(home);
        EVENTUALLY(user.targets.verticalScrollBar()->maximum() > 100);
        user.targets.setCurrentIndex(user.target(5));
        user.targets.verticalScrollBar()->setValue(100);

        addTarget(home, u"ui-0"_s);
        EVENTUALLY_EQUAL(user.targets.totalCount(), 21);
        QCOMPARE(user.targets.verticalScrollBar()->value(), 100);
        QTest::keySequence(&user.targets, QKeySequence::Copy);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Running\tui-15\tdefault\tliving-pc"_L1);

        QTest::keyClicks(user.shown<QLineEdit>("filter"), u"ui-2"_s);
        QVERIFY(user.sees(u"10 of 21"_s));
        QTest::keyClicks(user.shown<QLineEdit>("filter"), u"x"_s);
        QVERIFY(user.sees(u"Nothing matches"_s));
    }

    void showsMarkupAsText()
    {
        Installation home;
        QVERIFY(home.startBrain());
        addTarget(home, u"<b>a&b</b>"_s, u"<img src=x>"_s);
        const Operator user(home);
        EVENTUALLY_EQUAL(user.cell(0, Kind), u"<b>a&b</b>"_s);
        QVERIFY(user.chooseFor(user.target(0), u"Unregister"_s));
        EVENTUALLY(user.sees(u"<b>a&b</b>/default@<img src=x>"_s));
        for (const QLabel *label : user.window.findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        VERIFY_CONTAINS(plainToolTip(u"<b>"_s), "&lt;b&gt;"_L1);
    }

    void acknowledgesAWarning()
    {
        Installation home;
        writeFile(home.path(u"registry.json"_s), "{");
        QVERIFY(home.startBrain());
        const Operator user(home);
        EVENTUALLY(user.sees(u"registry.json was lost"_s));
        QVERIFY(user.click("acknowledge"));
        EVENTUALLY(!user.sees(u"was lost"_s));
        QVERIFY(home.status().warnings.isEmpty());
    }

    void aHungBrainShowsNoRows()
    {
        Installation home;
        QVERIFY(home.startBrain());
        addTarget(home, u"voice"_s);
        const Operator user(home);
        EVENTUALLY_EQUAL(user.cell(0, State), u"Running"_s);
        home.brain->sendSignal(SIGSTOP);
        EVENTUALLY(user.sees(u"The Brain does not answer"_s));
        QVERIFY(!user.targets.isVisible());
        QCOMPARE(user.trayState(), TrayState::Unreachable);
        home.brain->sendSignal(SIGCONT);
        EVENTUALLY_EQUAL(user.cell(0, State), u"Running"_s);
    }

    void unloadsAModelWhileTheBrainIsDown()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        QVERIFY(ollama.start() && ollama.createModel(u"tiny"_s) && ollama.load(u"tiny"_s, -1));
        Installation home;
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        const Operator user(home);
        EVENTUALLY(user.sees(u"Never unloads by itself"_s));
        const auto offersUnload = [&] {
            return std::ranges::count(user.window.tray().contextMenu()->actions(), u"Unload tiny:latest"_s,
                                      &QAction::text)
                   == 1;
        };
        QVERIFY(offersUnload());
        QVERIFY(user.click("unload"));
        EVENTUALLY(user.sees(u"Not loaded"_s));
        QCOMPARE(ollama.loadedModelCount(), 0);
        EVENTUALLY(!offersUnload());
        ollama.stop();
        EVENTUALLY(user.sees(u"Ollama does not answer"_s));
    }

    void unloadsAtAnotherOllamaWhileTheMainOneIsDown()
    {
        FakeOllama fake;
        fake.loaded = QJsonArray{FakeOllama::model(u"big"_s, 1000, 1000, {})};
        Installation home;
        home.set("providers.gpu.url", '"' + fake.url().toEncoded() + '"');
        const Operator user(home);
        EVENTUALLY(user.sees(u"big (gpu)"_s) && user.sees(u"Ollama does not answer"_s));
        QVERIFY(user.click("unload"));
        EVENTUALLY_EQUAL(fake.unloadRequests, QStringList{u"big"_s});
    }

    // Both states pass too quickly in a real Brain.

    void offersStopInACrashLoopAndNamesTheHaltLevelStop()
    {
        Installation home;
        QVERIFY(home.startBrain());
        Overview overview{.service = {.state = ServiceState::Failed, .crashed = true, .retrying = true},
                          .status = Error{ErrorCode::BrainUnreachable, u"gone"_s},
                          .canOperate = true};
        ScriptedServer web([&](ScriptedCall &call) { call.reply(200, serialize(overview)); });
        home.set("client.web_url", '"' + web.url().toEncoded() + '"');
        const Operator user(home);
        EVENTUALLY(user.sees(u"Stopping it calls that off"_s));
        QVERIFY(user.shown<QPushButton>("stop") && user.shown<QPushButton>("stop")->isEnabled());
        QVERIFY(!user.shown<QPushButton>("start"));

        Status halted = home.status();
        halted.brain.halt = HaltLevel::Stop;
        overview = {.service = {ServiceState::Stopping}, .status = halted};
        EVENTUALLY(user.sees(u"The kill switch is at \"stop\""_s));
        VERIFY_CONTAINS(home.cli({u"status"_s}).output, "The kill switch is at \"stop\""_L1);
    }

    void showsAHaltButOffersNoButtonForIt()
    {
        Installation home;
        QVERIFY(home.startBrain());
        const Operator user(home);
        EVENTUALLY_EQUAL(user.trayState(), TrayState::NotReady);
        writeFile(home.path(u"HALT"_s), "pause");
        EVENTUALLY_EQUAL(user.trayState(), TrayState::Halted);
        QCOMPARE(user.shown<QLabel>("verdict")->text(), u"The Brain is halted"_s);
        QVERIFY(user.sees(u"Halted (pause)"_s) && user.sees(u"\"mimamori resume\" ends the halt"_s));
        VERIFY_CONTAINS(user.window.tray().toolTip(), "Halted (pause) until \"mimamori resume\""_L1);
        const QString status = home.cli({u"status"_s}).output;
        QVERIFY2(status.startsWith("The Brain is halted"_L1) && status.contains("at \"pause\""_L1),
                 qPrintable(status));

        writeFile(home.path(u"HALT"_s), "abort");
        EVENTUALLY(user.sees(u"Halted (abort)"_s));
        QVERIFY(QFile::remove(home.path(u"HALT"_s)));
        EVENTUALLY_EQUAL(user.trayState(), TrayState::NotReady);
    }

    void stopSaysHowManyAnswersAreInProgress()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        QVERIFY(ollama.start() && ollama.createModel(u"tiny"_s) && ollama.load(u"tiny"_s));
        Installation home;
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        QVERIFY(home.startBrain());
        const Operator user(home);
        EVENTUALLY_EQUAL(user.trayState(), TrayState::Ready);

        // Frozen, the answers last for as long as the test needs.
        ollama.signalModelProcesses(SIGSTOP);
        const auto thaw = qScopeGuard([&] { ollama.signalModelProcesses(SIGCONT); });
        const auto first = home.spawn(u"mimamori"_s, {u"ask"_s, u"hello"_s});
        const auto second = home.spawn(u"mimamori"_s, {u"ask"_s, u"hello"_s});
        EVENTUALLY(user.shown<QLabel>("Answering"));
        EVENTUALLY_EQUAL(user.shown<QLabel>("Answering")->text(), u"2"_s);
        EVENTUALLY_EQUAL(user.shown<QLabel>("Conversations")->text(), u"2"_s);
        QVERIFY(user.click("stop"));
        EVENTUALLY(user.sees(u"2 answers are in progress."_s));
        VERIFY_CONTAINS(home.cli({u"stop"_s, u"--dry-run"_s}).output, "2 answers are in progress."_L1);
        VERIFY_CONTAINS(home.cli({u"status"_s}).output.simplified(), "Conversations 2 Answering 2"_L1);
    }

    void aFailedStartIsExplainedInJapanese()
    {
        Installation server;
        QVERIFY(server.startWeb());
        server.set("brain.listn", "1");
        const Translation japanese(Language::Japanese);
        const Elsewhere home;
        const Operator user(home);
        QVERIFY(user.click("addConnection")
                && user.enter(server.webUrl().toString(), server.token(Role::Admin)));
        QVERIFY(user.click("start"));
        EVENTUALLY(user.sees(u"設定またはトークンに誤りがあります"_s));
        QVERIFY(user.sees(u"listn"_s));
    }

    void aStorageErrorNamesItsRemedyInJapanese()
    {
        Installation home;
        QVERIFY(QDir().mkdir(home.path(u"audit.jsonl"_s)) && home.startBrain());
        home.send(heartbeatOf(u"voice"_s));
        const Translation japanese(Language::Japanese);
        const Operator user(home);
        EVENTUALLY(user.unregistered.isVisible());
        user.click(ActionKind::Register);
        EVENTUALLY(user.sees(u"空き容量"_s));
        QVERIFY(user.sees(u"audit.jsonl"_s));
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
