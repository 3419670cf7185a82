#include "dashboard/operator.h"
#include "desktop/autostart.h"
#include "support/fakeollama.h"

#include <QComboBox>
#include <QDir>
#include <QDirIterator>
#include <QSignalSpy>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;
using enum UiColumns::Column;

/// Where the window finds its Brain, and how it fits the desktop.
class FirstUseTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { keepAwayFromTheDesktop(); }

private Q_SLOTS:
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
        EVENTUALLY(user.sees(u"is not in force yet"_s) && reads.size() > 3);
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
        QVERIFY(user.enter(server.brainUrl().authority(), server.token(Role::View)));
        EVENTUALLY(user.sees(u"Check that the address is that of mimamori-web"_s));
        QVERIFY(user.enter(address, "0123456789abcdef"));
        EVENTUALLY(user.sees(u"The token is wrong"_s));
        QVERIFY(user.enter(address, server.token(Role::Conversation)));
        EVENTUALLY(user.sees(u"That is the conversation token"_s));
        QVERIFY(!QFile::exists(home.path(u"fresh/connections.json"_s)));

        QVERIFY(user.enter(address, server.token(Role::View)));
        EVENTUALLY(user.sees(u"View only"_s));
        EVENTUALLY(user.sees(u"kept only until you quit"_s));
        QVERIFY(!user.shown<QPushButton>("stop")->isEnabled());
        VERIFY_CONTAINS(user.shown<QPushButton>("stop")->toolTip(), "needs the admin token"_L1);
        for (QDirIterator file(home.path(u"fresh"_s), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            QVERIFY(!readFile(file.next()).contains(server.token(Role::View)));

        // Another name needs neither the token again nor the server.
        server.web->kill();
        user.window.findChild<ConnectionSwitcher *>()->editConnection();
        user.shown<QLineEdit>("name")->setText(u"study"_s);
        QVERIFY(user.click("save"));
        QCOMPARE(user.shown<QComboBox>("connections")->currentText(), u"study"_s);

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

    void keepsTheAppearanceThatAnEarlierReleaseSaved()
    {
        const Installation home;
        writeFile(home.path(u"dashboard.ini"_s),
                  readFile(sourcePath(u"tests/fixtures/home-1/dashboard.ini"_s)));
        const Operator user(home);
        EVENTUALLY(user.window.centralWidget()->grab().toImage().pixelColor(2, 2).lightness() < 64);
    }
};

QTEST_MAIN(FirstUseTest)
#include "tst_firstuse.moc"
