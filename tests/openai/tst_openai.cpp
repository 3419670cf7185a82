#include "browser/nginx.h"
#include "browser/tab.h"
#include "support/installation.h"
#include "support/ollama.h"
#include "support/rawconnection.h"
#include "support/scriptedollama.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// A request to the agent, with these fields added or replaced.
QJsonObject chat(const QByteArray &agent, const QByteArray &fields = "'n': 1")
{
    return object("{'model': '" + agent + "', 'messages': [{'role': 'user', 'content': 'Hi'}], " + fields
                  + '}');
}

constexpr char lights[] =
    "'tools': [{'type': 'function', 'function': {'name': 'lights', 'parameters': {'type': "
    "'object', 'properties': {'room': {'type': 'string'}}}}}]";

} // namespace

/// The /v1 routes of the built Brain. The agent "scripted" shows what reaches a provider, and its faults.
class OpenAiTest : public QObject
{
    Q_OBJECT

    const QString recital = u"Hello from tiny. こんにちは、世界🌸。\n"_s;
    Ollama ollama;
    ScriptedOllama scripted;
    Nginx site;
    Installation home;

    std::unique_ptr<ChildProcess> startSdk(const QString &call, const QJsonObject &body = {},
                                           Role role = Role::Conversation) const
    {
        QProcessEnvironment environment;
        environment.insert(u"OPENAI_BASE_URL"_s, home.brainUrl(u"/v1"_s).toString());
        environment.insert(u"OPENAI_API_KEY"_s, QString::fromLatin1(home.token(role)));
        const QStringList arguments{sourcePath(u"tests/openai/sdk.js"_s), call,
                                    QString::fromUtf8(toCompactJson(body))};
        return std::make_unique<ChildProcess>(findTool(u"node"_s), arguments, environment);
    }
    static QJsonValue resultOf(ChildProcess &process)
    {
        process.waitForExit();
        const auto result = parseJsonObject(process.output().section(u'\n', 1).toUtf8());
        if (!result)
            qWarning().noquote() << process.errors();
        return result ? *result : QJsonObject();
    }
    QJsonValue sdk(const QString &call, const QJsonObject &body = {}, Role role = Role::Conversation) const
    {
        return resultOf(*startSdk(call, body, role));
    }
    Answer complete(const QJsonObject &body) const
    {
        return post(home.brainUrl(u"/v1/chat/completions"_s), home.token(Role::Conversation), body);
    }
    int inFlight() const
    {
        return get(home.brainUrl(u"/runtime/status"_s),
                   home.token(Role::View))["conversations"]["in_flight"_L1]
            .toInt(-1);
    }
    static void addCalls()
    {
        QTest::addColumn<QString>("call");
        QTest::newRow("whole") << u"create"_s;
        QTest::newRow("streamed") << u"stream"_s;
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        REQUIRE(!findTool(u"node"_s).isEmpty(), "Node.js is not installed");
        REQUIRE(QFile::exists(sourcePath(u"node_modules/openai"_s)),
                "OpenAI's SDK is not installed: run npm ci");
        QVERIFY(ollama.start());
        QVERIFY(ollama.createModel(u"tiny"_s));
        QVERIFY(ollama.createToolCallingModel(u"caller"_s, u"lights"_s, u"{\"room\": \"hall\"}"_s));
        scripted.vision = true;
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        home.set("brain.drain_s", "60");
        home.set("agents.default.model", "'tiny'");
        home.set("agents.caller.model", "'caller'");
        home.set("providers.scripted.url", '\'' + scripted.url().toEncoded() + '\'');
        home.set("agents.scripted.provider", "'scripted'");
        home.set("agents.scripted.system_prompt", "'Own'");
        home.set("agents.scripted.tools.memory_save", "'allow'");
        QVERIFY(home.startBrain());
    }

    void init()
    {
        scripted.chats.clear();
        scripted.onChat = [](ScriptedOllama::Chat &asked) { asked.finish(); };
    }

    void theAgentsAreTheModels()
    {
        const QJsonValue models = sdk(u"models"_s);
        QCOMPARE(
            readList(models["listed"_L1], [](const QJsonObject &each) { return each["id"_L1].toString(); }),
            QStringList({u"caller"_s, u"default"_s, u"scripted"_s}));
        QCOMPARE(models["one"_L1], models["listed"_L1][1]);
        QCOMPARE(get(home.brainUrl(u"/v1/models/nobody"_s), home.token(Role::Conversation)).status, 404);
        QCOMPARE(sdk(u"models"_s, {}, Role::Admin)["error"_L1]["code"_L1], "forbidden"_L1);
    }

    void theSdkGetsAnAnswer_data() { addCalls(); }
    void theSdkGetsAnAnswer()
    {
        QFETCH(QString, call);
        const QJsonValue reply = sdk(
            call, chat("default", "'max_completion_tokens': 12, 'stream_options': {'include_usage': true}"));
        QCOMPARE(reply["choices"_L1][0]["message"_L1]["content"_L1], recital);
        QCOMPARE(reply["choices"_L1][0]["finish_reason"_L1], "length"_L1);
        QCOMPARE(reply["model"_L1], "default"_L1);
        const QJsonValue usage = reply["usage"_L1];
        QCOMPARE(usage["completion_tokens"_L1], 12);
        QCOMPARE(usage["total_tokens"_L1], usage["prompt_tokens"_L1].toInt() + 12);
        QCOMPARE(home.status().conversations.sessions, 0);
    }

    void theClientRunsTheTools_data() { addCalls(); }
    void theClientRunsTheTools()
    {
        QFETCH(QString, call);
        QJsonObject request = chat("caller", lights);
        const QJsonValue choice = sdk(call, request)["choices"_L1][0];
        QCOMPARE(choice["finish_reason"_L1], "tool_calls"_L1);
        const QJsonValue toolCall = choice["message"_L1]["tool_calls"_L1][0];
        QCOMPARE(toolCall["function"_L1]["name"_L1], "lights"_L1);
        QCOMPARE(toolCall["function"_L1]["arguments"_L1], "{\"room\":\"hall\"}"_L1);

        QJsonObject result = object("{'role': 'tool', 'content': 'Done'}");
        result.insert("tool_call_id"_L1, toolCall["id"_L1]);
        request.insert("messages"_L1, request.value("messages"_L1).toArray()
                                          << choice["message"_L1] << result);
        QCOMPARE(complete(request).summary(), "200"_L1);
    }

    void aNamedToolIsCalledAndASchemaIsKept()
    {
        const Answer called = complete(chat(
            "caller",
            lights
                + ", 'max_tokens': 200, 'tool_choice': {'type': 'function', 'function': {'name': 'lights'}}"_ba));
        QCOMPARE(called["choices"][0]["message"_L1]["tool_calls"_L1][0]["function"_L1]["name"_L1],
                 "lights"_L1);

        const Answer shaped = complete(chat(
            "default", "'response_format': {'type': 'json_schema', 'json_schema': {'name': 'a', 'schema': "
                       "{'type': 'object', 'properties': {'on': {'const': true}}, 'required': ['on']}}}"));
        QCOMPARE(object(shaped["choices"][0]["message"_L1]["content"_L1].toString().toUtf8()),
                 object("{'on': true}"));
    }

    void allThatIsAskedReachesTheProviderButNoToolOfTheBrain()
    {
        const QByteArray image(200'000, 'A');
        const Answer answer = complete(chat(
            "scripted",
            lights
                + ", 'tool_choice': 'none', 'response_format': {'type': 'json_object'}, 'max_tokens': 7, "
                  "'temperature': 0.5, 'top_p': 0.25, 'seed': 3, 'stop': 'x', 'presence_penalty': 1, "
                  "'frequency_penalty': -1, 'logit_bias': null, 'user': 'me', 'messages': [{'role': "
                  "'system', "
                  "'content': 'S'}, {'role': 'developer', 'content': [{'type': 'text', 'text': 'D'}]}, "
                  "{'role': "
                  "'user', 'content': [{'type': 'text', 'text': 'Q'}, {'type': 'image_url', 'image_url': "
                  "{'url': "
                  "'data:image/png;base64,"_ba
                + image + "'}}]}]"));
        QCOMPARE(answer.summary(), "200"_L1);
        QCOMPARE(
            scripted.chats.first()->json,
            object(
                "{'model': 'tiny:latest', 'stream': true, 'truncate': false, 'shift': false, 'format': "
                "{'type': 'object'}, "
                "'options': {'num_predict': 7, 'temperature': 0.5, 'top_p': 0.25, 'seed': 3, 'stop': ['x'], "
                "'presence_penalty': 1, 'frequency_penalty': -1}, 'messages': [{'role': 'system', 'content': "
                "'Own\\n\\nS\\n\\nD'}, {'role': 'user', 'content': 'Q', 'images': ['"
                + image + "']}]}"));
    }

    void whatCannotBeHonouredIsRefused_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const QByteArray &fields, const char *refusal) {
            QTest::newRow(fields.left(120).constData()) << fields << QString::fromLatin1(refusal);
        };
        const auto part = [](const QByteArray &json) {
            return "'messages': [{'role': 'user', 'content': [" + json + "]}]";
        };
        row("'model': 'nobody'", "404 unknown_agent model");
        row("'model': 1", "400 invalid_field model");
        row("'n': 2", "422 unsupported_capability n");
        row("'logprobs': true", "422 unsupported_capability logprobs");
        row(lights, "422 unsupported_capability tools");
        row("'tools': [{'type': 'custom'}]", "400 invalid_field tools");
        row("'tool_choice': 'required'", "400 invalid_field tool_choice");
        row("'response_format': {'type': 'json_schema'}", "400 invalid_field response_format");
        row("'max_tokens': 0", "400 invalid_field max_tokens");
        row("'temperature': 'hot'", "400 invalid_field temperature");
        row("'seed': 0.5", "400 invalid_field seed");
        row("'messages': []", "400 invalid_field messages");
        row("'messages': [{'role': 'narrator', 'content': ''}]", "400 invalid_field messages[0].role");
        row("'messages': [{'role': 'user'}]", "400 invalid_field messages[0].content");
        row("'messages': [{'role': 'tool', 'content': '', 'tool_call_id': 'a'}]",
            "400 invalid_field messages[0].tool_call_id");
        row(part("{'type': 'input_audio'}"), "422 unsupported_capability messages[0].content[0]");
        row(part("{'type': 'image_url', 'image_url': {'url': 'http://" + scripted.url().host().toLatin1()
                 + ':' + QByteArray::number(scripted.url().port()) + "/a.png'}}"),
            "422 unsupported_capability messages[0].content[0].image_url");
        row(part("{'type': 'image_url', 'image_url': {'url': 'data:image/png;base64,!'}}"),
            "400 invalid_field messages[0].content[0].image_url");
        row(part("{'type': 'image_url', 'image_url': {'url': 'data:image/png;base64,AAAA'}}"),
            "422 unsupported_capability messages");
        row(part("{'type': 'text', 'text': '" + QByteArray(9000, 'x') + "'}"),
            "400 context_length_exceeded ");
    }
    void whatCannotBeHonouredIsRefused()
    {
        QFETCH(QByteArray, fields);
        for (const char *stream : {", 'stream': false", ", 'stream': true"}) {
            const Answer answer = complete(chat("default", fields + stream));
            QTEST(answer.summary() + u' ' + answer["error"]["field"_L1].toString(), "refusal");
        }
    }

    void aCutAnswerIsAnErrorToTheSdk_data() { addCalls(); }
    void aCutAnswerIsAnErrorToTheSdk()
    {
        QFETCH(QString, call);
        scripted.onChat = [](ScriptedOllama::Chat &asked) {
            asked.say(u"Hel"_s);
            asked.endWithoutMark();
        };
        const QJsonValue error = sdk(call, chat("scripted"))["error"_L1];
        QCOMPARE(error["code"_L1], "provider_failed"_L1);
        VERIFY_CONTAINS(error["message"_L1].toString(), "end mark"_L1);
    }

    void aHangUpCancelsAtTheProvider()
    {
        scripted.onChat = {};
        for (const char *stream : {"'stream': false", "'stream': true"}) {
            scripted.chats.clear();
            RawConnection client(home.brainUrl());
            client.sendPost("/v1/chat/completions", home.token(Role::Conversation),
                            toCompactJson(chat("scripted", stream)));
            EVENTUALLY(!scripted.chats.isEmpty());
            QCOMPARE(inFlight(), 1);
            client.hangUp();
            EVENTUALLY(!scripted.chats.first()->isOpen());
            EVENTUALLY_EQUAL(inFlight(), 0);
        }
    }

    void aHaltedAnswerNeverLooksComplete()
    {
        scripted.onChat = [](ScriptedOllama::Chat &asked) { asked.say(u"Hel"_s); };
        const auto client = startSdk(u"stream"_s, chat("scripted"));
        EVENTUALLY(client->output().startsWith(u'.'));
        writeFile(home.path(u"HALT"_s), "abort");
        QCOMPARE(resultOf(*client)["error"_L1]["code"_L1], "halted"_L1);
        QCOMPARE(complete(chat("scripted")).summary(), "503 halted"_L1);
        QVERIFY(QFile::remove(home.path(u"HALT"_s)));
        EVENTUALLY_EQUAL(get(home.brainUrl(u"/health/ready"_s)).status, 200);
    }

    void aStreamIsInFlightAndOutlivesAnUnloadAndAStop()
    {
        constexpr int recitals = 300;
        const auto client =
            startSdk(u"stream"_s, chat("default", "'max_tokens': " + QByteArray::number(12 * recitals)));
        EVENTUALLY(client->output().startsWith(u'.'));
        ollama.signalModelProcesses(SIGSTOP);
        QCOMPARE(inFlight(), 1);
        QVERIFY(ollama.unload(u"tiny"_s) && ollama.unload(u"caller"_s));
        home.brain->sendSignal(SIGTERM);
        EVENTUALLY_EQUAL(home.status().brain.state, BrainState::Stopping);
        QCOMPARE(complete(chat("default")).summary(), "503 brain_stopping"_L1);

        ollama.signalModelProcesses(SIGCONT);
        QCOMPARE(resultOf(*client)["choices"_L1][0]["message"_L1]["content"_L1], recital.repeated(recitals));
        QCOMPARE(home.brain->waitForExit(), 0);
        QVERIFY(!home.brain->errors().contains("Hello"_L1));
        EVENTUALLY_EQUAL(ollama.loadedModelCount(), 0);
    }

    void theSdkWorksInABrowserFromAnAllowedOriginOnly()
    {
        REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
        REQUIRE(!Nginx::program().isEmpty(), "nginx is not installed");
        Browser browser;
        QVERIFY(browser.start());
        QVERIFY(site.start(u"root \"%1\"; types { text/javascript mjs; text/plain md; }"_s.arg(
            sourcePath(u"node_modules/openai"_s))));
        home.set("brain.allowed_origins", '[' + literal(site.url({}, lanHost).toString()) + ']');
        QVERIFY(home.startBrain());
        const QByteArray script =
            "(async () => { const {OpenAI} = await import('/index.mjs');"
            "const client = new OpenAI({dangerouslyAllowBrowser: true, maxRetries: 0, apiKey: '"
            + home.token(Role::Conversation) + "', baseURL: " + literal(home.brainUrl(u"/v1"_s).toString())
            + "}); return client.chat.completions.stream({model: 'default', max_tokens: 12, messages: "
              "[{role: "
              "'user', content: [{type: 'text', text: 'Hi'}]}]}).finalContent().catch(error => "
              "error.message); })()";

        Tab tab(browser, browser.openProfile());
        QVERIFY(tab.open(site.url(u"/README.md"_s, lanHost)));
        QCOMPARE(tab.evaluate(script), recital);
        QVERIFY(tab.open(site.url(u"/README.md"_s)));
        QCOMPARE(tab.evaluate(script), "Connection error."_L1);
    }
};

QTEST_GUILESS_MAIN(OpenAiTest)
#include "tst_openai.moc"
