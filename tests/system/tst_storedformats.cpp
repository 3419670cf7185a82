#include "protocol/overview.h"
#include "support/fakeollama.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QDirIterator>

using namespace mimamori;
using namespace mimamori::test;

/// Opens a home as the first release left it: two targets, halted, a model asked to unload, and then killed.
/// The history, the warnings and the dashboard's files have their samples beside it, and tests of their own.
class StoredFormatsTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;

    Overview overview() const
    {
        const auto printed = parseJsonObject(home->cli({u"status"_s, u"--json"_s}).output.toUtf8());
        const auto parsed = printed ? parseOverview(*printed) : printed.error();
        return parsed ? *parsed : Overview();
    }

    bool startBrain()
    {
        home->brain = home->spawn(u"mimamori-brain"_s, {u"--listen"_s, home->brainUrl().authority()});
        return waitUntil([this] { return get(home->brainUrl(livePath)).status == 200; });
    }

private Q_SLOTS:
    void init()
    {
        home.emplace().environment.insert(u"BRAIN_URL"_s, home->brainUrl().toString());
        const QDir sample(sourcePath(u"tests/fixtures/home-1"_s));
        for (QDirIterator files(sample.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            writeFile(home->path(sample.relativeFilePath(file)), readFile(file));
        }
    }

    void theBrainTakesUpItsTargetsAndItsHalt()
    {
        QVERIFY(startBrain());
        const Status status = home->status();
        QCOMPARE(status.targets.size(), 2);
        QCOMPARE(status.targets[1].key.toString(), "9f2c0a51d7e84b3c8a6f1e2d3c4b5a69/voice/default"_L1);
        QCOMPARE(status.targets[1].hostName, u"居間PC"_s);
        QVERIFY(status.targets[1].registeredAt == parseRfc3339(u"2026-12-25T18:41:55.088Z"));
        QVERIFY(status.brain.halt == HaltLevel::Abort);
        QVERIFY(status.warnings.isEmpty());
    }

    void theAuditChainGoesOnFromAnOldGeneration()
    {
        VERIFY_CONTAINS(home->cli({u"audit"_s, u"verify"_s}).output,
                        "sha256:0c07300d8bcd9838956ce056bc7cd33334971e696e2ac2b7092645b6ea00d6cb"_L1);
        QCOMPARE(home->cli({u"restore"_s, u"1"_s}).exitCode, 0);
        VERIFY_CONTAINS(home->cli({u"audit"_s, u"verify"_s}).output, "whole. Entries: 5"_L1);
        QVERIFY(startBrain());
        QCOMPARE(home->status().targets.size(), 1);
    }

    void aDashboardLearnsOfTheCrashTheModelAndTheUnload()
    {
        FakeOllama ollama;
        ollama.loaded = QJsonArray{FakeOllama::model(u"tiny:latest"_s, 1000, 0, u"2319-01-01T00:00:00Z"_s)};
        home->environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        const Overview seen = overview();
        QVERIFY(seen.service.state == ServiceState::Failed && seen.service.crashed);
        VERIFY_OK(seen.models);
        const auto tiny = std::ranges::find(*seen.models, u"tiny:latest"_s, &ModelStatus::name);
        QVERIFY(tiny != seen.models->end());
        QVERIFY(tiny->usedByBrain && tiny->stillLoaded);
    }
};

QTEST_GUILESS_MAIN(StoredFormatsTest)
#include "tst_storedformats.moc"
