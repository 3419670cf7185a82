#include "assistant/answerhealth.h"
#include "conversation/brainfixture.h"
#include "protocol/causes/providers.h"
#include "support/fixtures.h"
#include "support/ollama.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

AgentHealth healthIn(const Installation &home)
{
    return home.status().answers.agents.value(0);
}

QString lastCauseIn(const Installation &home)
{
    const auto failure = healthIn(home).lastFailure;
    return failure ? QString(wireName(failure->cause)) : QString();
}

QString readinessOf(const Installation &home)
{
    return get(home.brainUrl(u"/health/ready"_s)).summary();
}

} // namespace

/// Whether the Brain answers, as real turns show it.
class AnswerHealthTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anOllamaThatListsItsModelAndFailsEachChatIsFailing()
    {
        BrainFixture brain;
        const Installation &home = brain.home;
        brain.ollama.onChat = [](ScriptedOllama::Chat &chat) {
            chat.refuse(500, u"cudaMalloc failed: out of memory"_s);
        };
        QVERIFY(brain.home.startBrain());
        EVENTUALLY_EQUAL(readinessOf(home), "200"_L1);
        brain.ask(u"a secret"_s)->wait();
        QCOMPARE(home.status().attention, 0);
        brain.ask(u"a secret"_s)->wait();

        QCOMPARE(readinessOf(home), "503 answers_failing"_L1);
        QCOMPARE(lastCauseIn(home), "out_of_memory"_L1);
        QCOMPARE(home.status().answers.lastHour.failed, 2);
        const Finished status = home.cli({u"status"_s, u"--check"_s});
        QVERIFY2(status.exitCode == 1 && status.output.startsWith("The Brain cannot answer\n"_L1),
                 qPrintable(status.output));
        VERIFY_CONTAINS(status.output, "does not fit in memory. Close what else uses the GPU"_L1);
        const Finished doctor = home.cli({u"doctor"_s});
        QVERIFY2(doctor.exitCode == 1 && doctor.output.contains("does not fit in memory"_L1),
                 qPrintable(doctor.output));
        const Finished failed = home.cli({u"test"_s, u"--language"_s, u"ja"_s});
        QVERIFY2(failed.exitCode == 1 && failed.output.contains(u"メモリに収まりません"),
                 qPrintable(failed.output));

        brain.answerAllWith(u"OK"_s);
        const Finished passed = home.cli({u"test"_s});
        QVERIFY2(passed.exitCode == 0 && passed.output.contains("was answered in"_L1),
                 qPrintable(passed.output + passed.errors));
        QCOMPARE(home.cli({u"status"_s, u"--check"_s, u"--ready"_s}).exitCode, 0);
        QCOMPARE(home.status().conversations.sessions, 1);
        QCOMPARE(home.audited().filter(u"control.test"_s).size(), 2);
        EVENTUALLY(
            home.cli({u"timeline"_s})
                .output.simplified()
                .contains(QRegularExpression(
                    u"ready to answer.*Could not answer The last 2 questions have failed. The model does not fit"_s)));
        QVERIFY(!get(home.brainUrl(statusPath), home.token(Role::View)).body.contains("secret"));
        QCOMPARE(brain.filesWith("a secret").filter(QRegularExpression(u"^(?!sessions/)"_s)), QStringList());
    }

    void onlyTheProvidersOwnFaultsCount_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too long") << 400 << "the input length exceeds the context length" << "";
        QTest::newRow("refused for its content") << 400 << "content policy" << "";
        QTest::newRow("a bad schema") << 500 << "invalid JSON schema in format" << "";
        QTest::newRow("a key") << 401 << "unauthorized" << "key_refused";
        QTest::newRow("a limit") << 429 << "slow down" << "rate_limited";
        // Which of these Ollama says depends on when it notices that the model's process has ended.
        QTest::newRow("a load that ends early")
            << 500 << "model failed to load, this may be due to resource limitations or an internal error"
            << "load_failed";
        QTest::newRow("a load that ends unseen")
            << 500 << "llama runner process no longer running: 2" << "load_failed";
        QTest::newRow("a load that stalls")
            << 500 << "timed out waiting for llama runner to start - progress 0.00 - " << "load_failed";
        QTest::newRow("layers that do not fit")
            << 500 << "memory layout cannot be allocated" << "out_of_memory";
        QTest::newRow("anything else") << 500 << "oops" << "other";
    }

    void onlyTheProvidersOwnFaultsCount()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        QFETCH(QString, cause);
        BrainFixture brain;
        QVERIFY(brain.home.startBrain());
        const auto asking = brain.ask(u"hello"_s);
        brain.nextChat().refuse(status, message);
        QVERIFY(asking->wait().status >= 400);
        QCOMPARE(lastCauseIn(brain.home), cause);
    }

    void waitingAndQueuedTurnsAreCountedAndCancelledOnesAreNoFailures()
    {
        BrainFixture brain;
        QVERIFY(brain.home.startBrain());
        const auto first = brain.ask(u"one"_s);
        brain.nextChat();
        const auto second = brain.ask(u"two"_s);
        EVENTUALLY_EQUAL(brain.home.status().answers.queued, 1);
        QCOMPARE(brain.home.status().answers.waitingForModel, 1);
        brain.postToSession(u"/cancel"_s);
        EVENTUALLY(first->isFinished() && second->isFinished());
        const Answers answers = brain.home.status().answers;
        QVERIFY(answers.queued == 0 && answers.waitingForModel == 0 && !answers.agents[0].lastFailure);
        QCOMPARE(brain.home.perform({.kind = ActionKind::Test, .name = u"nobody"_s}).summary(),
                 "404 unknown_agent"_L1);
    }

    void notReadyLastsAMinuteAndFailingUntilSomethingChanges()
    {
        FakeClock clock;
        AnswerHealth health(clock.reader());
        Settings settings = *Settings::parse({}, {}, {});
        const auto fail = [](const AnswerHealth::Reporters &reporters, const Cause &cause) {
            for (int turn = 0; turn < 2; ++turn)
                reporters.turnEnded(defaultAgentName, Error::of(ErrorCode::ProviderFailed, cause), {});
        };
        const auto first = health.follow(settings, {});
        fail(first, causes::outOfMemory());
        clock.advance(59s);
        QVERIFY(health.obstacle());
        clock.advance(1s);
        first.requests.first()->reached(u"tiny"_s);
        settings.agents.first().systemPrompt = u"Be brief."_s;
        std::ignore = health.follow(settings, {});
        QVERIFY(!health.obstacle() && health.agents()[0].isFailing());

        settings.agents.first().model = u"smaller"_s;
        const auto second = health.follow(settings, {});
        fail(first, causes::outOfMemory());
        QVERIFY(!health.agents()[0].isFailing());

        fail(second, causes::providerUnreachable(1, 2));
        QVERIFY(health.agents()[0].isFailing());
        second.requests.first()->reached(u"smaller"_s);
        QVERIFY(!health.agents()[0].isFailing());
        QCOMPARE(health.answers().lastHour.failed, 6);
        clock.advance(1h);
        QCOMPARE(health.answers().lastHour.failed, 0);
    }

    void theRealOllamasFaultsAreNamed()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        QVERIFY(ollama.start() && ollama.createModel(u"tiny"_s)
                && ollama.createModel(u"broken"_s, {u"--seed"_s, u"1"_s})
                && ollama.damageWeights(u"broken"_s));
        Installation home;
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        home.set("agents.default.model", "\"broken\"");
        QVERIFY(home.startBrain());
        const auto test = [&] { return home.cli({u"test"_s}).exitCode; };
        QVERIFY(test() == 1 && test() == 1);
        QCOMPARE(lastCauseIn(home), "load_failed"_L1);
        QVERIFY(healthIn(home).isFailing());

        home.set("agents.default.model", "\"tiny\"");
        QCOMPARE(home.cli({u"reload"_s}).exitCode, 0);
        QVERIFY(!healthIn(home).isFailing());
        QCOMPARE(ollama.loadedModelCount(), 0);
        QCOMPARE(test(), 0);
        QVERIFY(home.status().answers.lastHour.firstToken.has_value());

        const auto asker = home.spawn(u"mimamori"_s, {u"ask"_s, u"hello"_s});
        EVENTUALLY(!asker->output().isEmpty());
        ollama.signalModelProcesses(SIGKILL);
        QCOMPARE(asker->waitForExit(), 1);
        QCOMPARE(lastCauseIn(home), "model_crashed"_L1);
        EVENTUALLY(test() == 0);

        home.set("providers.local.start_timeout_s", "0.5");
        QCOMPARE(home.cli({u"reload"_s}).exitCode, 0);
        ollama.signalModelProcesses(SIGSTOP);
        QVERIFY(test() == 1 && test() == 1);
        QCOMPARE(lastCauseIn(home), "timeout"_L1);
        QCOMPARE(readinessOf(home), "503 answers_failing"_L1);

        const Heartbeat voice = heartbeatOf(u"voice"_s);
        home.send(voice);
        home.registerTarget(voice.key);
        ollama.stop();
        QCOMPARE(test(), 1);
        QCOMPARE(lastCauseIn(home), "unreachable"_L1);
        QVERIFY(home.cli({u"status"_s}).output.startsWith("The Brain cannot answer\n"_L1));
        QVERIFY(ollama.start());
        EVENTUALLY(home.cli({u"status"_s}).output.startsWith("The registered UI is running\n"_L1));

        const QByteArray metrics = get(home.brainUrl(u"/metrics"_s), home.token(Role::View)).body;
        VERIFY_CONTAINS(QString::fromUtf8(metrics),
                        R"(mimamori_turns_total{agent="default",outcome="answered"} 2)"_L1);
        VERIFY_CONTAINS(QString::fromUtf8(metrics),
                        R"(mimamori_first_token_seconds_bucket{agent="default",le="300"} 2)"_L1);
        REQUIRE(!findTool(u"promtool"_s).isEmpty(), "promtool is not installed");
        const Finished check =
            runToEnd(findTool(u"promtool"_s), {u"check"_s, u"metrics"_s}, home.environment, metrics);
        QVERIFY2(check.exitCode == 0, qPrintable(check.errors));
    }
};

QTEST_GUILESS_MAIN(AnswerHealthTest)
#include "tst_answerhealth.moc"
#include <QRegularExpression>
