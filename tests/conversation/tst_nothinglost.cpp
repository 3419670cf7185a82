#include "conversation/brainfixture.h"
#include "protocol/conversation.h"
#include "support/ollama.h"
#include "support/testing.h"

#include <QRegularExpression>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// What a caller says reaches the model, and what the model has said stays.
class NothingLostTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;

    QJsonArray lastMessages() const { return f->ollama.chats.last()->json.value(u"messages").toArray(); }
    Answer warm(const QByteArray &body = {}) const
    {
        return post(f->home.brainUrl(warmPath), f->home.token(Role::Conversation), json(body));
    }

private Q_SLOTS:
    void init() { f = std::make_unique<BrainFixture>(); }

    void theRealOllamaKeepsThePromptAndTheOrderOfASchema()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        QVERIFY(ollama.start() && ollama.createModel(u"tiny"_s));
        f->home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        f->home.set("providers.local.context_tokens", "512");
        f->home.set("agents.default.system_prompt", '\'' + "Be kind. "_ba.repeated(20) + '\'');
        QVERIFY(f->home.startBrain());

        QCOMPARE(warm().status, 200);
        EVENTUALLY_EQUAL(ollama.loadedModelCount(), 1);
        const Answer answer = f->ask(u"Hi"_s)->wait();
        QCOMPARE(answer["stop_reason"], "max_tokens"_L1);
        const int tokens =
            answer["usage"]["input_tokens"_L1].toInt() + answer["usage"]["output_tokens"_L1].toInt();
        QVERIFY2(tokens > 500 && tokens <= 513,
                 qPrintable(QString::number(tokens))); // The last is never read back.

        const QString schema = QString::fromUtf8(
            json("{'type': 'object', 'properties': {'working': {'const': 1}, 'answer': {'const': 2}}, "
                 "'required': ['working', 'answer']}"));
        VERIFY_CONTAINS(f->home.cli({u"ask"_s, u"--schema"_s, schema, u"Hi"_s}).output,
                        QRegularExpression(u"working[^a]*answer"_s));
    }

    void aSchemaKeepsItsOrderWhereverItCameFrom()
    {
        const QByteArray schema = json("{'type':'object','properties':{'working':{},'answer':{}}}");
        f->addTool("solve", "true");
        f->home.set("tools.solve.schema", '\'' + schema + '\'');
        QVERIFY(f->home.startBrain());
        f->answerAllWith(u"{}"_s);
        const auto schemasSentFor = [&](const QString &route, const QByteArray &body) {
            const QByteArray whole = json(body).replace("SCHEMA", schema);
            const bool isAnswered =
                post(f->home.brainUrl(route), f->home.token(Role::Conversation), whole).status == 200;
            return isAnswered ? f->ollama.chats.last()->body.count(schema) : -1;
        };
        QCOMPARE(
            schemasSentFor(askPath, "{'session_id': '" + toString(f->session).toUtf8()
                                        + "', 'message': 'Hi', 'dry_run': true, 'response_schema': SCHEMA}"),
            2);
        QCOMPARE(
            schemasSentFor(
                u"/v1/chat/completions"_s,
                "{'model': 'default', 'messages': [{'role': 'user', 'content': 'Hi'}], 'tools': [{'type': "
                "'function', 'function': {'name': 'a', 'parameters': SCHEMA}}], 'response_format': "
                "{'type': 'json_schema', 'json_schema': {'schema': SCHEMA}}}"),
            2);
    }

    void textThatWasSeenStaysAsCut_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("a provider's fault") << u"provider_failed"_s;
        QTest::newRow("a stop") << u"brain_stopping"_s;
    }
    void textThatWasSeenStaysAsCut()
    {
        QFETCH(QString, code);
        f->home.set("brain.drain_s", "0.1");
        QVERIFY(f->home.startBrain());
        const auto asking = f->stream(u"Tell a story"_s);
        ScriptedOllama::Chat &chat = f->nextChat();
        chat.say(u"Once upon"_s);
        EVENTUALLY(!asking->text().isEmpty());
        if (code == "provider_failed"_L1) {
            chat.cut();
        } else {
            f->home.brain->sendSignal(SIGTERM);
            QCOMPARE(f->home.brain->waitForExit(), 0);
            QVERIFY(f->home.startBrain());
        }
        QCOMPARE(asking->outcome(), "200 "_L1 + code);
        const QJsonValue kept = f->history()["messages"][1];
        QCOMPARE(kept["cut"_L1], true);
        QCOMPARE(kept["error"_L1], code);

        f->answerAllWith(u" a time."_s);
        f->ask(u"Go on"_s)->wait();
        QCOMPARE(BrainFixture::linesOf(lastMessages()),
                 (QStringList{u"user: Tell a story"_s, u"assistant: Once upon"_s, u"user: Go on"_s}));
        QVERIFY(f->history()["messages"][3]["cut"_L1].isUndefined());
    }

    void anAnswerThatFilledTheContextCanGoOn()
    {
        QVERIFY(f->home.startBrain());
        f->answerAllWith("Once"_L1 + u" more"_s.repeated(3000) + " and then"_L1);
        f->ask(u"Tell a story"_s)->wait();
        f->ask(u"Go on"_s)->wait();
        QCOMPARE(lastMessages().size(), 1);
        const QString sent = lastMessages().at(0)["content"_L1].toString();
        VERIFY_CONTAINS(sent, "Tell a story"_L1);
        QVERIFY(sent.endsWith("more and then]\nGo on"_L1) && sent.size() < 4096 * 2);
        QCOMPARE(f->historyLines().at(2), "user: Go on"_L1);
    }

    void aCostlyImageStaysForTheFollowUp()
    {
        f->ollama.vision = true;
        QVERIFY(f->home.startBrain());
        f->ollama.onChat = [](ScriptedOllama::Chat &chat) {
            chat.say(u"word "_s.repeated(400));
            chat.finish(u"stop"_s,
                        int(chat.body.count("AAAA") * 1200 + chat.body.count("word ") * 5 / 4 + 20));
        };
        f->ask(u"What is this?"_s, object("{'images': [{'mime_type': 'image/png', 'data': 'AAAA'}]}"))
            ->wait();
        for (int followUp = 0; followUp < 3; ++followUp) {
            f->ask(u"And its colour?"_s)->wait();
            QVERIFY(f->ollama.chats.last()->body.contains("AAAA"));
        }
        f->ask(u"And its size?"_s)->wait();
        QVERIFY2(!f->ollama.chats.last()->body.contains("AAAA"), "It would leave the answer no room");
    }

    void theContextAndTheTimeStayWithTheirTurn()
    {
        f->home.environment.insert(u"TZ"_s, u"Asia/Tokyo"_s);
        f->home.set("agents.default.tell_time", "true");
        f->home.set("agents.default.system_prompt", "'Own'");
        QVERIFY(f->home.startBrain());
        f->answerAllWith(u"Yes"_s);
        f->ask(u"Hi"_s, object("{'context': '台所で'}"))->wait();
        const QJsonArray first = lastMessages();
        QCOMPARE(first[0]["content"_L1], "Own"_L1);
        VERIFY_CONTAINS(
            first[1]["content"_L1].toString(),
            QRegularExpression(
                uR"(^\[Local time: \w+day \d{4}-\d\d-\d\d \d\d:\d\d, Asia/Tokyo \(UTC\+09:00\)\]\n\[Context: 台所で\]\nHi$)"_s));
        QCOMPARE(f->history()["messages"][0]["content"_L1], "Hi"_L1);
        QCOMPARE(f->history()["messages"][0]["context"_L1], u"台所で"_s);

        f->home.brain->kill();
        f->home.environment.insert(u"TZ"_s, u"UTC"_s);
        QVERIFY(f->home.startBrain());
        f->ask(u"And?"_s)->wait();
        QCOMPARE(lastMessages().at(1), first[1]);
        QVERIFY(!lastMessages().at(3)["content"_L1].toString().contains("Context"_L1));
        QCOMPARE(f->ask(u"Hi"_s, {{u"context"_s, QString(1366, u'あ')}})->outcome(), "400 invalid_field"_L1);
    }

    void warmingLoadsOnceAndIsRefusedLikeAQuestion()
    {
        f->home.set("providers.local.context_tokens", "1024");
        f->home.set("sessions.max_active", "1");
        QVERIFY(f->home.startBrain());
        QCOMPARE(warm().json, object("{'agent': 'default'}"));
        const ScriptedOllama::Chat &load = f->nextChat();
        QCOMPARE(load.json.value(u"messages"), QJsonArray());
        QCOMPARE(load.json.value(u"options"), object("{'num_ctx': 1024}"));
        QCOMPARE(warm("{'agent': 'default'}").status, 200);
        QCOMPARE(warm("{'agent': 'nobody'}").summary(), "404 unknown_agent"_L1);
        QCOMPARE(post(f->home.brainUrl(warmPath), f->home.token(Role::View), QJsonObject()).status, 403);

        const auto asking = f->ask(u"Hi"_s);
        QVERIFY(f->nextChat().body.contains("Hi"));
        QCOMPARE(warm().summary(), "429 too_many_turns"_L1);
        f->control(ActionKind::Halt);
        EVENTUALLY(!load.isOpen());
        QCOMPARE(warm().summary(), "503 halted"_L1);
    }

    void aRefusalReachesTheCallerAndSaysWhetherARepeatCanHelp()
    {
        QVERIFY(f->home.startBrain());
        const auto refused = f->ask(u"Hi"_s);
        f->nextChat().reply(400,
                            object("{'error': {'message': 'secret', 'type': 'invalid', 'param': 'stop'}}"));
        QCOMPARE(refused->outcome(), "502 provider_failed"_L1);
        QCOMPARE(
            refused->wait()["error"]["provider"_L1],
            object("{'status': 400, 'type': 'invalid', 'code': null, 'param': 'stop', 'retry_after': null}"));
        QCOMPARE(refused->header("x-should-retry"), "false");

        const auto busy = f->ask(u"Hi"_s);
        f->nextChat().reply(429, "{}", "Retry-After: 12\r\n");
        busy->wait();
        QCOMPARE(busy->header("Retry-After"), "12");
        QCOMPARE(busy->header("x-should-retry"), "");

        f->ollama.onChat = [](ScriptedOllama::Chat &chat) {
            chat.reply(400, object("{'error': {'param': 'stop'}}"));
        };
        VERIFY_CONTAINS(f->home.cli({u"ask"_s, u"Hi"_s}).errors, "refusal: param: stop"_L1);
    }

    void aToolsOutputThatIsNotUtf8IsSaidToBeSo()
    {
        f->addTool("calendar", R"(printf "\227\134\222\350\225\134")");
        QVERIFY(f->home.startBrain());
        const auto asking = f->ask(u"Hi"_s, object("{'dry_run': false}"));
        ScriptedOllama::Chat &step = f->nextChat();
        step.callTool(u"calendar"_s, QJsonObject());
        step.finish();
        f->nextChat().finish();
        QCOMPARE(asking->wait()["tool_calls"][0]["outcome"_L1], "failed"_L1);
        VERIFY_CONTAINS(lastMessages().last()["content"_L1].toString(), "is not UTF-8"_L1);
    }

    void theProxyForHttpsIsUsed_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::newRow("HTTPS_PROXY") << u"HTTPS_PROXY"_s;
        QTest::newRow("https_proxy") << u"https_proxy"_s;
    }
    void theProxyForHttpsIsUsed()
    {
        QFETCH(QString, variable);
        QByteArrayList routes;
        const ScriptedServer proxy([&](ScriptedCall &call) {
            routes << call.route;
            call.reply(502, QByteArray());
        });
        f->home.environment.insert(variable, proxy.url().toString());
        f->home.set("providers.local.url", "'https://models.invalid:443'");
        QVERIFY(f->home.startBrain());
        EVENTUALLY(routes.contains("CONNECT models.invalid:443"));
    }
};

QTEST_GUILESS_MAIN(NothingLostTest)
#include "tst_nothinglost.moc"
