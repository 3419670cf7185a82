#include "control/scm/servicecommandline_windows.h"
#include "platform/filelock.h"
#include "platform/hostid.h"
#include "platform/processes_windows.h"
#include "support/installation.h"
#include "support/processcontrol.h"
#include "support/scriptedollama.h"
#include "support/testing.h"

#include <QTcpServer>

// clang-format off: the second needs the first.
#include "platform/api_windows.h"
#include <shlobj.h>
// clang-format on

using namespace mimamori;
using namespace mimamori::test;

#define VERIFY_DONE(command)                                                                                 \
    do {                                                                                                     \
        const Finished finished = (command);                                                                 \
        QVERIFY2(finished.exitCode == ExitDone, qPrintable(finished.output + finished.errors));              \
    } while (false)

namespace {

/// As the web view reports it.
ServiceStatus serviceOf(const Installation &home)
{
    const auto overview = parseOverview(get(home.webUrl(overviewPath), home.token(Role::View)).json);
    return overview ? overview->service : ServiceStatus();
}

qint64 brainPid(const Installation &home)
{
    const auto holder = FileLock::holder(home.path(u"brain.lock"_s));
    return holder ? holder->value_or(0) : 0;
}

} // namespace

class WindowsServersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void detachedBrainStartsCrashesAndStops()
    {
        const Installation home;
        VERIFY_DONE(home.cli({u"up"_s, u"--no-window"_s}));
        QCOMPARE(serviceOf(home).state, ServiceState::Running);
        QCOMPARE(serviceOf(home).backend, u"process"_s);
        const auto second = home.spawn(u"mimamori-brain"_s);
        QCOMPARE(second->waitForExit(), ExitAlreadyRunning);
        VERIFY_CONTAINS(second->errors(), u"mimamori-brain.exe (pid %1)"_s.arg(brainPid(home)));

        killProcess(brainPid(home));
        EVENTUALLY(serviceOf(home).crashed);
        VERIFY_DONE(home.cli({u"start"_s}));
        VERIFY_DONE(home.cli({u"stop"_s}));
        QCOMPARE(serviceOf(home).state, ServiceState::Stopped);
        VERIFY_DONE(home.cli({u"down"_s}));
        VERIFY_DONE(home.cli({u"audit"_s, u"verify"_s}));
    }

    void rotatedTokenIsDroppedAtOnce()
    {
        Installation home;
        QVERIFY(home.startBrain());
        const QByteArray former = home.token(Role::View);
        VERIFY_DONE(home.cli({u"token"_s, u"rotate"_s, u"view"_s}));
        EVENTUALLY_EQUAL(get(home.brainUrl(statusPath), former).status, 401);
        EVENTUALLY_EQUAL(get(home.brainUrl(statusPath), home.token(Role::View)).status, 200);
    }

    void uiIsSeenAndExitsOnRequest_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QStringList>("arguments");
        const QString kind = uniqueKind(u"居間"_s);
        const QStringList named{u"--kind"_s, kind};
        const QString example = programPath(u"mimamori-example-ui.exe"_s);
        QTest::newRow("Qt") << example << named;
        QTest::newRow("Python") << findTool(
            u"python"_s) << QStringList{u"-BXutf8"_s, sourcePath(u"uiclient/python/example.py"_s)} + named;
        QTest::newRow("run") << programPath(u"mimamori"_s)
                             << QStringList(u"run"_s) + named
                                    + QStringList{example, u"--kind"_s, uniqueKind(u"inner"_s)};
    }

    void uiIsSeenAndExitsOnRequest()
    {
        QFETCH(QString, program);
        QFETCH(QStringList, arguments);
        REQUIRE(!program.isEmpty(), "This needs python.exe on PATH.");
        const QString kind = arguments.value(arguments.indexOf("--kind"_L1) + 1);
        Installation home;
        QVERIFY(home.startBrain());
        ChildProcess ui(program, arguments, home.environment);
        EVENTUALLY(ui.output().contains("Connected"_L1) && !home.processes(kind).isEmpty());
        QCOMPARE(home.processes(kind).constFirst().key.hostId, *Host::id());

        VERIFY_DONE(home.cli({u"request-exit"_s, kind}));
        QCOMPARE(ui.waitForExit(), ExitDone);
        QVERIFY(home.processes(kind).isEmpty());
    }

    void askRunsAToolAndTheHistoryOutlivesAKill()
    {
        ScriptedOllama ollama;
        ollama.onChat = [&ollama](ScriptedOllama::Chat &chat) {
            ollama.chats.size() == 1 ? chat.callTool(u"weather"_s, QJsonObject()) : chat.say(u"晴れ ☀"_s);
            chat.finish();
        };
        const auto lastRequest = [&] { return QString::fromUtf8(toCompactJson(ollama.chats.last()->json)); };
        Installation home;
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        writeFile(home.path(u"weather.cmd"_s), "@echo sunny\r\n");
        home.set("tools.weather.description", "'For a test'");
        home.set("tools.weather.command", "['./weather']");
        home.set("agents.default.tools.weather", "'allow'");
        QVERIFY(home.startBrain());

        const Finished ask = home.cli({u"ask"_s, u"--session"_s, u"first"_s, u"居間の天気は?"_s});
        QVERIFY2(ask.output.contains(u"晴れ ☀"_s), qPrintable(ask.output + ask.errors));
        VERIFY_CONTAINS(lastRequest(), "sunny"_L1);

        QVERIFY(home.startBrain());
        VERIFY_DONE(home.cli({u"chat"_s, u"--session"_s, u"first"_s}, "明日は?\r\n"));
        VERIFY_CONTAINS(lastRequest(), u"居間の天気は?"_s);
        VERIFY_CONTAINS(lastRequest(), u"明日は?"_s);

        QVERIFY(win::requestTermination(home.brain->pid()));
        QCOMPARE(home.brain->waitForExit(), ExitDone);
    }

    void servicesTakeOverReportAFailedStartAndGo()
    {
        REQUIRE(::IsUserAnAdmin(), "Installing a service without a prompt needs an administrator.");
        Installation home;
        const QString name = uniqueKind(u"mimamori-test"_s);
        home.set("service.backend", "\"auto\"");
        // Wine gives a service no variables of its own.
        home.set("providers.local.url", "'http://" + home.environment.value(u"OLLAMA_HOST"_s).toUtf8() + "'");
        home.set("service.name", '"' + name.toUtf8() + '"');
        const auto cleanUp = qScopeGuard([&] { home.cli({u"service"_s, u"uninstall"_s}); });
        VERIFY_DONE(home.cli({u"up"_s, u"--no-window"_s}));
        VERIFY_DONE(home.cli({u"service"_s, u"install"_s, u"--dry-run"_s}));
        QVERIFY(!ServiceCommandLine::ofInstalled(name));

        VERIFY_DONE(home.cli({u"service"_s, u"install"_s}));
        QCOMPARE(serviceOf(home).backend, u"windows"_s);
        QCOMPARE(serviceOf(home).state, ServiceState::Running);
        const qint64 pid = brainPid(home);
        VERIFY_DONE(home.cli({u"service"_s, u"install"_s}));
        QCOMPARE(brainPid(home), pid);

        Installation other;
        other.set("service.name", '"' + name.toUtf8() + '"');
        VERIFY_CONTAINS(other.cli({u"service"_s, u"uninstall"_s}).errors, "another home"_L1);

        VERIFY_DONE(home.cli({u"stop"_s, u"--url"_s, home.webUrl().toString()}));
        QCOMPARE(serviceOf(home).state, ServiceState::Stopped);
        EVENTUALLY_EQUAL(brainPid(home), 0);

        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, static_cast<quint16>(home.brainUrl().port())));
        QCOMPARE(home.cli({u"start"_s}).exitCode, ExitAlreadyRunning);
        const ServiceStatus failed = serviceOf(home);
        QCOMPARE(failed.state, ServiceState::Failed);
        QVERIFY(!failed.crashed);
        VERIFY_CONTAINS(failed.detail.text(), "is taken by"_L1);
        VERIFY_CONTAINS(failed.log, "brain.log"_L1);
        squatter.close();
        VERIFY_DONE(home.cli({u"start"_s}));

        VERIFY_DONE(home.cli({u"service"_s, u"uninstall"_s}));
        EVENTUALLY(!ServiceCommandLine::ofInstalled(name) && brainPid(home) == 0);
        QVERIFY(!home.token(Role::Admin).isEmpty());
    }

    void missingServiceIsSaidSo()
    {
        Installation home;
        home.set("service.backend", "\"windows\"");
        home.set("service.name", "\"mimamori-test-absent\"");
        QVERIFY(home.startWeb());
        QCOMPARE(serviceOf(home).state, ServiceState::NotInstalled);
        VERIFY_CONTAINS(home.cli({u"start"_s}).errors, "mimamori service install"_L1);
    }
};

QTEST_GUILESS_MAIN(WindowsServersTest)
#include "tst_windowsservers.moc"
