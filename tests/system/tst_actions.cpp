#include "access/auditlog.h"
#include "platform/filelock.h"
#include "protocol/overview.h"
#include "storage/registryformat.h"
#include "support/installation.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <QDir>

#include <deque>

using namespace mimamori;
using namespace mimamori::test;

/// The Brain's operator actions, their dry runs and their audit.
class ActionsTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;
    Heartbeat voice;
    Heartbeat reinstalled;

    /// The answer to the real run, after checking that the dry run foretold it and did nothing.
    QString perform(Action action)
    {
        const auto files = [this] {
            return readFile(home->path(u"registry.json"_s)) + readFile(home->path(u"audit.jsonl"_s));
        };
        const QByteArray before = files();
        action.dryRun = true;
        Answer dry = home->perform(action);
        if (files() != before)
            return u"the dry run wrote"_s;
        action.dryRun = false;
        Answer real = home->perform(action);
        if (real.status == 200
            && (dry.json.take("dry_run"_L1) != true || real.json.take("dry_run"_L1) != false))
            return u"dry_run was not echoed"_s;
        if (dry.json != real.json)
            return u"the dry run differed"_s;
        return real.status == 200 ? (real["changed"].toBool() ? u"changed"_s : u"unchanged"_s)
                                  : real.summary();
    }

    /// A real file system of 128 kB, in a namespace that ends with the Brain.
    bool startOnSmallDisk()
    {
        const QString script =
            u"mount -t tmpfs -o size=128k none \"$1\" && cp -r \"$MIMAMORI_HOME\"/config.toml "
            "\"$MIMAMORI_HOME\"/tokens \"$1\" && exec \"$2\" --home \"$1\""_s;
        QDir().mkdir(home->path(u"disk"_s));
        home->brain.reset();
        home->brain =
            home->spawn(findTool(u"unshare"_s), {u"-Urm"_s, u"sh"_s, u"-c"_s, script, u"sh"_s,
                                                 home->path(u"disk"_s), programPath(u"mimamori-brain"_s)});
        return waitUntil([this] { return !home->brain->isRunning() || home->send(voice).status == 200; })
               && home->brain->isRunning();
    }
    QString onSmallDisk(const QString &name) const
    {
        return u"/proc/%1/root"_s.arg(home->brain->pid()) + home->path("disk/"_L1 + name);
    }
    void fillSmallDisk() const
    {
        QFile filler(onSmallDisk(u"filler"_s));
        QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QVERIFY(filler.write(QByteArray(256 * 1024, 'x')) < 128 * 1024);
    }

private Q_SLOTS:
    void init()
    {
        voice = heartbeatOf(u"voice"_s);
        reinstalled = heartbeatOf(u"voice"_s, u"new-pc"_s);
        QVERIFY(home.emplace().startBrain());
        home->send(voice);
    }

    void targetsAreRegisteredReplacedAndRemoved()
    {
        const Action add{.kind = ActionKind::Register, .key = voice.key};
        const Action replace{.kind = ActionKind::Replace, .key = reinstalled.key, .replaced = voice.key};
        const Action remove{.kind = ActionKind::Unregister, .key = reinstalled.key};
        QCOMPARE(perform({.kind = ActionKind::Register, .key = reinstalled.key}), "409 not_observed"_L1);
        QCOMPARE(perform(replace), "404 not_registered"_L1);
        QCOMPARE(perform(add), "changed"_L1);
        QCOMPARE(perform(add), "409 already_registered"_L1);
        QCOMPARE(perform(replace), "409 not_observed"_L1);
        QCOMPARE(perform({.kind = ActionKind::Replace, .key = voice.key, .replaced = voice.key}),
                 "409 already_registered"_L1);
        home->send(reinstalled);
        QCOMPARE(perform(replace), "changed"_L1);
        QCOMPARE(home->status().targets.at(0).hostName, "new-pc"_L1);
        QCOMPARE(perform(remove), "changed"_L1);
        QCOMPARE(perform(remove), "404 not_registered"_L1);

        QCOMPARE(home->status().unregistered.size(), 2);
        QCOMPARE(QDir(home->path(u"generations"_s)).entryList(QDir::Files).size(), 3);
        QCOMPARE(home->audited(),
                 QStringList({u"admin targets.register accepted"_s, u"admin targets.replace accepted"_s,
                              u"admin targets.remove accepted"_s}));
    }

    void anExitRequestKeepsItsFirstTime()
    {
        QCOMPARE(perform({.kind = ActionKind::RequestExit, .processId = QUuid::createUuid()}),
                 "404 unknown_process"_L1);
        QCOMPARE(perform({.kind = ActionKind::RequestExit, .processId = voice.processId}), "changed"_L1);
        QCOMPARE(perform({.kind = ActionKind::RequestExit, .processId = voice.processId}), "unchanged"_L1);
        QCOMPARE(home->send(voice)["exit_requested"], true);
    }

    void aZeroFilledRegistryComesBackWithAWarning()
    {
        home->registerTarget(voice.key);
        home->brain->kill();
        const QString registry = home->path(u"registry.json"_s);
        writeFile(registry, QByteArray(readFile(registry).size(), '\0'));
        QVERIFY(home->startBrain());

        const Status status = home->status();
        QCOMPARE(status.targets.at(0).hostName, "living-pc"_L1);
        QCOMPARE(status.warnings.at(0).kind, WarningKind::Corrupt);
        QCOMPARE(status.attention, 1);
        const Action acknowledge{.kind = ActionKind::Acknowledge, .warningId = status.warnings[0].id};
        QCOMPARE(perform(acknowledge), "changed"_L1);
        QCOMPARE(perform(acknowledge), "404 unknown_warning"_L1);
        QCOMPARE(home->status().attention, 0);
    }

    void everyActionNeedsTheAdminTokenAndAStatedDryRun()
    {
        for (const ActionKind kind : allValues<ActionKind>()) {
            if (!isServedByBrain(kind))
                continue;
            const QUrl url = home->brainUrl(actionPath(kind));
            QCOMPARE(post(url, "a-wrong-but-long-token", "not JSON"_ba).summary(), "401 unauthorized"_L1);
            QCOMPARE(post(url, home->token(Role::View), "not JSON"_ba).summary(), "403 forbidden"_L1);
            QCOMPARE(post(url, home->token(Role::Conversation), "not JSON"_ba).summary(), "403 forbidden"_L1);
            QCOMPARE(post(url, home->token(Role::Admin), toJson(voice.key))["error"]["field"_L1],
                     "dry_run"_L1);
        }
        QCOMPARE(home->audited(),
                 QStringList({u"view targets.register denied"_s, u"conversation targets.register denied"_s}));
    }

    void actionsAtOnceLoseNothing()
    {
        std::deque<RawConnection> clients;
        for (int index = 0; index < 20; ++index)
            home->send(heartbeatOf(QString::number(index)));
        for (int index = 0; index < 40; ++index) {
            const Action action{ActionKind::Register, false, heartbeatOf(QString::number(index / 2)).key};
            clients.emplace_back(home->brainUrl())
                .sendPost("/runtime/targets", home->token(Role::Admin), serialize(action));
        }
        QCOMPARE(std::ranges::count_if(
                     clients, [](RawConnection &client) { return client.takeReply().status == 200; }),
                 20);
        home->brain->kill();
        QCOMPARE(readRegistryFile(home->path(u"registry.json"_s))->size(), 20);
        QCOMPARE(AuditLog(home->path(u"audit.jsonl"_s), systemNow).verify()->entries, 20);
    }

    void anAuditLogThatCannotBeWrittenRefusesTheAction()
    {
        QFile audit(home->path(u"audit.jsonl"_s));
        QVERIFY(audit.open(QIODevice::WriteOnly) && tryLockOpenFile(audit));
        QCOMPARE(perform({.kind = ActionKind::Register, .key = voice.key}), "507 storage_failed"_L1);
        QVERIFY(home->status().targets.isEmpty());
    }

    void anActionWhoseCallerGaveUpIsNotCarriedOutLater()
    {
        // The lock keeps the action waiting for as long as the Brain needs to see the caller go.
        QFile audit(home->path(u"audit.jsonl"_s));
        QVERIFY(audit.open(QIODevice::WriteOnly) && tryLockOpenFile(audit));
        RawConnection caller(home->brainUrl());
        caller.sendPost("/runtime/targets", home->token(Role::Admin),
                        serialize(Action{ActionKind::Register, false, voice.key}));
        caller.hangUp();
        QCOMPARE(home->send(voice).status, 200);
        audit.close();
        QCOMPARE(home->perform({ActionKind::Register, true, voice.key}).status, 200);
        QVERIFY(home->status().targets.isEmpty());
    }

    void aTokenThatIsRotatedBeforeTheEffectLosesIt_data()
    {
        QTest::addColumn<QByteArray>("path");
        QTest::newRow("register") << "/runtime/targets"_ba;
        QTest::newRow("resume") << "/control/resume"_ba;
        QTest::newRow("start") << "/api/brain/start"_ba;
    }
    void aTokenThatIsRotatedBeforeTheEffectLosesIt()
    {
        QFETCH(const QByteArray, path);
        const bool isForWeb = path.startsWith("/api");
        QCOMPARE(home->perform({ActionKind::Halt, false}).status, 200);
        if (isForWeb) {
            home->brain.reset();
            QVERIFY(home->startWeb());
        }
        const QUrl identify = isForWeb ? home->webUrl(rolePath) : home->brainUrl(rolePath);
        const QByteArray oldToken = home->token(Role::Admin);

        QFile audit(home->path(u"audit.jsonl"_s));
        QVERIFY(audit.open(QIODevice::Append) && tryLockOpenFile(audit));
        RawConnection caller(identify);
        caller.sendPost(path, oldToken, serialize(Action{ActionKind::Register, false, voice.key}));
        QCOMPARE(get(identify, oldToken).status, 200);
        writeFile(home->path(u"tokens/admin"_s), "a-token-that-is-new");
        EVENTUALLY_EQUAL(get(identify, oldToken).status, 401);
        audit.close();

        QCOMPARE_GE(caller.takeReply().status, 400);
        QVERIFY(!QFile::exists(home->path(u"registry.json"_s)) && QFile::exists(home->path(u"HALT"_s)));
    }

    void aResumeThatAHaltHasOvertakenIsRefused()
    {
        QCOMPARE(home->perform({ActionKind::Halt, false}).status, 200);
        QFile audit(home->path(u"audit.jsonl"_s));
        QVERIFY(audit.open(QIODevice::Append) && tryLockOpenFile(audit));
        RawConnection caller(home->brainUrl());
        caller.sendPost("/control/resume", home->token(Role::Admin),
                        serialize(Action{ActionKind::Resume, false}));
        QCOMPARE(home->send(voice).status, 200);
        QCOMPARE(home->perform({ActionKind::Halt, false}).status, 200);
        audit.close();

        QCOMPARE_GE(caller.takeReply().status, 400);
        QVERIFY(home->status().brain.halt);
    }

    void aFullDiskGives507AndKeepsTheOldFile()
    {
        REQUIRE(startOnSmallDisk(), "no file system can be mounted in a user namespace here");
        QCOMPARE(home->registerTarget(voice.key).status, 200);
        const QByteArray before = readFile(onSmallDisk(u"registry.json"_s));
        QVERIFY(before.contains("voice"));
        fillSmallDisk();

        QCOMPARE(home->send(reinstalled).status, 200);
        QCOMPARE(home->registerTarget(reinstalled.key).summary(), "507 storage_failed"_L1);
        QCOMPARE(readFile(onSmallDisk(u"registry.json"_s)), before);
        QCOMPARE(home->status().targets.size(), 1);
        QVERIFY(readFile(onSmallDisk(u"audit.jsonl"_s)).contains(R"("result":"failed")"));

        QFile::remove(onSmallDisk(u"filler"_s));
        QCOMPARE(home->registerTarget(reinstalled.key).status, 200);
    }

    void aRecoveryOnAFullDiskWaitsForRoom()
    {
        REQUIRE(startOnSmallDisk(), "no file system can be mounted in a user namespace here");
        QCOMPARE(home->registerTarget(voice.key).status, 200);
        // The disk exists only in the first Brain's namespace, so the second waits there for its turn.
        auto keeper =
            home->spawn(findTool(u"nsenter"_s), {u"-U"_s, u"-m"_s, u"--preserve-credentials"_s, u"-t"_s,
                                                 QString::number(home->brain->pid()), u"sh"_s, u"-c"_s,
                                                 u"echo entered; read line; exec \"$0\" --home \"$1\""_s,
                                                 programPath(u"mimamori-brain"_s), home->path(u"disk"_s)});
        EVENTUALLY(keeper->output().contains("entered"_L1));
        home->brain->kill();
        home->brain = std::move(keeper);
        writeFile(onSmallDisk(u"registry.json"_s), "damaged");
        fillSmallDisk();
        home->brain->write("\n");
        EVENTUALLY(home->send(reinstalled).status == 200);

        QCOMPARE(home->status().targets.size(), 1);
        QCOMPARE(home->status().warnings.at(0).kind, WarningKind::Corrupt);
        QCOMPARE(home->registerTarget(reinstalled.key).summary(), "507 storage_failed"_L1);
        QCOMPARE(readFile(onSmallDisk(u"registry.json"_s)), "damaged");

        QFile::remove(onSmallDisk(u"filler"_s));
        QCOMPARE(home->registerTarget(reinstalled.key).status, 200);
        QVERIFY(readFile(onSmallDisk(u"warnings.json"_s)).contains("corrupt"));
        QCOMPARE(readFile(onSmallDisk(home->status().warnings.at(0).quarantinedAs)), "damaged");
        QCOMPARE(home->status().targets.size(), 2);
    }
};

QTEST_GUILESS_MAIN(ActionsTest)
#include "tst_actions.moc"
