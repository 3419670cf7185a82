#include "protocol/overview.h"
#include "protocol/timeline.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QTcpServer>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// Crashes, the timeline and settings that are not in force, through the built programs.
class TruthTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;

    Finished run(const QString &commandLine) const { return home->cli(QProcess::splitCommand(commandLine)); }
    QString printed(const QString &commandLine) const { return run(commandLine).output.simplified(); }
    TargetStatus target() const { return home->status().targets.value(0); }
    Heartbeat addTarget(const QString &kind) const
    {
        const Heartbeat heartbeat = heartbeatOf(kind);
        home->send(heartbeat);
        home->registerTarget(heartbeat.key);
        return heartbeat;
    }
    Answer timeline(const QString &query, Role role = Role::View) const
    {
        return get(home->webUrl(timelinePath + query), home->token(role));
    }

private Q_SLOTS:
    void init() { home.emplace().set("brain.monitor_only", "true"); }

    void aProgramThatKeepsCrashingUnderRunIsACrashLoop()
    {
        QVERIFY(home->startBrain());
        const QString kind = uniqueKind(u"voice"_s);
        const QStringList command{u"run"_s, u"--kind"_s,           kind, u"--"_s, u"sh"_s,
                                  u"-c"_s,  u"read line; exit 1"_s};
        for (int round = 0; round < 14; ++round) {
            const auto ui = home->spawn(u"mimamori"_s, command);
            EVENTUALLY_EQUAL(home->processes(kind).size(), 1);
            if (round == 0)
                QCOMPARE(run("register "_L1 + kind).exitCode, 0);
            ui->closeInput();
            QCOMPARE(ui->waitForExit(), 1);
        }
        const auto ui = home->spawn(u"mimamori"_s, command);
        EVENTUALLY_EQUAL(home->targetState(kind), "running"_L1);
        QVERIFY(target().crashLoop && target().crashes == 14);
        const Finished status = run(u"status --check"_s);
        QVERIFY(status.exitCode == 1 && status.output.startsWith("1 UI needs attention\n"_L1));
        VERIFY_CONTAINS(status.output, "Crash loop (exit code 1)"_L1);
        QVERIFY(!status.output.contains("Models"_L1) && !status.output.contains("Readiness"_L1));
        EVENTUALLY(printed("timeline "_L1 + kind).contains(u"Crashed with exit code 1 · 14 times since"_s));
        QCOMPARE(home->brain->errors().count("event=goodbye"_L1), 10);

        ui->sendSignal(SIGTERM);
        ui->waitForExit();
        QCOMPARE(target().crashes, 14);
    }

    void aKilledUiThatIsRestartedIsRunningWithOneProbableCrash()
    {
        QVERIFY(home->startBrain());
        const QStringList arguments{u"--kind"_s, uniqueKind(u"voice"_s)};
        const auto killed = home->spawn(u"mimamori-example-ui"_s, arguments);
        EVENTUALLY(home->processes(arguments[1]).value(0).link == Link::Held);
        QCOMPARE(run(u"register --all"_s).exitCode, 0);
        killed->kill();
        EVENTUALLY(target().processes.value(0).link == Link::Lost);
        const auto successor = home->spawn(u"mimamori-example-ui"_s, arguments);
        EVENTUALLY_EQUAL(target().processes.size(), 2);
        const QString status = printed(u"status"_s);
        QVERIFY2(status.startsWith("The registered UI is running"_L1)
                     && status.contains("1 probable crash"_L1) && status.contains("Probably crashed"_L1)
                     && !status.contains("Duplicate"_L1),
                 qPrintable(status));
        QCOMPARE(run("request-exit --wait "_L1 + arguments[1]).exitCode, 0);
    }

    void theNightIsInTheTimelineWithTheBrainDownAndAfterItsStart()
    {
        QVERIFY(home->startBrain() && home->startWeb());
        home->send(Goodbye{addTarget(u"声 & <b>"_s).processId, 42});
        EVENTUALLY_EQUAL(timeline({})["events"][0]["exit_code"_L1].toInt(), 42);
        const auto follower = home->spawn(u"mimamori"_s, {u"timeline"_s, u"--follow"_s});
        EVENTUALLY(follower->output().contains("exit code 42"_L1));
        home->brain->kill();

        const auto types = [&](const QString &query) {
            return readList(timeline(query)["events"],
                            [](const QJsonObject &event) { return event["type"_L1].toString(); })
                .join(u' ');
        };
        QCOMPARE(types({}), "brain.crashed ui.ended targets.register brain.started"_L1);
        EVENTUALLY(follower->output().contains("Crashed or was killed"_L1));
        QVERIFY(home->startBrain());
        EVENTUALLY_EQUAL(types({}), "brain.started brain.crashed ui.ended targets.register brain.started"_L1);
        QCOMPARE(home->targetState(u"声 & <b>"_s), "unknown"_L1);
        EVENTUALLY_EQUAL(follower->output().count("Was started"_L1), 2);
        QCOMPARE(follower->output().count("Crashed or was killed"_L1), 1);

        QCOMPARE(types(u'?' + TimelineQuery{.key = {.uiKind = u"声 & <b>"_s}}.toQueryString()),
                 "ui.ended targets.register"_L1);
        QCOMPARE(types("?limit=1&before="_L1 + timeline(u"?limit=2"_s)["next"].toString()), "ui.ended"_L1);
        QCOMPARE(types(u"?since=2999-01-01T09:00:00+09:00"_s), QString());
        QCOMPARE(printed("timeline --since 7d --url "_L1 + home->webUrl().authority()),
                 printed(u"timeline"_s));
        for (const QString &query : {u"?since=yesterday"_s, u"?limit=0"_s, u"?before=7"_s})
            QCOMPARE(timeline(query).summary(), "400 invalid_field"_L1);
        QCOMPARE(timeline({}, Role::Conversation).status, 403);
        QCOMPARE(run(u"timeline --since soon"_s).exitCode, 2);
    }

    void aTimelineThatCannotBeKeptChangesNothingAndSaysSo()
    {
        writeFile(home->path(u"events"_s), "a file in the folder's place");
        QVERIFY(home->startBrain());
        home->send(Goodbye{addTarget(u"voice"_s).processId, 42});
        addTarget(u"voice"_s);
        EVENTUALLY(printed(u"status"_s).contains("The timeline cannot be written"_L1));
        QCOMPARE(home->status().attention, 0);
        VERIFY_CONTAINS(printed(u"timeline"_s), "The timeline has a gap"_L1);

        QVERIFY(QFile::remove(home->path(u"events"_s)));
        EVENTUALLY(home->status().brain.timelineFault.isEmpty());
        VERIFY_CONTAINS(printed(u"timeline"_s), "exit code 42"_L1);

        home->brain->kill();
        writeFile(home->path(u"events/mark.json"_s), QByteArray(500, '\0'));
        QVERIFY(home->startBrain());
        EVENTUALLY(printed(u"timeline"_s).contains("The timeline has a gap before this time"_L1));
    }

    void aRegisteredKeyAlwaysFindsRoomAndRefusalsAreLoggedOnce()
    {
        home->set("liveness.max_processes", "20");
        QVERIFY(home->startBrain());
        home->send(Goodbye{addTarget(u"voice"_s).processId});
        for (int count = 0; count < 30; ++count) {
            QCOMPARE(home->send(heartbeatOf(u"flood"_s)).status, count < 20 ? 200 : 429);
            QCOMPARE(get(home->brainUrl(statusPath), "wrong").status, 401);
        }
        for (int count = 0; count < 30; ++count)
            QCOMPARE(home->send(heartbeatOf(u"voice"_s)).status, 200);
        QCOMPARE(home->targetState(u"voice"_s), "running"_L1);
        QCOMPARE(target().processes.size(), 10);
        EVENTUALLY_EQUAL(
            home->brain->errors().count("heartbeat_refused address=127.0.0.1 code=too_many_processes"_L1), 1);
        QCOMPARE(home->brain->errors().count("token_refused address=127.0.0.1"_L1), 1);
    }

    void settingsThatAreNotInForceSayWhatToDo()
    {
        QVERIFY(home->startBrain());
        const auto pending = [&] {
            return get(home->brainUrl(statusPath), home->token(Role::View))["brain"]["pending"_L1];
        };
        QVERIFY(pending().isNull());
        home->set("agents.default.model", "\"other\"");
        EVENTUALLY(pending() == u"reload"_s);
        for (const QString &command : {u"status"_s, u"doctor"_s})
            VERIFY_CONTAINS(printed(command), "Run \"mimamori reload\""_L1);
        QCOMPARE(run(u"reload"_s).exitCode, 0);
        QVERIFY(pending().isNull());

        // The running Brain is still found, or the advice could not be read.
        home->set("brain.listen", "\"127.0.0.1:" + QByteArray::number(reservePort()) + '"');
        EVENTUALLY(printed(u"status"_s).contains("Stop the Brain, then start it"_L1));
        QCOMPARE(run(u"reload"_s).exitCode, 0);
        QVERIFY(pending() == "restart"_L1);
        home->set("brain.listn", "1");
        EVENTUALLY(home->status().brain.settingsFault.text().contains("listn"_L1));
    }

    void aReplacedProgramAsksForARestart()
    {
        const QString program = home->path(u"mimamori-brain"_s);
        QVERIFY(QFile::copy(programPath(u"mimamori-brain"_s), program));
        home->brain = home->spawn(program);
        EVENTUALLY(home->readStatus());
        QVERIFY(!home->status().brain.pending);
        QVERIFY(QFile::remove(program));
        writeFile(program, "another build");
        EVENTUALLY(home->status().brain.pending == Pending::Restart);
    }

    void theWebViewFollowsTheBrainToAnotherPort()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, static_cast<quint16>(home->brainUrl().port()))
                && home->startWeb());
        const QString through = " --url "_L1 + home->webUrl().authority();
        QCOMPARE(run("start"_L1 + through).exitCode, 3);
        const quint16 port = reservePort();
        home->set("brain.listen", "\"127.0.0.1:" + QByteArray::number(port) + '"');
        QCOMPARE(run("start"_L1 + through).exitCode, 0);
        QCOMPARE(run("status --check"_L1 + through).exitCode, 0);
        QCOMPARE(get(home->webUrl(livePath))["brain_port"].toInt(), port);
    }

    void upRecordsNoStartWhileTheBrainRuns()
    {
        QVERIFY(home->startBrain());
        QCOMPARE(run(u"up"_s).exitCode, 0);
        QCOMPARE(home->audited(), QStringList());
    }

    void aFrozenBrainIsStuckAndThenKilled()
    {
        home->set("liveness.shutdown_wait_max_s", "0");
        home->set("brain.drain_s", "0");
        QVERIFY(home->startBrain());
        EVENTUALLY(printed(u"status"_s).contains("Brain Running"_L1));
        home->brain->sendSignal(SIGSTOP);
        QCOMPARE(run(u"stop --no-wait"_s).exitCode, 0);
        EVENTUALLY(
            printed(u"status"_s).contains(QRegularExpression(uR"(The Brain is stuck.*killed in \d+ s)"_s)));
        QCOMPARE(run(u"down"_s).exitCode, 0);
        EVENTUALLY(!home->brain->isRunning());
        VERIFY_CONTAINS(printed(u"status"_s), "Stopped It did not stop in time, and was killed."_L1);
        QCOMPARE(run(u"start"_s).exitCode, 0);
    }

    void aRegistryThatIsLostWithAllItsGenerationsSaysSo()
    {
        QVERIFY(home->startBrain());
        addTarget(u"voice"_s);
        home->brain->kill();
        for (const auto files = QDir(home->path(u"generations"_s)).entryInfoList(QDir::Files)
                                << QFileInfo(home->path(u"registry.json"_s));
             const QFileInfo &file : files)
            writeFile(file.filePath(), QByteArray(file.size(), '\0'));
        QVERIFY(home->startBrain());
        VERIFY_CONTAINS(printed(u"status"_s), "nothing could be restored"_L1);
        EVENTUALLY(printed(u"timeline"_s).contains("A recovery warning about registry.json"_L1));
    }
};

QTEST_GUILESS_MAIN(TruthTest)
#include "tst_truth.moc"
