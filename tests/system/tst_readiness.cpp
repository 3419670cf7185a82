#include "support/installation.h"
#include "support/ollama.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// Against the real Ollama, whose models grow from one test to the next.
class ReadinessTest : public QObject
{
    Q_OBJECT

    Ollama ollama;
    Installation home;

    QString readiness() const { return get(home.brainUrl(u"/health/ready"_s)).summary(); }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        // Ollama listens on IPv4 only, and this name may resolve to ::1 first.
        home.environment.insert(u"OLLAMA_HOST"_s, u"localhost:%1"_s.arg(ollama.url().port()));
        QVERIFY(home.startBrain());
    }

    void withoutOllamaItIsLiveAndSaysWhyItIsNotReady()
    {
        EVENTUALLY_EQUAL(readiness(), "503 provider_unreachable"_L1);
        QCOMPARE(home.status().brain.readiness, Readiness::NotReady);
        VERIFY_CONTAINS(home.status().brain.notReady->message, "ollama serve"_L1);
        QCOMPARE(home.send(heartbeatOf(u"voice"_s)).status, 200);
    }

    void anEmbeddingModelIsNoChatModel()
    {
        QVERIFY(ollama.start());
        QVERIFY(ollama.createModel(u"tiny-embed"_s, {u"--embedding"_s}));
        QVERIFY(home.startBrain());
        EVENTUALLY_EQUAL(readiness(), "503 no_model"_L1);
    }

    void theOnlyChatModelMakesItReadyWithoutBeingLoaded()
    {
        QVERIFY(ollama.createModel(u"tiny"_s));
        EVENTUALLY_EQUAL(readiness(), "200"_L1);
        QCOMPARE(home.status().brain.readiness, Readiness::Ready);
        QCOMPARE(ollama.loadedModelCount(), 0);
    }

    void anOllamaThatHangsIsNotReadyUntilItIsBack()
    {
        ollama.sendSignal(SIGSTOP);
        EVENTUALLY_EQUAL(readiness(), "503 provider_unreachable"_L1);
        ollama.sendSignal(SIGCONT);
        EVENTUALLY_EQUAL(readiness(), "200"_L1);
    }

    void amongSeveralUpOffersAndSavesTheChoice()
    {
        QVERIFY(ollama.createModel(u"other"_s, {u"--seed"_s, u"1"_s}));
        home.brain.reset();
        VERIFY_CONTAINS(home.cli({u"up"_s}).output, "1  other:latest\n  2  tiny:latest\n"_L1);
        EVENTUALLY_EQUAL(readiness(), "503 model_not_chosen"_L1);
        const QUuid instance = home.status().brain.instanceId;

        const Finished mistyped = home.cli({u"up"_s, u"--model"_s, u"tinny"_s});
        QCOMPARE(mistyped.exitCode, 2);
        VERIFY_CONTAINS(mistyped.errors, "other:latest, tiny:latest"_L1);
        QCOMPARE(home.cli({u"up"_s, u"--model"_s, u"TINY"_s}).exitCode, 0);
        EVENTUALLY_EQUAL(readiness(), "200"_L1);
        QCOMPARE(home.status().brain.instanceId, instance);

        home.set("agents.default.model", "\"other\"");
        EVENTUALLY(home.status().brain.pending == Pending::Reload);
        const QString models = home.cli({u"models"_s}).output;
        QVERIFY2(models.contains("TINY"_L1) && !models.contains("other"_L1), qPrintable(models));
        QCOMPARE(home.cli({u"down"_s}).exitCode, 0);
    }

    void aModelThatIsNotThereIsNamed()
    {
        home.set("agents.default.model", "\"gone\"");
        QVERIFY(home.startBrain());
        EVENTUALLY_EQUAL(readiness(), "503 model_missing"_L1);
        QCOMPARE(home.status().brain.notReady->subject, "gone"_L1);
    }
};

QTEST_GUILESS_MAIN(ReadinessTest)
#include "tst_readiness.moc"
