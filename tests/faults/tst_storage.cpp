#include "access/auditlog.h"
#include "faults/disks.h"
#include "faults/faulttesting.h"
#include "faults/scenarios.h"
#include "history/sessionfile.h"
#include "protocol/overview.h"
#include "storage/generations.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

using namespace mimamori;
using namespace mimamori::test;

namespace {

using Fault = FaultyDisk::Fault;
using Loss = FaultyDisk::Loss;

/// A way to go wrong at a step. A program that survives it is killed afterwards.
struct Mishap
{
    const char *name;
    Fault fault;
    bool carriesOn = false; ///< The disk recovers, and the caller tries again if it must.
    std::optional<Loss> loss;

    [[nodiscard]] bool isSurvived() const { return fault == Fault::Error || fault == Fault::Full; }
    /// A power cut loses a write whether it has begun or not.
    [[nodiscard]] bool appliesTo(const QString &step) const
    {
        const bool isWrite = step.startsWith("write "_L1);
        const bool isPowerCut = fault == Fault::Kill && loss;
        return isWrite ? !isPowerCut : fault != Fault::Tear;
    }
};

constexpr std::array mishaps{
    Mishap{"an error", Fault::Error},
    Mishap{"an error, a retry and a power cut", Fault::Error, true, Loss::AllUnsynced},
    Mishap{"no room", Fault::Full},
    Mishap{"a kill", Fault::Kill},
    Mishap{"a torn write", Fault::Tear},
    Mishap{"a power cut", Fault::Kill, false, Loss::AllUnsynced},
    Mishap{"a power cut that keeps names", Fault::Kill, false, Loss::UnsyncedBytes},
};

constexpr int randomTrialsInQuickRun = 2;

/// The index of the last landmark, if all are met in their order; else -1.
qsizetype follow(QStringList landmarks, const QStringList &steps)
{
    for (qsizetype index = 0; index < steps.size() && !landmarks.isEmpty(); ++index) {
        if (steps[index].startsWith(landmarks.first()))
            landmarks.removeFirst();
        if (landmarks.isEmpty())
            return index;
    }
    return -1;
}

} // namespace

/// Every durable write of the real programs, on disks that fail, fill and lose power. The long run tries each
/// mishap at each step, and each amount of room.
class StorageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;
    const Scenario *scenario = nullptr;
    FolderImage prepared;
    QRandomGenerator random{7};
    QString trial;
    int stepCount = 0;
    int trialCount = 0;

    bool has(Scenario::Trait trait) const { return (scenario->traits & trait) != 0; }

    static void addScenarioRows()
    {
        QTest::addColumn<qsizetype>("index");
        for (qsizetype index = 0; index < allScenarios().size(); ++index)
            QTest::newRow(allScenarios()[index].name) << index;
    }

    void prepare()
    {
        QFETCH(qsizetype, index);
        scenario = &allScenarios()[index];
        QVERIFY(f->home.startBrain());
        CHECKED(scenario->prepare(*f));
        f->home.brain.reset();
        QDir().mkpath(f->home.path(u"logs"_s));
        prepared = imageOf(f->home.path());
    }

    void beginTrial(const QString &description)
    {
        trial = description;
        ++trialCount;
        f->home.brain.reset();
        f->ollama.chats.clear();
        layOut(prepared, f->home.path());
    }

    /// From the program's start, at which it may die too.
    Heard attempt(const QProcessEnvironment &environment)
    {
        const QScopedValueRollback rollback(f->home.environment, environment);
        if (has(Scenario::IsCommand))
            return scenario->change(*f);
        f->home.brain = f->home.spawn(u"mimamori-brain"_s);
        const bool hasSettled = waitUntil(
            [this] { return !f->home.brain->isRunning() || get(f->home.brainUrl(livePath)).status == 200; });
        return hasSettled && f->home.brain->isRunning() ? scenario->change(*f) : Heard::Nothing;
    }

    void verifyFacts(Heard heard, const QString &facts)
    {
        if (heard == Heard::Acknowledged)
            QCOMPARE(facts, scenario->after);
        else if (facts != scenario->after || (heard == Heard::Refused && !has(Scenario::MayOutliveRefusal)))
            QCOMPARE(facts, scenario->before);
        if (facts == scenario->after && !scenario->audited.isEmpty())
            VERIFY_CONTAINS(f->home.audited().join(u'\n'), scenario->audited + " accepted"_L1);
    }

    void verifyGenerationIsSavedOrWarnedOf()
    {
        const auto registry = readRegistryFile(f->home.path(u"registry.json"_s));
        if (registry && !Generations(f->home.path(u"generations"_s), {}).endsWith(*registry))
            QCOMPARE(f->home.status().warnings.last().kind, WarningKind::GenerationFailed);
    }

    /// On a disk that works again, without a restart.
    void carryOn(Heard heard)
    {
        if (!has(Scenario::IsCommand)) {
            CHECKED(verifyFacts(heard, factsOf(*f)));
            CHECKED(verifyGenerationIsSavedOrWarnedOf());
        }
        if (heard != Heard::Acknowledged || has(Scenario::SucceedsUnrecorded))
            QCOMPARE(scenario->change(*f), Heard::Acknowledged);
    }

    void restartAndVerify(Heard heard)
    {
        QVERIFY(f->home.startBrain());
        const QString facts = factsOf(*f);
        CHECKED(verifyFacts(heard, facts));
        const auto onRecord =
            SessionFile(f->home.path(u"sessions"_s), toString(f->session)).rebuildRequests();
        VERIFY_OK(onRecord);
        QCOMPARE_GE(onRecord->size(), f->ollama.chats.size());
        if (facts != scenario->after) {
            if (has(Scenario::IsCommand))
                f->home.brain.reset();
            QCOMPARE(scenario->change(*f), Heard::Acknowledged);
            QVERIFY(f->home.brain || f->home.startBrain());
            CHECKED(verifyFacts(Heard::Acknowledged, factsOf(*f)));
        }
        CHECKED(scenario->verify(*f));
        CHECKED(verifyGenerationIsSavedOrWarnedOf());
        VERIFY_OK(AuditLog(f->home.path(u"audit.jsonl"_s), systemNow).verify());
    }

    void killAndVerify(Heard heard, const FaultyDisk &disk, std::optional<Loss> loss)
    {
        f->home.brain.reset();
        if (loss)
            layOut(disk.afterPowerCut(f->home.path(), *loss), f->home.path());
        restartAndVerify(heard);
    }

    /// Also shows that all is synced by the time that it is acknowledged.
    void traceSteps(QStringList &steps)
    {
        beginTrial(u"a power cut after the acknowledgement"_s);
        const FaultyDisk disk;
        QCOMPARE(attempt(disk.addedTo(f->home.environment)), Heard::Acknowledged);
        f->home.brain.reset();
        steps = disk.steps();
        QVERIFY2(follow(scenario->landmarks, steps) >= 0, qPrintable(steps.join(", "_L1)));
        QVERIFY(scenario->hardStep.isEmpty() || follow(scenario->hardStep, steps) >= 0);
        killAndVerify(Heard::Acknowledged, disk, Loss::AllUnsynced);
    }

    QList<std::pair<const Mishap *, qsizetype>> chooseTrials(const QStringList &steps)
    {
        QList<std::pair<const Mishap *, qsizetype>> chosen;
        QList<std::pair<const Mishap *, qsizetype>> others;
        const qsizetype hardStep = follow(scenario->hardStep, steps);
        for (qsizetype index = 0; index < steps.size(); ++index) {
            for (const Mishap &mishap : mishaps) {
                // A command has ended with its error, and is run again in every trial.
                if (!mishap.appliesTo(steps[index]) || (mishap.carriesOn && has(Scenario::IsCommand)))
                    continue;
                const bool isChosen = isLongRun() || (index == hardStep && mishap.isSurvived());
                (isChosen ? chosen : others).append({&mishap, index});
            }
        }
        std::ranges::shuffle(others, random);
        return chosen + others.mid(0, randomTrialsInQuickRun);
    }

    void tryMishap(const Mishap &mishap, const QStringList &steps, qsizetype index)
    {
        beginTrial(u"%1 at step %2, %3"_s.arg(QLatin1StringView(mishap.name), QString::number(index + 1),
                                              steps[index]));
        const FaultyDisk disk(mishap.fault, index + 1);
        Heard heard = attempt(disk.addedTo(f->home.environment));
        QVERIFY(!QTest::currentTestFailed());
        EVENTUALLY(disk.hasStruck());
        QVERIFY(!mishap.isSurvived() || heard != Heard::Nothing);
        if (mishap.carriesOn) {
            disk.heal();
            CHECKED(carryOn(heard));
            heard = Heard::Acknowledged;
        } else if (mishap.isSurvived() && has(Scenario::SucceedsUnrecorded)) {
            heard = Heard::Nothing;
        }
        killAndVerify(heard, disk, mishap.loss);
    }

    void tryWithRoom(const SmallDisk &disk, int pages, Heard &heard)
    {
        beginTrial(u"%1 pages of room"_s.arg(pages));
        CHECKED(disk.fill(pages));
        heard = attempt(f->home.environment);
        QVERIFY(heard != Heard::Nothing);
        CHECKED(disk.makeRoom());
        CHECKED(carryOn(heard));
        restartAndVerify(Heard::Acknowledged);
    }

private Q_SLOTS:
    void init()
    {
        f = std::make_unique<BrainFixture>();
        scriptModel(*f);
        trial.clear();
    }
    void cleanup()
    {
        if (QTest::currentTestFailed() && !trial.isEmpty())
            qInfo("That was with %s", qPrintable(trial));
        f.reset();
    }
    void cleanupTestCase() { qInfo("%d trials, %d steps", trialCount, stepCount); }

    void aMishapAtAnyStepLosesNothingAcknowledged_data() { addScenarioRows(); }
    void aMishapAtAnyStepLosesNothingAcknowledged()
    {
        CHECKED(prepare());
        // One of a newer format is left alone, which keeps the thread that writes it from racing for steps.
        prepared.insert(u"brain.state"_s, R"({"version": 99})");
        QStringList steps;
        CHECKED(traceSteps(steps));
        stepCount += int(steps.size());

        for (const auto trials = chooseTrials(steps); const auto &[mishap, index] : trials) {
            tryMishap(*mishap, steps, index);
            if (QTest::currentTestFailed())
                return;
        }
    }

    void aBackupOrARestoreIsWholeOrKnownNotToBe_data()
    {
        QTest::addColumn<bool>("restores");
        QTest::newRow("a backup over an earlier one") << false;
        QTest::newRow("a restore") << true;
    }

    void aBackupOrARestoreIsWholeOrKnownNotToBe()
    {
        QFETCH(bool, restores);
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->ask(u"Hello"_s)->wait().status, 200);
        f->home.brain.reset();
        const QTemporaryDir elsewhere;
        const QString file = restores ? elsewhere.filePath(u"backup"_s) : f->home.path(u"backup"_s);
        QCOMPARE(f->home.cli({u"backup"_s, file}).exitCode, 0);
        prepared = restores ? FolderImage() : imageOf(f->home.path());
        const QStringList restore{u"backup"_s, u"--restore"_s, file};
        const auto run = [&](const FaultyDisk &disk) {
            const QScopedValueRollback rollback(f->home.environment, disk.addedTo(f->home.environment));
            return f->home.cli(restores ? restore : QStringList{u"backup"_s, file}).exitCode;
        };
        beginTrial({});
        const FaultyDisk sound;
        QCOMPARE(run(sound), 0);
        const QStringList steps = sound.steps();
        stepCount += int(steps.size());
        const Scenario command{
            .name = "", .hardStep = {u"rename "_s, u"sync "_s}, .traits = Scenario::IsCommand};
        const QScopedValueRollback chosen(scenario, &command);

        for (const auto trials = chooseTrials(steps); const auto &[mishap, index] : trials) {
            beginTrial(u"%1 at %2"_s.arg(QLatin1StringView(mishap->name), steps[index]));
            const FaultyDisk disk(mishap->fault, index + 1);
            const bool isAcknowledged = run(disk) == 0;
            if (mishap->loss)
                layOut(disk.afterPowerCut(f->home.path(), *mishap->loss), f->home.path());
            if (!restores) {
                QCOMPARE(f->home.cli(restore + QStringList{u"--dry-run"_s, u"--home"_s, elsewhere.path()})
                             .exitCode,
                         0);
                continue;
            }
            if (QFile::exists(f->home.path(u"RESTORING"_s))
                || !QFile::exists(f->home.path(u"config.toml"_s))) {
                QVERIFY(!isAcknowledged);
                QCOMPARE(f->home.cli(restore).exitCode, 0);
            }
            QVERIFY(f->home.startBrain());
            QCOMPARE(factsOf(*f), "answer Hello"_L1);
        }
    }

    void aFullDiskRefusesUntilThereIsRoom_data() { addScenarioRows(); }
    void aFullDiskRefusesUntilThereIsRoom()
    {
        REQUIRE_NAMESPACES();
        CHECKED(prepare());
        const SmallDisk disk(f->home.path());
        Heard heard = Heard::Nothing;
        CHECKED(tryWithRoom(disk, 0, heard));
        QCOMPARE(heard, has(Scenario::NeedsNoRoom) ? Heard::Acknowledged : Heard::Refused);
        for (int pages = 1; isLongRun() && heard == Heard::Refused; ++pages)
            CHECKED(tryWithRoom(disk, pages, heard));
    }

    void setUpOnAFullDiskLeavesNothingHalfMade()
    {
        REQUIRE_NAMESPACES();
        layOut({}, f->home.path());
        const SmallDisk disk(f->home.path());
        int pages = 0;
        for (Finished init; init.exitCode != 0; ++pages) {
            layOut({}, f->home.path());
            CHECKED(disk.fill(pages));
            init = f->home.cli({u"init"_s});
            if (init.exitCode != 0)
                VERIFY_CONTAINS(init.errors, "Check the free space"_L1);
            CHECKED(disk.makeRoom());
            QCOMPARE(f->home.cli({u"init"_s}).exitCode, 0);
            QVERIFY(!readFile(f->home.path(u"config.toml"_s)).isEmpty());
            for (const Role role : allValues<Role>())
                QCOMPARE_GE(f->home.token(role).size(), 16);
        }
        QCOMPARE_GT(pages, 1);
    }

    void serversOnAFullDiskGoOnWatchingAndCanBeStopped()
    {
        REQUIRE_NAMESPACES();
        const SmallDisk disk(f->home.path());
        const auto perform = [this](ActionKind kind) {
            const QUrl url = f->home.webUrl(apiPrefix + actionPath(kind));
            return post(url, f->home.token(Role::Admin), serialize(Action{kind, false})).summary();
        };
        const auto overview = [this] { return get(f->home.webUrl(overviewPath), f->home.token(Role::View)); };
        const auto state = [&] { return overview()["service"]["state"_L1].toString(); };
        QVERIFY(f->home.startBrain());
        EVENTUALLY(readFile(f->home.path(u"brain.state"_s)).contains("running"));
        CHECKED(disk.fill());
        QVERIFY(f->home.startWeb());
        QCOMPARE(f->home.send(heartbeatOf(u"voice"_s)).status, 200);
        QCOMPARE(overview()["status"]["unregistered"_L1].toArray().size(), 1);

        QCOMPARE(perform(ActionKind::StopBrain), "200"_L1);
        QCOMPARE(f->home.brain->waitForExit(), 0);
        VERIFY_CONTAINS(f->home.brain->errors(), "event=state_not_recorded"_L1);
        QCOMPARE(perform(ActionKind::StartBrain), "507 storage_failed"_L1);

        CHECKED(disk.makeRoom());
        QCOMPARE(perform(ActionKind::StartBrain), "200"_L1);
        EVENTUALLY_EQUAL(state(), "running"_L1);
        QCOMPARE(f->home.audited(), QStringList{u"admin brain.start accepted"_s});
        QCOMPARE(perform(ActionKind::StopBrain), "200"_L1);
        EVENTUALLY_EQUAL(state(), "stopped"_L1);
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "tst_storage.moc"
