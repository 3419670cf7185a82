#include "browser/phone.h"
#include "dashboard/desktop.h"
#include "platform/desktop.h"
#include "platform/filelock.h"
#include "protocol/overview.h"
#include "support/testing.h"
#include "uiclient/assistants.h"

using namespace mimamori;
using namespace mimamori::test;

/// The built program, on a real X server.
class DesktopTest : public QObject
{
    Q_OBJECT

    const QString program = u"mimamori-dashboard"_s;

    static void closeWindow(const Desktop &desktop)
    {
        desktop.xdotool(u"windowfocus --sync %1 key ctrl+w"_s.arg(desktop.shownWindow()));
    }

private Q_SLOTS:
    void init() { REQUIRE(Desktop::isInstalled(), "Xvfb, tint2, openbox or xdotool is not installed"); }

    void refusesBadUsageAndNoDisplay()
    {
        const Installation home;
        const Finished blind = runToEnd(programPath(program), {}, home.environment);
        QCOMPARE(blind.exitCode, 1);
        VERIFY_CONTAINS(blind.errors, "There is no display"_L1);
        QCOMPARE(runToEnd(programPath(program), {u"--nonsense"_s}, home.environment).exitCode, 2);
        VERIFY_CONTAINS(
            runToEnd(programPath(program), {u"--help"_s, u"--language=ja"_s}, home.environment).output,
            u"トレイ"_s);
    }

    void closingQuitsWhereThereIsNoTray()
    {
        Installation home;
        Desktop desktop;
        QVERIFY(desktop.start(home));
        const auto dashboard = home.spawn(program);
        EVENTUALLY(!desktop.shownWindow().isEmpty());
        closeWindow(desktop);
        QCOMPARE(dashboard->waitForExit(), 0);
    }

    void closesToTheTrayAndIsRaisedByAClickOrASecondLaunch()
    {
        Installation home;
        Desktop desktop;
        QVERIFY(desktop.start(home) && desktop.startTray());
        const auto dashboard = home.spawn(program);
        EVENTUALLY_EQUAL(desktop.shownParts(), 2);
        closeWindow(desktop);
        EVENTUALLY(desktop.shownWindow().isEmpty());

        desktop.xdotool(u"mousemove 16 16 click 1"_s);
        EVENTUALLY(!desktop.shownWindow().isEmpty());
        closeWindow(desktop);
        EVENTUALLY(desktop.shownWindow().isEmpty());

        QCOMPARE(home.spawn(program)->waitForExit(), 0);
        EVENTUALLY(!desktop.shownWindow().isEmpty());
        QCOMPARE(home.spawn(program, {u"--quit"_s})->waitForExit(), 0);
        QCOMPARE(dashboard->waitForExit(), 0);
    }

    void theTrayMenuStartsTheBrainAndQuits()
    {
        Installation home;
        Desktop desktop;
        QVERIFY(desktop.start(home) && desktop.startTray());
        const auto dashboard = home.spawn(program, {u"--tray"_s});
        // Each time at another spot, or two would make a double click.
        const auto choose = [&](int x, const QString &keys) {
            EVENTUALLY_EQUAL(desktop.shownParts(), 1);
            desktop.xdotool(u"mousemove %1 16 click 3"_s.arg(x));
            EVENTUALLY_EQUAL(desktop.shownParts(), 2);
            desktop.xdotool(u"key %1 Return"_s.arg(keys));
        };
        choose(7, u"Down Down"_s);
        EVENTUALLY_EQUAL(get(home.brainUrl(livePath)).status, 200);
        QCOMPARE(home.audited(), {u"admin brain.start accepted"_s});
        choose(22, u"Up"_s);
        QCOMPARE(dashboard->waitForExit(), 0);
        QCOMPARE(get(home.brainUrl(livePath)).status, 200);
    }

    void oneClickInTheTrayKeepsOllamaEmptyWhileAChatAsks()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
        TinyAssistant tiny;
        Desktop desktop;
        Browser browser;
        const QString nvidiaSmi = tiny.home.path(u"bin/nvidia-smi"_s);
        writeFile(nvidiaSmi, "#!/bin/sh\n: >\"$0.ran\"\n");
        QFile::setPermissions(nvidiaSmi, QFile::ReadOwner | QFile::ExeOwner);
        tiny.home.environment.insert(u"PATH"_s, tiny.home.path(u"bin:"_s) + qEnvironmentVariable("PATH"));
        QVERIFY(desktop.start(tiny.home) && desktop.startTray());
        QVERIFY(tiny.start() && browser.start());
        const auto dashboard = tiny.home.spawn(program, {u"--tray"_s});
        Phone phone(browser, browser.openProfile());
        phone.setLanguage(u"ja"_s);
        QVERIFY(phone.join(tiny.home));

        EVENTUALLY_EQUAL(desktop.shownParts(), 1);
        desktop.xdotool(u"mousemove 16 16 click 3"_s);
        EVENTUALLY_EQUAL(desktop.shownParts(), 2);
        desktop.xdotool(u"key Down Down Down Right Return"_s);
        EVENTUALLY_EQUAL(tiny.ollama.loadedModelCount(), 0);
        QVERIFY(phone.write(u"こんにちは"_s));
        for (int question = 0; question < 3; ++question) {
            const qsizetype asked = phone.requestedUrls().filter(u"/ask"_s).size();
            QVERIFY(phone.tap("#send:enabled"));
            EVENTUALLY(phone.requestedUrls().filter(u"/ask"_s).size() > asked
                       && phone.text(".trouble").endsWith(u"まで休憩中です。"_s) && !phone.draft().isEmpty());
        }
        QCOMPARE(tiny.ollama.loadedModelCount(), 0);

        // Only the window wakes the card.
        QVERIFY(!QFile::exists(nvidiaSmi + ".ran"_L1));
        desktop.xdotool(u"mousemove 8 16 click 1"_s);
        EVENTUALLY(QFile::exists(nvidiaSmi + ".ran"_L1));
    }

    void upOpensTheWindowAndDownExplainsIt()
    {
        Installation home;
        Desktop desktop;
        QVERIFY(desktop.start(home));
        const Finished plain = home.cli({u"up"_s, u"--no-window"_s});
        QCOMPARE(plain.exitCode, 0);
        QVERIFY(!plain.output.contains("window"_L1));

        VERIFY_CONTAINS(home.cli({u"up"_s}).output, "Opening the window"_L1);
        EVENTUALLY(!desktop.shownWindow().isEmpty());
        VERIFY_CONTAINS(home.cli({u"down"_s}).output, "mimamori-dashboard --quit"_L1);
        QCOMPARE(home.spawn(program, {u"--quit"_s})->waitForExit(), 0);
        QVERIFY(!*FileLock::holder(dashboardLockPath(HomePaths::inFolder(home.path()))));
    }
};

QTEST_GUILESS_MAIN(DesktopTest)
#include "tst_desktop.moc"
