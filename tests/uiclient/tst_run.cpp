#include "cannedserver.h"
#include "platform/processes.h"
#include "uitesting.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

class RunTest : public QObject
{
    Q_OBJECT

    QStringList runArguments(const QString &flags, const QStringList &command = {}) const
    {
        const QStringList arguments =
            QStringList{u"run"_s, u"--kind"_s, kind} + QProcess::splitCommand(flags);
        return command.isEmpty() ? arguments : arguments + QStringList{u"--"_s} + command;
    }

    std::unique_ptr<ChildProcess> runScript(const QString &script, const QString &flags = {}) const
    {
        return home->spawn(u"mimamori"_s, runArguments(flags, {u"sh"_s, u"-c"_s, script}));
    }

    /// What is written to it is typed on a terminal of its own, which hangs up when it is killed.
    std::unique_ptr<ChildProcess> onTerminal(const QStringList &command) const
    {
        const QString relay =
            u"import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))"_s;
        return spawnPython(*home, QStringList{u"-c"_s, relay} + command);
    }

    /// Waits until a script has printed this many lines of "pid=N".
    static QList<qint64> pidsPrintedBy(ChildProcess &run, qsizetype count)
    {
        static const QRegularExpression line(uR"(pid=(\d+)\r?\n)"_s);
        QList<qint64> pids;
        if (waitUntil([&] { return run.output().count(line) == count; })) {
            for (const QRegularExpressionMatch &match : line.globalMatch(run.output()))
                pids.append(match.captured(1).toLongLong());
        }
        return pids;
    }

    static bool isAnyAlive(const QList<qint64> &pids) { return std::ranges::any_of(pids, isProcessAlive); }

    /// ~/ui.py names each signal, and ends at SIGWINCH, which it takes after any other.
    void writeSignalReporter() const
    {
        writeFile(home->path(u"ui.py"_s), R"(
import os, signal
watched = {signal.SIGHUP, signal.SIGINT, signal.SIGTERM, signal.SIGWINCH}
signal.pthread_sigmask(signal.SIG_BLOCK, watched)
print(f"pid={os.getpid()}", flush=True)
while (got := signal.Signals(signal.sigwait(watched))) != signal.SIGWINCH:
    print("got", got.name, flush=True)
)");
    }

    QStringList wrapperArguments(const QString &script, const QString &grace) const
    {
        writeSignalReporter();
        writeFile(home->path(u"start.sh"_s), script.toUtf8());
        return runArguments(u"--grace "_s + grace, {u"bash"_s, home->path(u"start.sh"_s)});
    }

    void writeProgram(const QString &name, const QByteArray &content) const
    {
        writeFile(home->path(name), content);
        QFile::setPermissions(home->path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    /// A shell with a child, and an orphan in a session of its own.
    const QString family = uR"(sleep 600 & echo pid=$!; (setsid sleep 600 & echo pid=$!); echo pid=$$; )"_s;
    std::unique_ptr<Installation> home;
    QString kind;

private Q_SLOTS:
    void initTestCase()
    {
        // The tests themselves may run in the background or under nohup.
        for (const int number : {SIGHUP, SIGINT, SIGQUIT})
            std::signal(number, SIG_DFL);
    }

    void init()
    {
        home = std::make_unique<Installation>();
        kind = uniqueKind(u"wrapped"_s);
        QVERIFY(home->startBrain());
    }

    void cleanup() { home.reset(); }

    void makesAProgramAMonitoredUi()
    {
        const auto run = runScript(u"read line; echo out $line; echo err >&2; exit 7"_s,
                                   u"--commit a1b2c3d --version 1.4"_s);
        QVERIFY(registerOnceSeen(*home, kind));
        const ProcessStatus process = processOf(*home, kind);
        QCOMPARE(process.policy.toString(), u"host:1"_s);
        QCOMPARE(toSeconds(process.interval), 30.0);
        QCOMPARE(toSeconds(process.expiry), 90.0);
        QCOMPARE(process.labels.commit, u"a1b2c3d"_s);
        QCOMPARE(process.labels.version, u"1.4"_s);

        run->write("hello\n");
        QCOMPARE(run->waitForExit(), 7);
        QCOMPARE(run->output(), u"out hello\n"_s);
        QCOMPARE(run->errors(), u"err\n"_s);
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 7"_s);
    }

    void takesItsFlagsAndGuessesNoVersion()
    {
        const auto run =
            runScript(u"read line"_s, u"--target left --policy limit:2 --interval 0.2 --expiry 9"_s);
        QVERIFY(keepsBeating(*home, kind));
        const ProcessStatus process = processOf(*home, kind);
        QCOMPARE(process.key.targetId, u"left"_s);
        QCOMPARE(process.policy.toString(), u"limit:2"_s);
        QCOMPARE(toSeconds(process.expiry), 9.0);
        QCOMPARE(process.labels.version, QString());
        QCOMPARE(process.labels.commit, QString());
    }

    void theChildStartsAsItWouldWithoutRun()
    {
        writeFile(home->path(u"report.sh"_s), "printf '%s|' \"$@\" | od -c; ls /proc/self/fd; env | sort\n"
                                              "exec grep '^Sig[BI]' /proc/self/status\n");
        const auto reportUnder = [&](const QStringList &wrapper) {
            const QString script =
                u"\"$@\" sh ~/report.sh \"$(printf 'caf\\351')\" '' --help 'a b' 7</dev/null"_s;
            return runToEnd(findTool(u"sh"_s), QStringList{u"-c"_s, script, u"sh"_s} + wrapper,
                            home->environment)
                .output;
        };
        const QString direct = reportUnder({});
        VERIFY_CONTAINS(direct, "SigIgn"_L1);
        QCOMPARE(reportUnder(QStringList{programPath(u"mimamori"_s)} + runArguments({})), direct);
    }

    void findsTheBrainThroughTheHomeFlag()
    {
        home->environment.remove(homeVariable);
        const auto run = runScript(u"read line"_s, u"--home \"%1\""_s.arg(home->path()));
        EVENTUALLY(processOf(*home, kind).link == Link::Held);
    }

    void runsWithoutABrainAndSaysSo()
    {
        home->brain->kill();
        const auto run = runScript(u"read line"_s);
        EVENTUALLY(run->errors().contains("nothing listens there"_L1));
        run->write("\n");
        QCOMPARE(run->waitForExit(), 0);
    }

    void passesSignalsOn_data()
    {
        QTest::addColumn<int>("number");
        for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2})
            QTest::newRow(strsignal(number)) << number;
    }

    void passesSignalsOn()
    {
        QFETCH(int, number);
        const auto run = runScript(u"trap 'exit 42' %1; "_s.arg(number) + family + u"wait"_s);
        const auto pids = pidsPrintedBy(*run, 3);
        QVERIFY(isAnyAlive(pids));
        run->sendSignal(number);
        QCOMPARE(run->waitForExit(), 42);
        QVERIFY(!isAnyAlive(pids));
    }

    void aWrappedProgramIsAskedOnce_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("number");
        const QString trap = u"trap 'exit 42' HUP INT TERM\n"_s;
        const QString foreground = trap + u"python3 ~/ui.py\n"_s;
        QTest::newRow("SIGTERM") << foreground << SIGTERM;
        QTest::newRow("SIGINT") << foreground << SIGINT;
        QTest::newRow("SIGHUP") << foreground << SIGHUP;
        QTest::newRow("through more shells")
            << trap + u"bash -c 'trap : TERM; (python3 ~/ui.py; :); :'\n"_s << SIGTERM;
        QTest::newRow("the script ends before it") << u"trap 'exit 42' EXIT; python3 ~/ui.py\n"_s << SIGTERM;
        QTest::newRow("the script passes it on by itself")
            << u"trap 'kill $!; wait; exit 42' TERM; python3 ~/ui.py & wait\n"_s << SIGTERM;
    }

    void aWrappedProgramIsAskedOnce()
    {
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        QFETCH(QString, script);
        QFETCH(int, number);
        const auto run = home->spawn(u"mimamori"_s, wrapperArguments(script, u"600"_s));
        const auto pids = pidsPrintedBy(*run, 1);
        QCOMPARE(pids.size(), 1);
        run->sendSignal(number);
        EVENTUALLY(run->output().contains("got SIG"_L1 + QLatin1StringView(sigabbrev_np(number))));
        ::kill(static_cast<pid_t>(pids.first()), SIGWINCH);
        EVENTUALLY(!run->isRunning());
        QCOMPARE(run->output().count("got"_L1), 1);
        if (!script.contains("EXIT"_L1))
            QCOMPARE(run->waitForExit(), 42);
    }

    void aWrappedProgramHasOnlyTheGrace()
    {
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        const auto run =
            home->spawn(u"mimamori"_s, wrapperArguments(u"trap : TERM; python3 ~/ui.py\n"_s, u"0.2"_s));
        const auto pids = pidsPrintedBy(*run, 1);
        QVERIFY(isAnyAlive(pids));
        run->sendSignal(SIGTERM);
        QCOMPARE(run->waitForExit(), 137);
        QVERIFY(!isAnyAlive(pids));
    }

    void aWrappedProgramGetsCtrlCOnceAndMayLiveOn()
    {
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        const auto terminal = onTerminal(
            QStringList{programPath(u"mimamori"_s)}
            + wrapperArguments(u"trap 'exit 42' INT; python3 ~/ui.py\n"_s, u"0.01 --interval 0.1"_s));
        const auto pids = pidsPrintedBy(*terminal, 1);
        QCOMPARE(pids.size(), 1);
        terminal->write("\x03");
        EVENTUALLY(terminal->output().contains("got SIGINT"_L1));
        QVERIFY(keepsBeating(*home, kind));
        ::kill(static_cast<pid_t>(pids.first()), SIGWINCH);
        QCOMPARE(terminal->waitForExit(), 42);
        QCOMPARE(terminal->output().count("got"_L1), 1);
    }

    void anOrdinaryProgramKeepsItsTimeAndItsWorkers()
    {
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        writeSignalReporter();
        const auto run =
            runScript(u"sleep 600 & echo pid=$!; exec python3 ~/ui.py"_s, u"--grace 0.01 --interval 0.1"_s);
        const auto pids = pidsPrintedBy(*run, 2);
        QCOMPARE(pids.size(), 2);
        run->sendSignal(SIGTERM);
        EVENTUALLY(run->output().contains("got SIGTERM"_L1));
        QVERIFY(keepsBeating(*home, kind));
        QVERIFY(std::ranges::all_of(pids, isProcessAlive));
    }

    void aCrashEndsWhatTheChildLeftBehind()
    {
        const auto run = runScript(family + u"read line; kill -KILL $$"_s);
        const auto pids = pidsPrintedBy(*run, 3);
        QVERIFY(isAnyAlive(pids));
        QVERIFY(registerOnceSeen(*home, kind));
        run->write("\n");
        QCOMPARE(run->waitForExit(), 137);
        QVERIFY(!isAnyAlive(pids));
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 137"_s);
    }

    void whatALauncherStartedIsWaitedFor_data()
    {
        QTest::addColumn<bool>("isRunTold");
        QTest::newRow("until it ends") << false;
        QTest::newRow("or run is told to end") << true;
    }

    void whatALauncherStartedIsWaitedFor()
    {
        QFETCH(bool, isRunTold);
        const auto run = runScript(u"echo pid=$$; setsid sleep 600 & echo pid=$!"_s, u"--interval 0.1"_s);
        const auto pids = pidsPrintedBy(*run, 2);
        QCOMPARE(pids.size(), 2);
        EVENTUALLY(!isProcessAlive(pids[0]));
        QVERIFY(registerOnceSeen(*home, kind));
        QVERIFY(keepsBeating(*home, kind));

        ::kill(static_cast<pid_t>(isRunTold ? run->pid() : pids[1]), SIGTERM);
        QCOMPARE(run->waitForExit(), 0);
        QVERIFY(!isAnyAlive(pids));
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 0"_s);
    }

    void takesTheTreeAlongIfItIsKilled()
    {
        const auto run = runScript(u"trap '' TERM HUP; "_s + family + u"wait"_s);
        const auto pids = pidsPrintedBy(*run, 3);
        QVERIFY(isAnyAlive(pids));
        run->kill();
        EVENTUALLY(!isAnyAlive(pids));
        QCOMPARE(runScript(u"true"_s)->waitForExit(), 0);
    }

    void orIfItsWholeGroupIs()
    {
        const QStringList command{programPath(u"mimamori"_s)};
        const auto run = home->spawn(findTool(u"setsid"_s),
                                     command + runArguments({}, {u"sh"_s, u"-c"_s, family + u"wait"_s}));
        const auto pids = pidsPrintedBy(*run, 3);
        QVERIFY(isAnyAlive(pids));
        QVERIFY(registerOnceSeen(*home, kind));
        QVERIFY(run->isRunning());
        ::killpg(static_cast<pid_t>(run->pid()), SIGKILL);
        EVENTUALLY(!isAnyAlive(pids));
    }

    void orIfItsKeeperIs()
    {
        const auto run = runScript(u"echo pid=$PPID; "_s + family + u"wait"_s);
        const auto pids = pidsPrintedBy(*run, 4);
        QCOMPARE(pids.size(), 4);
        ::kill(static_cast<pid_t>(pids.first()), SIGKILL);
        QCOMPARE(run->waitForExit(), 137);
        QVERIFY(!isAnyAlive(pids));
    }

    void anExitRequestEndsTheTree_data()
    {
        QTest::addColumn<QString>("trap");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<bool>("saves");
        QTest::newRow("politely") << u"echo saved; exit 5"_s << u"--grace 600"_s << true;
        QTest::newRow("or else firmly") << QString() << u"--grace 0.1"_s << false;
    }

    void anExitRequestEndsTheTree()
    {
        QFETCH(QString, trap);
        QFETCH(QString, flags);
        const auto run = runScript(u"trap '%1' TERM; "_s.arg(trap) + family + u"wait"_s, flags);
        const auto pids = pidsPrintedBy(*run, 3);
        QVERIFY(isAnyAlive(pids));
        QVERIFY(registerOnceSeen(*home, kind));
        EVENTUALLY(processOf(*home, kind).link == Link::Held);

        QCOMPARE(home->requestExit(processOf(*home, kind).id).status, 200);
        QCOMPARE(run->waitForExit(), 0);
        QTEST(run->output().contains("saved"_L1), "saves");
        QVERIFY(!isAnyAlive(pids));
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 0"_s);
    }

    void aSecondRunStartsNothing()
    {
        const auto first = runScript(u"read line"_s);
        QVERIFY(registerOnceSeen(*home, kind));
        const auto second = runScript(u"echo started"_s);
        QCOMPARE(second->waitForExit(), 3);
        QCOMPARE(second->output(), QString());
        VERIFY_CONTAINS(second->errors(), u"pid %1"_s.arg(first->pid()));
    }

    void isOneJobOfAnInteractiveShell()
    {
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        writeFile(home->path(u"ui.py"_s), R"(
import signal, sys
watched = {signal.SIGINT, signal.SIGUSR1}
signal.pthread_sigmask(signal.SIG_BLOCK, watched)
print("hello", input("name? "))
print("again", input("next? "))
for _ in watched:
    print("got", signal.Signals(signal.sigwait(watched)).name)
sys.exit(7)
)");
        const auto terminal = onTerminal({u"bash"_s, u"--norc"_s, u"-i"_s});
        const auto answer = [&](QLatin1StringView prompt, const QString &typed) {
            const bool isAsked = waitUntil([&] { return terminal->output().contains(prompt); });
            terminal->write(typed.toUtf8());
            return isAsked;
        };
        terminal->write(
            u"'%1' run --kind %2 -- python3 ~/ui.py\n"_s.arg(programPath(u"mimamori"_s), kind).toUtf8());
        QVERIFY(answer("name? "_L1, u"world\n"_s));
        QVERIFY(answer("next? "_L1, u"\x1a"_s));
        QVERIFY(answer("Stopped"_L1, u"jobs -p | sed s/^/pid=/; fg; echo code=$?\nmore\n"_s));
        const auto run = pidsPrintedBy(*terminal, 1);
        QCOMPARE(run.size(), 1);
        QVERIFY(answer("again more"_L1, u"\x03"_s));

        // Signals are passed on in order, so a second SIGINT would come before this one.
        EVENTUALLY(terminal->output().contains("got SIGINT"_L1));
        ::kill(static_cast<pid_t>(run.first()), SIGUSR1);
        EVENTUALLY(terminal->output().contains("code=7"_L1));
        VERIFY_CONTAINS(terminal->output(), "got SIGUSR1"_L1);
    }

    void aClosedTerminalEndsTheChild()
    {
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        const auto terminal =
            onTerminal(QStringList{programPath(u"mimamori"_s)} + runArguments({}, {u"sleep"_s, u"600"_s}));
        QVERIFY(registerOnceSeen(*home, kind));
        terminal->kill();
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 129"_s);
    }

    void readsTheCommitFromGit()
    {
        const QString git = findTool(u"git"_s);
        REQUIRE(!git.isEmpty(), "git is not installed");
        const Finished setUp = runToEnd(findTool(u"sh"_s), {u"-ec"_s, uR"(
            git init -q ~/checkout; cd ~/checkout; echo one > file; git add file
            git config user.name Test; git config user.email test@example.invalid
            git commit -qm First; git tag -am Release v1; echo two > file; git rev-parse --short HEAD)"_s},
                                        home->environment);
        QCOMPARE(setUp.exitCode, 0);

        const auto run = runScript(u"read line"_s, u"--git \"%1\""_s.arg(home->path(u"checkout"_s)));
        EVENTUALLY_EQUAL(processOf(*home, kind).labels.commit, setUp.output.trimmed() + "-dirty"_L1);
    }

    void aProbeBeatsWhileItsUrlAnswers()
    {
        CannedServer container(401, "Sign in");
        const auto run = home->spawn(
            u"mimamori"_s, runArguments(u"--interval 0.1 --expiry 0.5 --probe "_s + container.url()));
        QVERIFY(registerOnceSeen(*home, kind));
        QCOMPARE(processOf(*home, kind).protocolVersion, 1);

        container.answerWith(502, "Bad gateway");
        EVENTUALLY(run->errors().contains("502"_L1));
        EVENTUALLY_EQUAL(home->targetState(kind), u"not_responding"_s);
        container.answerWith(200, "Back");
        QVERIFY(keepsBeating(*home, kind));

        run->sendSignal(SIGTERM);
        QCOMPARE(run->waitForExit(), 0);
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 0"_s);
    }

    void aProbeThatTurnsToA4xxStopsBeating()
    {
        CannedServer proxy(200, "Welcome");
        const auto run =
            home->spawn(u"mimamori"_s, runArguments(u"--interval 0.1 --expiry 0.5 --probe "_s + proxy.url()));
        QVERIFY(registerOnceSeen(*home, kind));

        proxy.answerWith(404, "No such route");
        EVENTUALLY(run->errors().contains("from 200 to 404"_L1));
        EVENTUALLY_EQUAL(home->targetState(kind), u"not_responding"_s);
        proxy.answerWith(302, "Back");
        QVERIFY(keepsBeating(*home, kind));
    }

    void aProbeOfNothingNeverBeats()
    {
        const auto run =
            home->spawn(u"mimamori"_s, runArguments(u"--probe 127.0.0.1:%1"_s.arg(reservePort())));
        EVENTUALLY(run->errors().contains("does not answer"_L1));
        QVERIFY(home->processes(kind).isEmpty());
    }

    void aFailedStartNamesItsCause_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("exitCode");
        const QString script = u"./start.sh"_s;
        QTest::newRow("CRLF") << script << "#!/bin/sh\r\ntrue\r\n"_ba << u"CRLF"_s << 2;
        QTest::newRow("CRLF, on PATH") << u"tool"_s << "#!/bin/sh\r\n"_ba << u"CRLF"_s << 2;
        QTest::newRow("CRLF, which env trips over")
            << script << "#!/usr/bin/env sh\r\n"_ba << u"CRLF"_s << 127;
        QTest::newRow("a BOM, so that sh runs it")
            << script << "\xEF\xBB\xBF#!/bin/bash\nexit 5\n"_ba << u"BOM"_s << 5;
        QTest::newRow("no interpreter")
            << script << "#! /no/such/python -u\n"_ba << u"\"/no/such/python\" is missing"_s << 2;
        QTest::newRow("a folder for an interpreter")
            << script << "#!/usr\n"_ba << u"\"/usr\" is not executable"_s << 2;
        QTest::newRow("no loader") << script
                                   << readFile(findTool(u"true"_s)).replace("/ld-linux", "/ld-other")
                                   << u"/ld-other"_s << 2;
        QTest::newRow("no execute permission") << u"./plain.sh"_s << QByteArray() << u"chmod +x"_s << 2;
        QTest::newRow("a folder") << u"./bin"_s << QByteArray() << u"is a folder"_s << 2;
        QTest::newRow("a broken link") << u"./link"_s << QByteArray() << u"gone\", which is missing"_s << 2;
        QTest::newRow("here, but not on PATH") << u"start.sh"_s << QByteArray() << u"\"./start.sh\""_s << 2;
        QTest::newRow("not there at all") << u"./absent.sh"_s << QByteArray() << u"No such file"_s << 2;
    }

    void aFailedStartNamesItsCause()
    {
        QFETCH(QString, program);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        writeProgram(u"start.sh"_s, content);
        writeProgram(u"bin/tool"_s, content);
        writeFile(home->path(u"plain.sh"_s), "#!/bin/sh\n");
        QVERIFY(QFile::link(home->path(u"gone"_s), home->path(u"link"_s)));
        const QStringList inHome{u"-c"_s, uR"(cd; PATH=$PATH:~/bin exec "$@")"_s, u"sh"_s,
                                 programPath(u"mimamori"_s)};
        const Finished run =
            runToEnd(findTool(u"sh"_s), inHome + runArguments({}, {program}), home->environment);
        VERIFY_CONTAINS(run.errors, cause);
        QTEST(run.exitCode, "exitCode");
    }

    void badUsageStartsNothing_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no command") << QString() << u"--probe"_s;
        QTest::newRow("a command and a probe")
            << u"--probe http://127.0.0.1:1 -- echo started"_s << u"--probe"_s;
        QTest::newRow("a probe that is not HTTP") << u"--probe ftp://127.0.0.1"_s << u"--probe"_s;
        QTest::newRow("no such program") << u"-- no-such-program"_s << u"no-such-program"_s;
        QTest::newRow("an interval") << u"--interval soon -- echo started"_s << u"--interval"_s;
        QTest::newRow("a policy") << u"--policy one -- echo started"_s << u"host:N"_s;
        QTest::newRow("two commits") << u"--git . --commit abc -- echo started"_s << u"--git"_s;
        QTest::newRow("no checkout") << u"--git /no/such/folder -- echo started"_s << u"/no/such/folder"_s;
    }

    void badUsageStartsNothing()
    {
        QFETCH(QString, flags);
        QFETCH(QString, cause);
        const Finished run = home->cli(runArguments(flags));
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.output, QString());
        VERIFY_CONTAINS(run.errors, cause);
        QVERIFY(home->processes(kind).isEmpty());
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "tst_run.moc"
