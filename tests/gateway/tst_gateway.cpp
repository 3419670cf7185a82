#include "conversation/asking.h"
#include "support/installation.h"
#include "support/rawconnection.h"
#include "support/scriptedserver.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

struct Speech
{
    QByteArray piece;
    QByteArray endMark;
    QByteArray ownError;
};

/// As Ollama streams each route.
Speech speechOf(const QString &route)
{
    const auto event = [](const QByteArray &type, const QByteArray &fields) {
        return json("event: " + type + "\ndata: {'type': '" + type + '\'' + fields + "}\n\n");
    };
    if (route == "/v1/responses"_L1) {
        return {event("response.output_text.delta", ", 'delta': 'SECRET'"),
                event("response.completed", ", 'response': {'error': null, 'usage': {'output_tokens': 7}}"),
                event("response.failed", ", 'response': {'error': {'message': 'LEAK'}}")};
    }
    if (route == "/v1/messages"_L1) {
        return {event("content_block_delta", ", 'delta': {'text': 'SECRET'}"), event("message_stop", {}),
                event("error", ", 'error': {'message': 'LEAK'}")};
    }
    if (route == "/v1/chat/completions"_L1) {
        return {json("data: {'choices': [{'delta': {'content': 'SECRET'}}]}\r\n\r\n"),
                "data: [DONE]\r\n\r\n"_ba, json("data: {'error': {'message': 'LEAK'}}\n\n")};
    }
    // A tool's arguments may look like the end mark, or like an error.
    return {json("{'message': {'content': 'SECRET', 'tool_calls': [{'function': {'arguments': {'done':true, "
                 "'error':'x'}}}]}, 'done':false}\n"),
            json("{'done':true}\n"), json("{'error': 'LEAK'}\n")};
}

} // namespace

/// What reaches a provider through the gateway, and what becomes of its faults.
class GatewayTest : public QObject
{
    Q_OBJECT

    QList<std::shared_ptr<ScriptedCall>> calls;
    qsizetype callsTaken = 0;
    ScriptedServer provider{[this](ScriptedCall &call) { serve(call); }};
    std::unique_ptr<Installation> home;

    void serve(ScriptedCall &call)
    {
        if (call.route.startsWith("GET") || call.route == "POST /api/show")
            return call.reply(200, object("{'models': [{'name': 'tiny:latest', 'size': 7}]}"));
        calls.append(std::make_shared<ScriptedCall>(call));
    }
    ScriptedCall &nextCall()
    {
        if (!waitUntil([this] { return calls.size() > callsTaken; }))
            qFatal("No request has reached the provider");
        return *calls[callsTaken++];
    }
    QByteArray token() const { return home->token(Role::Conversation); }
    std::unique_ptr<Asking> send(const QString &route, const QByteArray &body) const
    {
        return std::make_unique<Asking>(home->brainUrl(route), token(), json(body));
    }
    std::unique_ptr<Asking> ask(const QString &route, const QByteArray &model = "tiny") const
    {
        return send(route,
                    "{'model': '" + model + "', 'messages': [{'content': 'SECRET'}], 'input': 'SECRET'}");
    }
    AgentHealth health() const { return *home->status().answers.agent(); }
    int inFlight() const { return home->status().conversations.inFlight; }
    static void addStreamingRoutes()
    {
        QTest::addColumn<QString>("route");
        for (const char *route : {"/api/chat", "/v1/chat/completions", "/v1/responses", "/v1/messages"})
            QTest::newRow(route) << QString::fromLatin1(route);
    }

private Q_SLOTS:
    void init()
    {
        calls.clear();
        callsTaken = 0;
        home = std::make_unique<Installation>();
        home->environment.insert(u"OLLAMA_HOST"_s, provider.url().authority());
        home->set("agents.default.system_prompt", "'Own'");
    }

    void cleanup()
    {
        QVERIFY(home->brain);
        const QString log = home->brain->errors();
        QVERIFY2(!log.contains("SECRET"_L1) && !log.contains("LEAK"_L1), qPrintable(log));
    }

    void aRequestArrivesAsItWasButForKeepAliveAndTheToken()
    {
        QVERIFY(home->startBrain());
        const QByteArray rest =
            "'model':'other','messages':[{'z':1,'a':'é\\n'}],'seed':12345678901234567890123,'x':1.10";
        const auto asking = send(u"/api/chat"_s, "{'keep_alive': -1, " + rest + ", 'Keep_Alive': '1h'}");
        const ScriptedCall &call = nextCall();
        QCOMPARE(call.body, json('{' + rest + '}'));
        QVERIFY(!call.head.contains(token()));
    }

    void anAgentStandsForItsModelAndPutsItsPromptFirst_data()
    {
        QTest::addColumn<QString>("route");
        QTest::addColumn<QByteArray>("given");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *route, const char *given, const char *expected) {
            QTest::addRow("%s %s", route, given)
                << QString::fromLatin1(route) << QByteArray(given) << QByteArray(expected);
        };
        row("/api/chat", "'messages':[{'role':'user'}]",
            "'messages':[{'content':'Own','role':'system'},{'role':'user'}],'options':{'num_ctx':512}");
        row("/api/chat", "'messages':[],'options':{'num_ctx':64}", "'messages':[],'options':{'num_ctx':64}");
        row("/api/generate", "'prompt':'P','system':'S','options':{'seed':1}",
            "'prompt':'P','system':'Own\\n\\nS','options':{'seed':1,'num_ctx':512}");
        row("/api/generate", "'prompt':'P','raw':true", "'prompt':'P','raw':true,'options':{'num_ctx':512}");
        row("/v1/responses", "'input':'P'", "'input':'P','instructions':'Own'");
        row("/v1/messages", "'system':[{'text':'S'}]",
            "'system':[{'text':'Own\\n\\n','type':'text'},{'text':'S'}]");
        row("/v1/embeddings", "'input':'P'", "'input':'P'");
    }
    void anAgentStandsForItsModelAndPutsItsPromptFirst()
    {
        QFETCH(QString, route);
        QFETCH(QByteArray, given);
        QFETCH(QByteArray, expected);
        home->set("providers.local.context_tokens", "512");
        QVERIFY(home->startBrain());
        const auto asking = send(route, "{'model':'default'," + given + '}');
        const ScriptedCall &call = nextCall();
        QCOMPARE(call.route, "POST " + route.toLatin1());
        QCOMPARE(call.body, json("{'model':'tiny:latest'," + expected + '}'));
    }

    void theTokenGainsNoNewPower()
    {
        writeFile(home->path(u"paid.key"_s), "key");
        home->set("providers.paid.url", '\'' + provider.url().toEncoded() + '\'');
        home->set("providers.paid.api_key_file", "'paid.key'");
        home->set("agents.paid.provider", "'paid'");
        QVERIFY(home->startBrain());
        const auto refusal = [this](const QString &route, const QByteArray &body) {
            const Answer answer = send(route, body)->wait();
            return QString::number(answer.status) + u' ' + answer["error"].toString();
        };
        VERIFY_CONTAINS(refusal(u"/api/chat"_s, "{'model': 'paid'}"),
                        "403 The provider \"paid\" has a key"_L1);
        for (const char *zero : {"'keep_alive': 0", "'keep_alive': '0s', 'prompt': ''", "'KEEP_ALIVE': 0.0"})
            VERIFY_CONTAINS(refusal(u"/api/generate"_s, "{'model': 'tiny', "_ba + zero + '}'),
                            "403 Unloading"_L1);
        for (const char *route : {"/api/pull", "/api/create", "/api/copy", "/api/push"})
            VERIFY_CONTAINS(refusal(QString::fromLatin1(route), "{'model': 'tiny'}"), "may not change"_L1);
        RawConnection client(home->brainUrl());
        client.send("DELETE /api/delete HTTP/1.1\r\nAuthorization: Bearer " + token() + "\r\n\r\n");
        QCOMPARE(client.takeReply().status, 403);
        client.sendGet("/v1/models/..%2F..%2Fapi%2Fps", token());
        QCOMPARE(client.takeReply().status, 404);
        QVERIFY(calls.isEmpty());

        const auto names = readList(get(home->brainUrl(u"/api/tags"_s), token())["models"],
                                    [](const QJsonObject &model) { return model["name"_L1].toString(); });
        QCOMPARE(names, (QStringList{u"default"_s, u"tiny:latest"_s}));
    }

    void onlyAnthropicsRoutesTakeTheTokenAsAnApiKey()
    {
        QVERIFY(home->startBrain());
        RawConnection client(home->brainUrl());
        const QByteArray header = "x-api-key: " + token() + "\r\n";
        client.sendGet("/v1/models", {}, header);
        QCOMPARE(client.takeReply().status, 200);
        client.sendGet("/api/tags", {}, header);
        const auto refused = client.takeReply();
        QCOMPARE(refused.status, 401);
        QVERIFY(refused["error"].isString());
        const Answer anthropic = post(home->brainUrl(u"/v1/messages"_s), "wrong", "{}"_ba);
        QCOMPARE(anthropic["type"], "error"_L1);
        QCOMPARE(anthropic["error"]["type"_L1], "authentication_error"_L1);
    }

    void aBodyThatCannotBeReadIsRefusedWithTheCause()
    {
        QVERIFY(home->startBrain());
        for (const auto &[body, words] :
             {std::pair("{'model': 'SECRET',}", "not JSON"),
              {"[]", "JSON object"},
              {"{'model': 7}", "\"model\" must be"},
              {"{'model': 'tiny', 'prompt': '\\ud83d'}", "half of a character"}}) {
            const Answer answer = send(u"/api/generate"_s, body)->wait();
            QCOMPARE(answer.status, 400);
            VERIFY_CONTAINS(answer["error"].toString(), QLatin1StringView(words));
        }
    }

    void aReplyComesBackUntouchedWhereverItsPiecesEnd_data() { addStreamingRoutes(); }
    void aReplyComesBackUntouchedWhereverItsPiecesEnd()
    {
        QFETCH(QString, route);
        QVERIFY(home->startBrain());
        EVENTUALLY(!health().model.isEmpty());
        const Speech speech = speechOf(route);
        const auto asking = ask(route);
        ScriptedCall &call = nextCall();
        call.sendRaw(speech.piece);
        EVENTUALLY_EQUAL(asking->bodySoFar(), speech.piece);
        QCOMPARE(inFlight(), 1);
        const QByteArray overlong = QByteArray(speech.piece).replace("SECRET", QByteArray(3'000'000, 'x'));
        call.sendRaw(overlong);
        for (const char byte : speech.endMark)
            call.sendRaw({1, byte});
        call.endStream();
        QVERIFY(asking->wait().body == speech.piece + overlong + speech.endMark);
        QVERIFY(health().lastSuccessAt);
    }

    void aProvidersFaultEndsTheStreamWithAnErrorOfOurs_data() { addStreamingRoutes(); }
    void aProvidersFaultEndsTheStreamWithAnErrorOfOurs()
    {
        QFETCH(QString, route);
        home->set("providers.local.stall_timeout_s", "1");
        QVERIFY(home->startBrain());
        EVENTUALLY(!health().model.isEmpty());
        const Speech speech = speechOf(route);
        const QList<std::pair<const char *, ScriptedServer::Handler>> faults{
            {"hung up",
             [&](ScriptedCall &call) {
                 call.sendRaw(speech.piece.first(20));
                 call.cut();
             }},
            {"without the end mark", &ScriptedCall::endStream},
            {"gave up", [&](ScriptedCall &call) { call.sendRaw(speech.ownError + speech.endMark); }},
            {"stall_timeout_s", [](ScriptedCall &) {}},
        };
        for (int failures = 0; const auto &[words, fault] : faults) {
            const auto asking = ask(route);
            ScriptedCall &call = nextCall();
            call.sendRaw(speech.piece);
            fault(call);
            const QByteArray body = asking->wait().body;
            QVERIFY(body.startsWith(speech.piece));
            const QByteArray last = body.sliced(speech.piece.size());
            VERIFY_CONTAINS(QString::fromUtf8(last), QLatin1StringView(words));
            VERIFY_OK(parseJsonObject(last.sliced(last.indexOf('{'))));
            QVERIFY(!last.contains("LEAK"));
            QCOMPARE(health().failuresInARow, ++failures);
            EVENTUALLY(!call.isOpen());
        }
        QCOMPARE(inFlight(), 0);
    }

    void aRefusalKeepsItsStatusAndItsCodesButNotItsWords()
    {
        QVERIFY(home->startBrain());
        const auto busy = ask(u"/v1/responses"_s);
        nextCall().reply(
            429,
            json("{'error': {'message': 'LEAK', 'type': 'tokens', 'code': 'slow_down', 'param': 'a LEAK'}}"),
            "Retry-After: 7\r\n");
        const Answer answer = busy->wait();
        QCOMPARE(answer.status, 429);
        QCOMPARE(
            answer["error"]["provider"_L1],
            object(
                "{'status': 429, 'type': 'tokens', 'code': 'slow_down', 'param': null, 'retry_after': '7'}"));
        QVERIFY(!answer.body.contains("LEAK"));
        QCOMPARE(busy->header("Retry-After"), "7");
        QCOMPARE(busy->header("x-should-retry"), "");

        const auto lacking = ask(u"/v1/responses"_s);
        nextCall().reply(404, "404 page not found"_ba);
        VERIFY_CONTAINS(lacking->wait()["error"]["message"_L1].toString(),
                        "lacks the route /v1/responses"_L1);
        QCOMPARE(lacking->header("x-should-retry"), "false");
    }

    void onlyAnAnswerOfAnAgentsModelCountsInItsHealth()
    {
        QVERIFY(home->startBrain());
        EVENTUALLY(!health().model.isEmpty());
        const auto exchange = [this](const std::unique_ptr<Asking> &asking, int status,
                                     const QByteArray &reply) {
            nextCall().reply(status, object(reply));
            return asking->wait().status;
        };
        QCOMPARE(exchange(ask(u"/api/chat"_s, "other"), 500, "{'error': 'out of memory'}"), 500);
        QCOMPARE(exchange(ask(u"/api/embed"_s, "default"), 500, "{'error': 'out of memory'}"), 500);
        QCOMPARE(exchange(ask(u"/api/chat"_s), 500, "{'error': 'option x must be of type integer'}"), 500);
        QCOMPARE(health().failuresInARow, 0);
        QCOMPARE(exchange(ask(u"/api/chat"_s), 500, "{'error': 'out of memory'}"), 500);
        QCOMPARE(exchange(ask(u"/api/chat"_s, "default"), 200, "{'done': false}"), 502);
        QVERIFY(health().isFailing());

        QCOMPARE(exchange(ask(u"/api/chat"_s, "other"), 200, "{'done': true}"), 200);
        QCOMPARE(exchange(ask(u"/api/embed"_s, "default"), 200, "{'embeddings': []}"), 200);
        QCOMPARE(exchange(send(u"/api/chat"_s, "{'model': 'default'}"), 200, "{'done': true}"), 200);
        QVERIFY(health().isFailing());
        QCOMPARE(exchange(ask(u"/api/chat"_s, "default"), 200, "{'done': true}"), 200);
        QVERIFY(!health().isFailing());
    }

    void itSharesTheLimitOnTurnsAndEndsWithItsClientOrAStop()
    {
        home->set("sessions.max_active", "1");
        home->set("brain.drain_s", "0.1");
        QVERIFY(home->startBrain());
        const auto first = ask(u"/api/embed"_s);
        const ScriptedCall &call = nextCall();
        QCOMPARE(ask(u"/api/chat"_s)->wait().status, 429);
        QCOMPARE(send(u"/api/show"_s, "{'name': 'tiny'}")->wait().status, 200);
        first->hangUp();
        EVENTUALLY(!call.isOpen());
        QCOMPARE(health().failuresInARow, 0);

        const auto second = ask(u"/api/chat"_s);
        nextCall().sendRaw(speechOf({}).piece);
        EVENTUALLY(!second->bodySoFar().isEmpty());
        home->brain->sendSignal(SIGTERM);
        VERIFY_CONTAINS(QString::fromUtf8(second->wait().body), "brain_stopping"_L1);
        QCOMPARE(home->brain->waitForExit(), 0);
    }

    void aClientThatReadsSlowlyHoldsBackTheProviderAndLosesNothing()
    {
        QVERIFY(home->startBrain());
        QTcpSocket client;
        client.setReadBufferSize(1);
        client.connectToHost(home->brainUrl().host(), quint16(home->brainUrl().port()));
        const QByteArray body = json("{'model': 'tiny', 'prompt': 'P'}");
        client.write("POST /api/generate HTTP/1.0\r\nAuthorization: Bearer " + token()
                     + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        ScriptedCall &call = nextCall();
        const QByteArray stream =
            json("{'response': '" + QByteArray(4000, 'x') + "'}\n").repeated(12'000) + speechOf({}).endMark;
        call.sendRaw(stream);
        call.endStream();

        // Each status takes the Brain a turn of its loop, in which it would take more if it did not hold
        // back.
        for (qint64 unsent = -1, still = 0; still < 50; std::ignore = inFlight())
            still = std::exchange(unsent, call.unsentBytes()) == call.unsentBytes() ? still + 1 : 0;
        QVERIFY(call.unsentBytes() > stream.size() / 2);
        QCOMPARE(inFlight(), 1);

        client.setReadBufferSize(0);
        while (client.state() == QAbstractSocket::ConnectedState)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QVERIFY(client.readAll().endsWith("\r\n\r\n" + stream));
    }
};

QTEST_GUILESS_MAIN(GatewayTest)
#include "tst_gateway.moc"
