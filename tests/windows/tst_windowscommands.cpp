#include "platform/api_windows.h"
#include "platform/loginentry_windows.h"
#include "platform/processes.h"
#include "platform/terminationwatcher.h"
#include "support/installation.h"
#include "support/processcontrol.h"
#include "support/scriptedserver.h"
#include "support/testing.h"
#include "tools/keeper.h"

#include <QDir>
#include <QThread>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

constexpr int politeExitCode = 7;

void say(const QString &line)
{
    std::puts(qUtf8Printable(line));
    std::fflush(stdout);
}

/// The test program is also the UI that "run" is given: "act ROLE ARGUMENT...".
int act(const QString &role, const QStringList &arguments)
{
    if (role == "echo"_L1) {
        say(arguments.join(u'|'));
        return 42;
    }
    if (role == "launcher"_L1) {
        qint64 pid = 0;
        QProcess::startDetached(QCoreApplication::applicationFilePath(), {u"act"_s, u"deaf"_s}, {}, &pid);
        writeFile(arguments.value(0), QByteArray::number(pid));
        return arguments.value(1).toInt();
    }
    if (role == "brain"_L1) {
        QProcess tool;
        startKept(tool, {QCoreApplication::applicationFilePath(), u"act"_s, u"tool"_s, arguments.value(0)},
                  static_cast<AtBrainDeath>(arguments.value(1).toInt()),
                  Duration(arguments.value(2).toInt()));
        return QCoreApplication::exec();
    }
    if (role == "tool"_L1) {
        const QDir folder(arguments.value(0));
        writeFile(folder.filePath(u"pid"_s), QByteArray::number(QCoreApplication::applicationPid()));
        while (!folder.exists(u"go"_s))
            QThread::msleep(10);
        if (std::puts(QByteArray(1'000'000, 'x')) >= 0)
            writeFile(folder.filePath(u"done"_s), {});
        return ExitDone;
    }
    std::optional<TerminationWatcher> watcher;
    if (role == "polite"_L1) {
        QObject::connect(&watcher.emplace(), &TerminationWatcher::terminationRequested,
                         [] { QCoreApplication::exit(politeExitCode); });
    } else {
        ::SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
    }
    say(u"ready %1"_s.arg(QCoreApplication::applicationPid()));
    return QCoreApplication::exec();
}

QStringList runArguments(const QStringList &acting, const QString &grace = u"60"_s,
                         const QString &kind = uniqueKind(u"voice"_s))
{
    return QStringList{u"run"_s,
                       u"--kind"_s,
                       kind,
                       u"--grace"_s,
                       grace,
                       u"--"_s,
                       QCoreApplication::applicationFilePath(),
                       u"act"_s}
           + acting;
}

qint64 lastReadyPid(const QString &output)
{
    return output.contains("ready "_L1) ? output.section("ready "_L1, -1).section(u'\n', 0, 0).toLongLong()
                                        : 0;
}

} // namespace

class WindowsCommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void homeMayHaveAnyName()
    {
        const Installation home;
        const QString folder = home.path(u"居間 é 😀"_s);
        const Finished init = home.cli({u"init"_s, u"--home"_s, folder, u"--language"_s, u"ja"_s});
        QCOMPARE(init.exitCode, ExitDone);
        VERIFY_CONTAINS(init.output, u"居間 é 😀"_s);
        QCOMPARE(home.cli({u"token"_s, u"admin"_s, u"--home"_s, folder}).output.toUtf8(),
                 readFile(folder + "/tokens/admin"_L1));
    }

    void runPassesArgumentsOutputAndExitCode()
    {
        const Installation home;
        const QStringList words{u"居間 😀"_s, u"*"_s, u"a \"b\" c\\"_s, u""_s, u"%PATH%"_s};
        const Finished run = home.cli(runArguments(QStringList(u"echo"_s) + words));
        QCOMPARE(run.output.trimmed(), words.join(u'|'));
        QCOMPARE(run.exitCode, 42);
    }

    void runFindsBatchFilesAndNamesWhatIsMissing()
    {
        Installation home;
        writeFile(home.path(u"bin/voice.cmd"_s), "@exit /b 5\r\n");
        home.environment.insert(u"PATH"_s, home.path(u"bin"_s) + u';' + home.environment.value(u"PATH"_s));
        const QStringList run{u"run"_s, u"--kind"_s, uniqueKind(u"voice"_s), u"--"_s};
        QCOMPARE(home.cli(run + QStringList(u"voice"_s)).exitCode, 5);
        const Finished missing = home.cli(run + QStringList(u"no-such-program"_s));
        QCOMPARE(missing.exitCode, ExitBadUsage);
        VERIFY_CONTAINS(missing.errors, "no-such-program"_L1);
        VERIFY_CONTAINS(home.cli(run + QStringList(home.path(u"bin"_s))).errors, "is a folder"_L1);
        writeFile(home.path(u"start.sh"_s), "#!/bin/sh\n");
        VERIFY_CONTAINS(home.cli(run + QStringList(home.path(u"start.sh"_s))).errors, "interpreter"_L1);
    }

    void runEndsPolitelyThenFirmly_data()
    {
        QTest::addColumn<QString>("role");
        QTest::addColumn<QString>("grace");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("its window is closed") << u"polite"_s << u"600"_s << politeExitCode;
        QTest::newRow("it does not listen") << u"deaf"_s << u"0.2"_s << 137;
    }

    void runEndsPolitelyThenFirmly()
    {
        QFETCH(QString, role);
        QFETCH(QString, grace);
        QJsonObject goodbye;
        const ScriptedServer brain([&](ScriptedCall &call) {
            if (call.route.endsWith("/goodbye"))
                goodbye = call.json;
            call.reply(200, QJsonObject());
        });
        Installation home;
        home.environment.insert(u"BRAIN_URL"_s, brain.url().toString());
        const auto run = home.spawn(u"mimamori"_s, runArguments({role}, grace));
        EVENTUALLY(lastReadyPid(run->output()) != 0);
        run->sendSignal(SIGTERM);
        QTEST(run->waitForExit(), "exitCode");
        EVENTUALLY(goodbye.value("asked_to_stop"_L1).toBool());
    }

    void runWaitsForWhatALauncherLeavesAndTakesItAlong()
    {
        const Installation home;
        const QString pidFile = home.path(u"pid"_s);
        const auto run = home.spawn(u"mimamori"_s, runArguments({u"launcher"_s, pidFile, u"0"_s}, u"0.2"_s));
        EVENTUALLY(!readFile(pidFile).isEmpty());
        const qint64 left = readFile(pidFile).toLongLong();
        EVENTUALLY(run->errors().contains("Not connected"_L1));
        QVERIFY(run->isRunning() && isProcessAlive(left));
        run->kill();
        EVENTUALLY(!isProcessAlive(left));
    }

    void runEndsWhatAFailureLeaves()
    {
        const Installation home;
        const QString pidFile = home.path(u"pid"_s);
        QCOMPARE(home.cli(runArguments({u"launcher"_s, pidFile, u"9"_s}, u"0.2"_s)).exitCode, 9);
        EVENTUALLY(!isProcessAlive(readFile(pidFile).toLongLong()));
    }

    void toolLeavesNothingBehind()
    {
        const QTemporaryDir folder;
        const QFileInfo self(QCoreApplication::applicationFilePath());
        const QString pidFile = folder.filePath(u"pid"_s);
        QProcess ended;
        ended.setWorkingDirectory(self.absolutePath());
        startKept(ended, {"./"_L1 + self.baseName(), u"act"_s, u"launcher"_s, pidFile, u"4"_s},
                  AtBrainDeath::Finish, 10min);
        EVENTUALLY(ended.state() == QProcess::NotRunning);
        QCOMPARE(ended.exitCode(), 4);
        EVENTUALLY(!isProcessAlive(readFile(pidFile).toLongLong()));

        QProcess cancelled;
        startKept(cancelled, {self.filePath(), u"act"_s, u"deaf"_s}, AtBrainDeath::End, 10min);
        EVENTUALLY(cancelled.canReadLine());
        endKept(cancelled);
        EVENTUALLY(cancelled.state() == QProcess::NotRunning);
    }

    void toolAtTheBrainsDeath_data()
    {
        QTest::addColumn<AtBrainDeath>("fate");
        QTest::addColumn<int>("timeoutMs");
        QTest::addColumn<bool>("finishes");
        QTest::newRow("an interruptible one ends") << AtBrainDeath::End << 600'000 << false;
        QTest::newRow("another may write on and finish") << AtBrainDeath::Finish << 600'000 << true;
        QTest::newRow("its timeout still holds") << AtBrainDeath::Finish << 8000 << false;
    }

    void toolAtTheBrainsDeath()
    {
        QFETCH(AtBrainDeath, fate);
        QFETCH(int, timeoutMs);
        QFETCH(bool, finishes);
        const Installation home;
        const auto brain = home.spawn(QCoreApplication::applicationFilePath(),
                                      {u"act"_s, u"brain"_s, home.path(),
                                       QString::number(static_cast<int>(fate)), QString::number(timeoutMs)});
        EVENTUALLY(!readFile(home.path(u"pid"_s)).isEmpty());
        brain->kill();
        if (finishes)
            writeFile(home.path(u"go"_s), {});
        EVENTUALLY(!isProcessAlive(readFile(home.path(u"pid"_s)).toLongLong()));
        QCOMPARE(QFile::exists(home.path(u"done"_s)), finishes);
    }

    void uiIsStartedAtLoginAndAgainAfterACrash()
    {
        const Installation home;
        const QString kind = uniqueKind(u"居間"_s);
        const win::LoginEntry entry{"Mimamori UI "_L1 + kind};
        const auto cleanUp = qScopeGuard([&] { std::ignore = entry.remove(); });
        const QStringList run = QStringList(u"--"_s) + runArguments({u"polite"_s}, u"60"_s, kind);
        const auto loggedPid = [&] {
            return lastReadyPid(QString::fromUtf8(readFile(home.path("logs/ui-"_L1 + kind + ".log"_L1))));
        };

        QCOMPARE(home.cli(QStringList{u"service"_s, u"install"_s, u"--at"_s, u"boot"_s} + run).exitCode,
                 ExitBadUsage);
        const Finished install = home.cli(QStringList{u"service"_s, u"install"_s} + run);
        QVERIFY2(install.exitCode == ExitDone, qPrintable(install.errors));
        QVERIFY(entry.isEnabled());
        EVENTUALLY(loggedPid() != 0);

        const qint64 first = loggedPid();
        const win::Handle keepsPidFromReuse =
            win::own(::OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(first)));
        killProcess(first);
        EVENTUALLY(loggedPid() != first && isProcessAlive(loggedPid()));

        QCOMPARE(home.cli(QStringList{u"service"_s, u"uninstall"_s} + run).exitCode, ExitDone);
        QVERIFY(!entry.isEnabled() && !isProcessAlive(loggedPid()));
        QCOMPARE(home.audited(), QStringList({u"admin service.install_ui accepted"_s,
                                              u"admin service.uninstall_ui accepted"_s}));
    }
};

int main(int argc, char *argv[])
{
    if (const auto exitCode = keepToolIfAsked(argc, argv))
        return *exitCode;
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "act"_L1)
        return act(arguments.value(2), arguments.sliced(3));
    WindowsCommandsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_windowscommands.moc"
