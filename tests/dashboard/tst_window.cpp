#include "mainwindow.h"
#include "model/language.h"
#include "support/fakeollama.h"
#include "support/installation.h"
#include "support/ollama.h"
#include "support/scriptedserver.h"
#include "support/testing.h"
#include "table/uitable.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDirIterator>
#include <QLineEdit>
#include <QScopeGuard>
#include <QScrollBar>
#include <QSignalSpy>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;
using enum UiTableModel::Column;

namespace {

/// The window on an installation, as its operator sees and works it.
struct Operator
{
    MainWindow window;
    UiTable &targets = *window.findChild<UiTable *>(u"targets"_s);
    UiTable &unregistered = *window.findChild<UiTable *>(u"unregistered"_s);
    QAbstractItemModelTester targetsTester{targets.model()};
    QAbstractItemModelTester unregisteredTester{unregistered.model()};

    explicit Operator(const Installation &home)
        : window(HomePaths::fromEnvironment(home.environment), home.environment)
    {
        window.resize(1180, 760);
        window.show();
    }

    template <typename Widget>
    [[nodiscard]] Widget *shown(const char *name) const
    {
        const auto all = window.findChildren<Widget *>(QString::fromLatin1(name));
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    [[nodiscard]] bool sees(const QString &text) const
    {
        return std::ranges::any_of(window.findChildren<QLabel *>(), [&](const QLabel *label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    [[nodiscard]] bool click(const char *name) const
    {
        if (!waitUntil([&] { return shown<QPushButton>(name) && shown<QPushButton>(name)->isEnabled(); }))
            return false;
        QTest::mouseClick(shown<QPushButton>(name), Qt::LeftButton);
        return true;
    }

    void click(UiDelegate::Button button) const
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(unregistered.viewport(), Qt::LeftButton, {},
                          unregistered.buttonRect(button, unregistered.model()->index(0, 0)).center());
    }

    /// From the menu that is open.
    [[nodiscard]] static bool choose(const QString &start)
    {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        for (QAction *action : menu ? menu->actions() : QList<QAction *>()) {
            if (action->text().startsWith(start) && action->isEnabled()) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool chooseFor(const QModelIndex &row, const QString &start) const
    {
        targets.setCurrentIndex(row);
        QTest::keyClick(&targets, Qt::Key_Return);
        return choose(start);
    }

    /// In the connection dialog.
    [[nodiscard]] bool enter(const QString &address, const QByteArray &token) const
    {
        for (const auto &[name, text] :
             {std::pair("address", address), {"token", QString::fromLatin1(token)}}) {
            auto *field = shown<QLineEdit>(name);
            if (!field)
                return false;
            field->clear();
            QTest::keyClicks(field, text);
        }
        return click("save");
    }

    [[nodiscard]] QModelIndex target(int row, int column = State) const
    {
        return targets.model()->index(row, column);
    }
    [[nodiscard]] QString cell(int row, int column) const { return target(row, column).data().toString(); }
    [[nodiscard]] TrayState trayState() const { return Tray::stateOf(window.feed()); }
};

/// A computer on which Mimamori has never run.
struct Elsewhere : Installation
{
    Elsewhere() { environment.insert(homeVariable, path(u"fresh"_s)); }
};

Heartbeat addTarget(const Installation &home, const QString &kind, const QString &host = u"living-pc"_s)
{
    const Heartbeat heartbeat = heartbeatOf(kind, host);
    home.send(heartbeat);
    home.registerTarget(heartbeat.key);
    return heartbeat;
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Keeps the tests away from the developer's own keychain and tray.
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    }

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
        user.click(UiDelegate::Button::Register);
        EVENTUALLY_EQUAL(user.cell(0, State), u"Running"_s);
        QVERIFY(!user.unregistered.isVisible());

        home.send(Goodbye{first.processId, 139});
        EVENTUALLY(user.sees(u"1 needs attention"_s));
        VERIFY_CONTAINS(user.cell(0, Notes), "139"_L1);
        home.send(heartbeatOf(u"voice"_s, u"new-pc"_s));
        EVENTUALLY(user.unregistered.isVisible());
        user.click(UiDelegate::Button::Replace);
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
        EVENTUALLY_EQUAL(user.cell(0, Notes), u"duplicate"_s);
        QCoreApplication::processEvents();
        QTest::mouseClick(user.targets.viewport(), Qt::LeftButton, {}, {12, 12});
        QVERIFY(user.targets.isExpanded(user.target(0)));

        const QModelIndex second = user.targets.model()->index(1, Kind, user.target(0));
        const QString shortId = second.data().toString();
        QVERIFY(user.chooseFor(second, u"Request exit"_s) && user.click("confirm"));
        EVENTUALLY(user.cell(0, Notes).contains("exit requested"_L1));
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
        EVENTUALLY(user.sees(u"registry.json was damaged"_s));
        QVERIFY(user.click("acknowledge"));
        EVENTUALLY(!user.sees(u"was damaged"_s));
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
        EVENTUALLY(user.sees(u"unloads: never"_s));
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
        EVENTUALLY_EQUAL(user.shown<QLabel>("answers")->text(), u"2"_s);
        EVENTUALLY_EQUAL(user.shown<QLabel>("sessions")->text(), u"2"_s);
        QVERIFY(user.click("stop"));
        EVENTUALLY(user.sees(u"2 answers are in progress."_s));
        VERIFY_CONTAINS(home.cli({u"stop"_s, u"--dry-run"_s}).output, "2 answers are in progress."_L1);
        VERIFY_CONTAINS(home.cli({u"status"_s}).output, "Conversations: 2. Answers in progress: 2."_L1);
    }

    void aFirstRunSetsItselfUp()
    {
        Elsewhere home;
        // Else it would ask at the default address, where the developer's own Brain may be.
        home.environment.insert(u"BRAIN_URL"_s, home.brainUrl().toString());
        const Operator user(home);
        QVERIFY(user.click("setUp"));
        QVERIFY(QFile::exists(home.path(u"fresh/tokens/admin"_s)));
        QVERIFY(!user.sees(u"Welcome"_s));
        EVENTUALLY(user.window.feed().isCurrent());
    }

    void explainsBadSettingsUntilTheyAreMended()
    {
        Installation home;
        QVERIFY(home.startBrain());
        home.set("brain.drain_s", "\"soon\"");
        const Operator user(home);
        QVERIFY(user.sees(u"drain_s"_s));
        home.set("brain.drain_s", "1");
        EVENTUALLY(user.window.feed().isCurrent());
    }

    void editedSettingsDoNotInterruptARunningWindow()
    {
        const FakeOllama fake;
        Installation home;
        home.environment.insert(u"OLLAMA_HOST"_s, fake.url().authority());
        QVERIFY(home.startBrain());
        const Operator user(home);
        EVENTUALLY(user.window.feed().isCurrent());
        const QSignalSpy interruptions(&user.window.feed(), &Feed::sourceChanged);

        home.set("brain.drain_s", "\"soon\"");
        EVENTUALLY(user.sees(u"drain_s"_s));
        QVERIFY(user.window.feed().status());

        home.set("brain.drain_s", "1");
        home.set("agents.default.model", "\"newcomer\"");
        const QSignalSpy reads(&user.window.feed(), &Feed::changed);
        // By then the switcher too has looked at the file.
        EVENTUALLY(user.sees(u"newcomer"_s) && reads.size() > 3);
        QCOMPARE(interruptions.size(), 0);
    }

    void aConnectedHostOffersNoBrainOfItsOwn()
    {
        Installation server;
        QVERIFY(server.startBrain());
        addTarget(server, u"voice"_s);
        const Installation home;
        const Operator user(home);
        EVENTUALLY(user.window.feed().isCurrent());

        QCOMPARE(home.cli({u"connect"_s, server.brainUrl().toString()}, server.token(Role::Admin)).exitCode,
                 0);
        EVENTUALLY_EQUAL(user.cell(0, State), u"Running"_s);
        QVERIFY(user.sees(u"The Brain runs on another host"_s));
        // Both notices show: that of the service must not hide why the Brain is not ready.
        EVENTUALLY(user.sees(u"Ollama does not answer"_s));

        server.brain->kill();
        EVENTUALLY_EQUAL(user.trayState(), TrayState::Unreachable);
        QVERIFY(user.sees(u"The Brain runs on another host"_s));
        QVERIFY(!user.shown<QPushButton>("start"));
        const auto items = user.window.tray().contextMenu()->actions();
        const auto start = std::ranges::find(items, u"Start the Brain"_s, &QAction::text);
        QVERIFY(start != items.end() && !(*start)->isEnabled());
    }

    void anotherHostIsNotCalledThisComputer()
    {
        Installation server;
        QVERIFY(server.startWeb());
        Installation home;
        const Operator user(home);
        const auto *connections = user.window.findChild<QComboBox *>();
        QCOMPARE(connections->currentText(), u"This computer"_s);
        home.set("client.web_url", '"' + server.webUrl().toEncoded() + '"');
        EVENTUALLY_EQUAL(connections->currentText(), server.webUrl().authority());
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
        user.click(UiDelegate::Button::Register);
        EVENTUALLY(user.sees(u"ディスクの空き容量"_s));
        QVERIFY(user.sees(u"audit.jsonl"_s));
    }

    void explainsAWrongAddressAndAWrongOrWeakToken()
    {
        Installation server;
        QVERIFY(server.startBrain() && server.startWeb());
        server.send(heartbeatOf(u"voice"_s));
        const Elsewhere home;
        const Operator user(home);
        const QString address = server.webUrl().authority() + u'/';
        QVERIFY(user.click("addConnection") && user.enter(u"ftp://what ever"_s, server.token(Role::View)));
        QVERIFY(user.sees(u"Enter an address such as"_s));
        QVERIFY(user.enter(address, "short"));
        QVERIFY(user.sees(u"Paste the whole token"_s));

        QVERIFY(user.enter(home.webUrl().authority(), server.token(Role::View)));
        EVENTUALLY(user.sees(u"nothing listens there"_s));
        EVENTUALLY(user.sees(u"kept only until you quit"_s));
        QVERIFY(user.click("editConnection") && user.enter(address, "0123456789abcdef"));
        EVENTUALLY(user.sees(u"The token is wrong"_s));
        QVERIFY(user.click("editConnection") && user.enter(address, server.token(Role::Conversation)));
        EVENTUALLY(user.sees(u"That is the conversation token"_s));

        QVERIFY(user.click("editConnection") && user.enter(address, server.token(Role::View)));
        EVENTUALLY(user.sees(u"View only"_s));
        QVERIFY(!user.shown<QPushButton>("stop")->isEnabled());
        VERIFY_CONTAINS(user.shown<QPushButton>("stop")->toolTip(), "needs the admin token"_L1);
        for (QDirIterator file(home.path(u"fresh"_s), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            QVERIFY(!readFile(file.next()).contains(server.token(Role::View)));

        QVERIFY(user.click("editConnection") && user.click("remove"));
        QVERIFY(user.sees(u"Welcome"_s));
    }

    void stopsAndStartsARemoteBrain()
    {
        Installation server;
        QVERIFY(server.startBrain() && server.startWeb());
        const Elsewhere home;
        const Operator user(home);
        QVERIFY(user.click("addConnection")
                && user.enter(server.webUrl().toString(), server.token(Role::Admin)));
        QVERIFY(user.click("stop"));
        EVENTUALLY(user.sees(u"The Brain will be stopped"_s));
        QVERIFY(server.audited().isEmpty());
        QVERIFY(user.click("confirm"));
        EVENTUALLY_EQUAL(user.trayState(), TrayState::Stopped);
        QVERIFY(user.sees(u"The list of UIs is unavailable"_s));
        QVERIFY(user.click("start"));
        EVENTUALLY_EQUAL(user.trayState(), TrayState::NotReady);
    }

    void oldRowsNeverPassForCurrent_data()
    {
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("the server dies") << SIGKILL;
        QTest::newRow("the server hangs") << SIGSTOP;
    }

    void oldRowsNeverPassForCurrent()
    {
        QFETCH(const int, signalNumber);
        Installation server;
        QVERIFY(server.startBrain() && server.startWeb());
        addTarget(server, u"voice"_s);
        const Elsewhere home;
        const Operator user(home);
        QVERIFY(user.click("addConnection")
                && user.enter(server.webUrl().toString(), server.token(Role::Admin)));
        EVENTUALLY_EQUAL(user.cell(0, State), u"Running"_s);

        server.web->sendSignal(signalNumber);
        EVENTUALLY(user.sees(u"Connection lost"_s));
        QCOMPARE(user.cell(0, State), u"Unknown"_s);
        QCOMPARE(user.trayState(), TrayState::Unreachable);
        QVERIFY(!user.shown<QPushButton>("stop")->isEnabled());
        server.web->kill();
        QVERIFY(server.startWeb());
        EVENTUALLY_EQUAL(user.cell(0, State), u"Running"_s);
    }

    void startsAtLoginOnRequest()
    {
        Installation home;
        home.environment.insert(homeVariable, home.path(u"50% $off"_s));
        const Autostart autostart(home.environment);
        QVERIFY(!autostart.isEnabled());
        VERIFY_OK(autostart.setEnabled(true));
        QVERIFY(autostart.isEnabled());
        VERIFY_CONTAINS(
            QString::fromUtf8(readFile(home.path(u".config/autostart/mimamori-dashboard.desktop"_s))),
            u"--tray --home \"%1/50%% \\\\$off\"\n"_s.arg(home.path()));
        VERIFY_OK(autostart.setEnabled(false));
        QVERIFY(!autostart.isEnabled());
    }

    void followsTheSystemsDarkPalette()
    {
        const Installation home;
        const Operator user(home);
        const QPalette light = QApplication::palette();
        QApplication::setPalette(QPalette(QColor(Qt::black)));
        EVENTUALLY(user.window.centralWidget()->grab().toImage().pixelColor(2, 2).lightness() < 64);
        QApplication::setPalette(light);
        EVENTUALLY(user.window.centralWidget()->grab().toImage().pixelColor(2, 2).lightness() > 192);
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
