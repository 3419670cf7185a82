#include "conversation/brainfixture.h"
#include "protocol/conversation.h"
#include "support/ollama.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

class AskTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;

    static QJsonObject withId(const QString &requestId) { return {{u"request_id"_s, requestId}}; }
    ConversationCounts counts() const { return f->home.status().conversations; }

    /// Returns once the Brain has queued or refused it: it takes a session's calls in their order.
    std::unique_ptr<RawConnection> enqueue(const QString &message)
    {
        auto client = std::make_unique<RawConnection>(f->home.brainUrl());
        client->sendPost("/ask", f->home.token(Role::Conversation),
                         serialize(Question{f->session, message, message}));
        std::ignore = f->home.status();
        std::ignore = f->history();
        return client;
    }

private Q_SLOTS:
    void init() { f = std::make_unique<BrainFixture>(); }

    void theRealOllamaAnswersAndALongSessionStaysInsideItsContext()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        QVERIFY(ollama.start() && ollama.createModel(u"tiny"_s, {u"--stop"_s}));
        f->home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        f->home.set("providers.local.context_tokens", "1024");
        QVERIFY(f->home.startBrain());

        const QString recited = u"Hello from tiny. こんにちは、世界🌸。\n"_s;
        const auto streamed = f->stream(u"Hi"_s);
        QCOMPARE(streamed->outcome(), "end: "_L1 + recited);
        QVERIFY(streamed->events("delta").size() > 1);
        QCOMPARE(f->ask(u"Hi"_s, {{u"max_output_tokens"_s, 2}})->outcome(), "max_tokens: Hello from"_L1);

        // This model takes a token for each byte, four times the runtime's first guess.
        for (int turn = 0; turn < 12; ++turn) {
            const Answer answer = f->ask(u"word "_s.repeated(turn == 0 ? 170 : 40))->wait();
            QCOMPARE(answer["answer"].toString(), recited);
            QVERIFY(answer["usage"]["input_tokens"_L1].toInt() > 200);
            QVERIFY(answer["usage"]["input_tokens"_L1].toInt() < 1024);
        }
        QCOMPARE(f->ask(u"word "_s.repeated(400))->outcome(), "400 context_length_exceeded"_L1);
        QCOMPARE(f->ask(u"Hi"_s)->outcome(), "end: "_L1 + recited);
        QCOMPARE(f->historyLines().size(), 2 * 15 + 1);
        QCOMPARE(f->ask(u"Hi"_s, {{u"images"_s, QJsonArray{QJsonObject{{u"mime_type"_s, u"image/png"_s},
                                                                       {u"data"_s, u"AAAA"_s}}}}})
                     ->outcome(),
                 "422 unsupported_capability"_L1);
    }

    void aSessionCarriesItsHistoryAcrossAgentsAndRestarts()
    {
        f->home.set("agents.poet.system_prompt", "\"Rhyme.\"");
        QVERIFY(f->home.startBrain());
        const auto first = f->stream(u"こんにちは"_s);
        auto &chat = f->nextChat();
        QCOMPARE(f->historyLines(), QStringList{u"user: こんにちは"_s});
        chat.say(u"One"_s);
        EVENTUALLY_EQUAL(first->text(), "One"_L1);
        QCOMPARE(counts(), ConversationCounts({1, 1}));
        chat.finish();
        QCOMPARE(first->outcome(), "end: One"_L1);
        QCOMPARE(counts(), ConversationCounts({1, 0}));

        f->home.brain->kill();
        QVERIFY(f->home.startBrain());
        EVENTUALLY_EQUAL(counts().sessions, 1);
        f->answerAllWith(u"Two"_s);
        QCOMPARE(f->ask(u"More"_s, {{u"agent"_s, u"poet"_s}})->outcome(), "end: Two"_L1);
        QCOMPARE(
            f->linesOf(f->nextChat().json["messages"_L1]),
            QStringList({u"system: Rhyme."_s, u"user: こんにちは"_s, u"assistant: One"_s, u"user: More"_s}));
        QCOMPARE(f->ask(u"More"_s, {{u"agent"_s, u"Poet"_s}})->outcome(), "404 unknown_agent"_L1);
    }

    void aRequestIdJoinsOrReplaysAndNeverRunsTwice()
    {
        QVERIFY(f->home.startBrain());
        const auto first = f->stream(u"Hi"_s, withId(u"1"_s));
        auto &chat = f->nextChat();
        chat.say(u"Hel"_s);
        EVENTUALLY_EQUAL(first->text(), "Hel"_L1);
        const auto joined = f->stream(u"Hi"_s, withId(u"1"_s));
        EVENTUALLY_EQUAL(joined->text(), "Hel"_L1);
        QCOMPARE(f->ask(u"Other"_s, withId(u"1"_s))->outcome(), "409 request_conflict"_L1);
        first->hangUp();
        std::ignore = counts();
        chat.say(u"lo"_s);
        chat.finish();
        QCOMPARE(joined->outcome(), "end: Hello"_L1);

        const auto cut = f->stream(u"Again"_s, withId(u"2"_s));
        f->nextChat().say(u"Half"_s);
        QCOMPARE(f->ask(u"Hi"_s, withId(u"1"_s))->outcome(), "end: Hello"_L1); // It waits for no turn.
        EVENTUALLY_EQUAL(cut->text(), "Half"_L1);
        f->home.brain->kill();
        QCOMPARE(cut->outcome(), "a stream without exactly one end"_L1);
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->stream(u"Hi"_s, withId(u"1"_s))->outcome(), "end: Hello"_L1);
        QCOMPARE(f->ask(u"Again"_s, withId(u"2"_s))->outcome(), "aborted: "_L1);
        QCOMPARE(f->ask(u"Other"_s, withId(u"2"_s))->outcome(), "409 request_conflict"_L1);
        QCOMPARE(f->ollama.chats.size(), 2);
    }

    void aBusySessionQueuesUpToItsLimit()
    {
        f->home.set("sessions.max_queued", "2");
        QVERIFY(f->home.startBrain());
        const auto first = f->ask(u"A"_s);
        auto &chat = f->nextChat();
        const auto second = enqueue(u"B"_s);
        const auto third = enqueue(u"C"_s);
        QCOMPARE(f->ask(u"D"_s)->outcome(), "429 too_many_turns"_L1);
        QCOMPARE(f->ollama.chats.size(), 1);
        f->answerAllWith(u"ok"_s);
        f->ollama.onChat(chat);
        QCOMPARE(third->takeReply().status, 200);
        QCOMPARE(f->historyLines().join(u' '),
                 "user: A assistant: ok user: B assistant: ok user: C assistant: ok"_L1);
    }

    void anInterruptEndsAllBeforeIt()
    {
        QVERIFY(f->home.startBrain());
        const auto first = f->stream(u"A"_s);
        auto &chat = f->nextChat();
        chat.say(u"So far"_s);
        EVENTUALLY_EQUAL(first->text(), "So far"_L1);
        const auto queued = enqueue(u"B"_s);
        f->answerAllWith(u"ok"_s);
        QCOMPARE(f->ask(u"C"_s, {{u"on_busy"_s, u"interrupt"_s}})->outcome(), "end: ok"_L1);
        QCOMPARE(first->outcome(), "aborted: So far"_L1);
        QCOMPARE(queued->takeReply()["stop_reason"], "aborted"_L1);
        QVERIFY(!chat.isOpen());
        QCOMPARE(f->ask(u"B"_s, withId(u"B"_s))->outcome(), "aborted: "_L1);
        QCOMPARE(f->historyLines().join(u' '), "user: A assistant: So far user: C assistant: ok"_L1);
        QCOMPARE(f->history()["messages"][1]["stop_reason"_L1], "aborted"_L1);
    }

    void sessionsRunSideBySideUpToTheLimit()
    {
        QVERIFY(f->home.startBrain());
        std::vector<std::unique_ptr<Asking>> askings(64);
        for (auto &asking : askings)
            asking = f->stream(u"Hi"_s, f->inNewSession());
        EVENTUALLY_EQUAL(f->ollama.chats.size(), 64);
        QCOMPARE(counts(), ConversationCounts({64, 64}));
        const auto beyond = f->stream(u"Hi"_s);
        QCOMPARE(beyond->outcome(), "429 too_many_turns"_L1);
        QCOMPARE(beyond->header("Retry-After"), "1");
        QCOMPARE(f->home.send(heartbeatOf(u"voice"_s)).status, 200);

        f->answerAllWith(u"ok"_s);
        for (const auto &chat : std::as_const(f->ollama.chats))
            f->ollama.onChat(*chat);
        for (const auto &asking : askings)
            QCOMPARE(asking->outcome(), "end: ok"_L1);
        QCOMPARE(f->ask(u"Hi"_s)->outcome(), "end: ok"_L1);
    }

    void cancellingOrHangingUpReachesTheProvider()
    {
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->postToSession(u"/cancel"_s).summary(), "404 unknown_session"_L1);
        const auto cancelled = f->ask(u"A"_s);
        auto &chat = f->nextChat();
        QCOMPARE(f->postToSession(u"/cancel"_s, withId(u"another"_s))["cancelled"], 0);
        QCOMPARE(f->postToSession(u"/cancel"_s)["cancelled"], 1);
        QCOMPARE(cancelled->outcome(), "aborted: "_L1);
        EVENTUALLY(!chat.isOpen());
        QCOMPARE(f->postToSession(u"/cancel"_s)["cancelled"], 0);

        for (const bool isStream : {false, true}) {
            const auto leaving = f->ask(u"B"_s, {{u"stream"_s, isStream}});
            auto &abandoned = f->nextChat();
            leaving->hangUp();
            EVENTUALLY(!abandoned.isOpen());
            EVENTUALLY_EQUAL(counts().inFlight, 0);
            QCOMPARE(f->linesOf(abandoned.json["messages"_L1]), QStringList{u"user: B"_s});
        }
    }

    void rotatingTheTokenEndsItsTurns()
    {
        QVERIFY(f->home.startBrain());
        const auto asking = f->ask(u"A"_s);
        auto &chat = f->nextChat();
        QCOMPARE(f->home.cli({u"token"_s, u"rotate"_s, u"conversation"_s}).exitCode, 0);
        QCOMPARE(asking->outcome(), "401 unauthorized"_L1);
        EVENTUALLY(!chat.isOpen());
    }

    void theTimeToLiveIsClampedAndEndsTheSession()
    {
        f->home.set("sessions.ttl_min_s", "0.2");
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->postToSession(u"/keepalive"_s).summary(), "404 unknown_session"_L1);
        f->answerAllWith(u"a secret answer"_s);
        QCOMPARE(f->ask(u"a secret question"_s)->wait().status, 200);
        QCOMPARE(f->postToSession(u"/keepalive"_s)["ttl_s"], 86'400);
        QCOMPARE(f->postToSession(u"/keepalive"_s, {{u"ttl_s"_s, 1e12}})["ttl_s"], 604'800);
        QCOMPARE(f->postToSession(u"/keepalive"_s, {{u"ttl_s"_s, 0}}).summary(), "400 invalid_field"_L1);
        QVERIFY(!f->filesWith("a secret").isEmpty());
        QCOMPARE(f->postToSession(u"/keepalive"_s, {{u"ttl_s"_s, 0.01}})["ttl_s"], 0.2);
        EVENTUALLY_EQUAL(counts().sessions, 0);
        QCOMPARE(f->filesWith("a secret"), QStringList());
        QCOMPARE(f->history().summary(), "404 unknown_session"_L1);
    }

    void deletingASessionEndsItsTurnAndLeavesNoText()
    {
        QVERIFY(f->home.startBrain());
        const auto asking = f->stream(u"a secret question"_s);
        f->nextChat().say(u"a secret answer"_s);
        EVENTUALLY(!asking->text().isEmpty());
        QCOMPARE(f->deleteSession().status, 200);
        QCOMPARE(asking->outcome(), "aborted: a secret answer"_L1);
        QCOMPARE(f->history().summary(), "404 unknown_session"_L1);
        QCOMPARE(f->filesWith("a secret"), QStringList());
        QCOMPARE(counts(), ConversationCounts());
        QCOMPARE(f->deleteSession().status, 200);
    }

    void aStopLetsAnswersFinishAndTakesNoMore()
    {
        f->home.set("brain.drain_s", "600");
        QVERIFY(f->home.startBrain());
        const auto running = f->stream(u"A"_s);
        auto &chat = f->nextChat();
        const auto queued = enqueue(u"B"_s);
        f->home.brain->sendSignal(SIGTERM);
        QCOMPARE(queued->takeReply().summary(), "503 brain_stopping"_L1);
        QCOMPARE(f->ask(u"C"_s, f->inNewSession())->outcome(), "503 brain_stopping"_L1);
        QCOMPARE(counts().inFlight, 1);
        chat.say(u"Whole"_s);
        chat.finish();
        QCOMPARE(running->outcome(), "end: Whole"_L1);
        QCOMPARE(f->home.brain->waitForExit(), 0);
    }

    void anAnswerThatOutlastsTheStopEndsClearly_data()
    {
        QTest::addColumn<QByteArray>("drain");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("the drain ends") << "0.1"_ba << "200 brain_stopping";
        QTest::newRow("a second signal") << "600"_ba << "aborted: Half";
    }
    void anAnswerThatOutlastsTheStopEndsClearly()
    {
        QFETCH(QByteArray, drain);
        f->home.set("brain.drain_s", drain);
        QVERIFY(f->home.startBrain());
        const auto asking = f->stream(u"A"_s);
        f->nextChat().say(u"Half"_s);
        EVENTUALLY_EQUAL(asking->text(), "Half"_L1);
        f->home.brain->sendSignal(SIGTERM);
        if (drain == "600")
            f->home.brain->sendSignal(SIGINT);
        QTEST(asking->outcome(), "outcome");
        QCOMPARE(f->home.brain->waitForExit(), 0);
    }

    void aReloadServesNewTurnsAndBadSettingsChangeNothing()
    {
        QVERIFY(f->home.startBrain());
        f->answerAllWith(u"ok"_s);
        const auto firstLine = [this] {
            f->ask(u"Hi"_s, f->inNewSession())->wait();
            return f->linesOf(f->nextChat().json["messages"_L1]).first();
        };
        QCOMPARE(f->control(ActionKind::Reload)["changed"], false);
        f->home.set("agents.default.system_prompt", "\"One.\"");
        QCOMPARE(f->home.perform({.kind = ActionKind::Reload})["changed"], true);
        QCOMPARE(firstLine(), "user: Hi"_L1);
        QCOMPARE(f->control(ActionKind::Reload)["changed"], true);
        QCOMPARE(firstLine(), "system: One."_L1);

        f->home.set("agents.default.system_prompt", "2");
        const Answer refusal = f->control(ActionKind::Reload);
        QCOMPARE(refusal.summary(), "422 invalid_settings"_L1);
        VERIFY_CONTAINS(refusal["error"]["message"_L1].toString(), "line 2"_L1);
        f->home.brain->sendSignal(SIGHUP);
        EVENTUALLY(f->home.brain->errors().contains("reload_refused"_L1));
        QCOMPARE(firstLine(), "system: One."_L1);

        f->home.set("agents.default.system_prompt", "\"Two.\"");
        f->home.brain->sendSignal(SIGHUP);
        EVENTUALLY_EQUAL(firstLine(), "system: Two."_L1);
        QCOMPARE(f->home.audited(), QStringList(2, u"admin control.reload accepted"_s));
    }
};

QTEST_GUILESS_MAIN(AskTest)
#include "tst_ask.moc"
