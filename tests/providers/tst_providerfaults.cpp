#include "asker.h"
#include "platform/httpclient.h"
#include "providers/readinessprobe.h"
#include "providers/responseframer.h"
#include "stage.h"
#include "support/scriptedollama.h"
#include "support/testing.h"

#include <QTimer>

using namespace mimamori;
using namespace mimamori::test;

/// What the real servers cannot be made to do, for each kind.
class ProviderFaultsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aResponseIsFramedWhereverItsPiecesEnd_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("outcome");
        const QByteArray ok = "HTTP/1.1 200 OK\r\n";
        const QByteArray chunked = ok + "Transfer-Encoding: Chunked\r\n\r\n";
        QTest::newRow("by length") << ok + "content-length: 2\r\n\r\nabc" << "ab whole"_ba;
        QTest::newRow("short of its length") << ok + "Content-Length: 3\r\n\r\nab" << "ab cut"_ba;
        QTest::newRow("by closing") << "HTTP/1.0 200\n\nab"_ba << "ab whole"_ba;
        QTest::newRow("in chunks") << chunked + "1;x=y\r\na\r\nA\r\n0123456789\r\n0\r\n\r\n"
                                   << "a0123456789 whole"_ba;
        QTest::newRow("without the last chunk") << chunked + "1\r\na\r\n" << "a cut"_ba;
        QTest::newRow("after a 100") << "HTTP/1.1 100 Continue\r\n\r\n" + ok + "\r\na" << "a whole"_ba;
        QTest::newRow("a negative chunk") << chunked + "-1\r\na" << " malformed"_ba;
        QTest::newRow("an overlong chunk") << chunked + "1\r\nab\r\n" << "a malformed"_ba;
        QTest::newRow("an endless head") << ok + "A: b\r\n"_ba.repeated(20'000) << " malformed"_ba;
        QTest::newRow("another protocol") << "SSH-2.0-OpenSSH\r\n"_ba << " malformed"_ba;
    }
    void aResponseIsFramedWhereverItsPiecesEnd()
    {
        QFETCH(QByteArray, bytes);
        for (const qsizetype step : {qsizetype(1), qsizetype(7), bytes.size()}) {
            ResponseFramer framer;
            QByteArray body;
            for (qsizetype at = 0; at < bytes.size(); at += step)
                body += framer.read(bytes.mid(at, step));
            framer.close();
            QTEST(body
                      + (framer.isWhole()       ? " whole"
                         : framer.isMalformed() ? " malformed"
                                                : " cut"),
                  "outcome");
        }
    }

    void aRequestSaysAllThatWasAskedAndNoMore_data() { addKinds(); }
    void aRequestSaysAllThatWasAskedAndNoMore()
    {
        QFETCH(ProviderKind, kind);
        Stage stage(kind);
        stage.onChat = [&](ScriptedCall &call) { call.sendRaw(stage.endMark()); };
        const CompletionRequest request{
            .system = u"S"_s,
            .messages = {{Speaker::User, {u"Q"_s, Image{u"image/png"_s, "AAAA"_ba}}},
                         {Speaker::Assistant, {QString(), ToolUse{u"a.1"_s, u"t"_s, u"not JSON"_s}}},
                         {Speaker::Tool, {ToolResult{u"a.1"_s, u"t"_s, u"R"_s, true}}}},
            .tools = {{u"t"_s, u"D"_s, object("{'type': 'object'}")}},
            .responseSchema = object("{'title': 'A'}"),
            .maxOutputTokens = 9,
            .sampling = {.temperature = 0}};
        VERIFY_OK(stage.asker().ask(request));

        const QByteArray functions =
            "'tools': [{'type': 'function', 'function': {'name': 't', 'description': 'D', "
            "'parameters': {'type': 'object'}}}], ";
        const QByteArray expected = stage.pick(
            functions
                + "'truncate': false, 'format': {'title': 'A'}, 'options': {'num_predict': 9, 'temperature': "
                  "0}, "
                  "'messages': [{'role': 'system', 'content': 'S'}, {'role': 'user', 'content': 'Q', "
                  "'images': "
                  "['AAAA']}, {'role': 'assistant', 'content': '', 'tool_calls': [{'id': 'a.1', 'function': "
                  "{'name': "
                  "'t', 'arguments': {}}}]}, {'role': 'tool', 'content': 'Error: R', 'tool_name': 't', "
                  "'tool_call_id': 'a.1'}]",
            functions
                + "'stream_options': {'include_usage': true}, 'max_tokens': 9, 'temperature': 0, "
                  "'response_format': "
                  "{'type': 'json_schema', 'json_schema': {'name': 'answer', 'schema': {'title': 'A'}}}, "
                  "'messages': "
                  "[{'role': 'system', 'content': 'S'}, {'role': 'user', 'content': [{'type': 'text', "
                  "'text': 'Q'}, "
                  "{'type': 'image_url', 'image_url': {'url': 'data:image/png;base64,AAAA'}}]}, {'role': "
                  "'assistant', "
                  "'content': '', 'tool_calls': [{'id': 'a.1', 'type': 'function', 'function': {'name': 't', "
                  "'arguments': '{}'}}]}, {'role': 'tool', 'content': 'Error: R', 'tool_call_id': 'a.1'}]",
            "'system': 'S', 'max_tokens': 9, 'temperature': 0, 'output_config': {'format': {'type': "
            "'json_schema', "
            "'schema': {'title': 'A'}}}, 'tools': [{'name': 't', 'description': 'D', 'input_schema': "
            "{'type': "
            "'object'}}], 'tool_choice': {'type': 'auto', 'disable_parallel_tool_use': false}, 'messages': "
            "[{'role': "
            "'user', 'content': [{'type': 'text', 'text': 'Q'}, {'type': 'image', 'source': {'type': "
            "'base64', "
            "'media_type': 'image/png', 'data': 'AAAA'}}]}, {'role': 'assistant', 'content': [{'type': "
            "'tool_use', "
            "'id': 'a_1', 'name': 't', 'input': {}}]}, {'role': 'user', 'content': [{'type': 'tool_result', "
            "'tool_use_id': 'a_1', 'content': 'R', 'is_error': true}]}]");
        const ScriptedCall &call = stage.chats.first();
        QCOMPARE(call.json, object("{'model': 'tiny', 'stream': true, " + expected + '}'));
        QCOMPARE(call.header(stage.pick("Authorization", "Authorization", "x-api-key")),
                 stage.pick("Bearer ", "Bearer ", "") + secretKey);
    }

    void aLargeImageArrivesWhole_data() { addKinds(); }
    void aLargeImageArrivesWhole()
    {
        QFETCH(ProviderKind, kind);
        Stage stage(kind);
        stage.onChat = [&](ScriptedCall &call) { call.sendRaw(stage.endMark()); };
        const QByteArray data(2'000'000, 'A');
        VERIFY_OK(stage.asker().ask({.messages = {{Speaker::User, {Image{u"image/png"_s, data}}}}}));
        QVERIFY(stage.chats.first().body.contains(data + '"'));
    }

    void thinkingIsLeftOutAndCallsAreKeptApart_data() { addKinds(); }
    void thinkingIsLeftOutAndCallsAreKeptApart()
    {
        QFETCH(ProviderKind, kind);
        Stage stage(kind);
        const QByteArray records = stage.pick(
            "{'message': {'thinking': 'Hm'}}|{'message': {'tool_calls': [{'function': {'name': 'a', "
            "'arguments': "
            "{'n': 1}}}, {'function': {'name': 'b', 'arguments': '{oops'}}]}}",
            "{'choices': [{'delta': {'content': null, 'reasoning_content': 'Hm'}}]}|{'choices': [{'delta': "
            "{'tool_calls': [{'index': 0, 'function': {'name': 'a', 'arguments': '{\\'n'}}, {'index': 1, "
            "'function': "
            "{'name': 'b', 'arguments': '{oops'}}, {'index': 0, 'function': {'arguments': '\\': 1}'}}]}}]}",
            "{'type': 'content_block_delta', 'delta': {'thinking': 'Hm'}}|{'type': 'content_block_start', "
            "'index': 1, "
            "'content_block': {'type': 'tool_use', 'name': 'a'}}|{'type': 'content_block_delta', 'index': 1, "
            "'delta': "
            "{'type': 'input_json_delta', 'partial_json': '{\\'n\\': 1}'}}|{'type': 'content_block_start', "
            "'index': "
            "2, 'content_block': {'type': 'tool_use', 'name': 'b'}}|{'type': 'content_block_delta', 'index': "
            "2, "
            "'delta': {'type': 'input_json_delta', 'partial_json': '{oops'}}");
        QByteArray ending = stage.endMark();
        stage.onChat = [&](ScriptedCall &call) {
            QByteArray stream = stage.piece("世界");
            for (const QByteArrayList all = records.split('|'); const QByteArray &each : all)
                stream += stage.record(each);
            for (const QByteArray whole = stream + ending.trimmed(); const char byte : whole)
                call.sendRaw({1, byte});
            call.endStream();
        };
        const auto answer = stage.asker().ask(question(u"Hi"_s));
        VERIFY_OK(answer);
        QCOMPARE(answer->text, u"世界"_s);
        QCOMPARE(answer->stopReason, StopReason::ToolUse);
        QCOMPARE(answer->usage, TokenUsage());
        QCOMPARE(answer->toolUses.size(), 2);
        QCOMPARE(answer->toolUses[0].input, object("{'n': 1}"));
        QCOMPARE(answer->toolUses[1].input, u"{oops"_s);
        QVERIFY(!answer->toolUses[0].id.isEmpty() && answer->toolUses[0].id != answer->toolUses[1].id);

        ending.prepend(stage.record(stage.pick(
            "{'done': true, 'done_reason': 'length'}", "{'choices': [{'finish_reason': 'length'}]}",
            "{'type': 'message_delta', 'delta': {'stop_reason': 'max_tokens'}}")));
        const auto cutShort = stage.asker().ask(question(u"Hi"_s));
        QCOMPARE(cutShort->stopReason, StopReason::MaxTokens);
        QVERIFY(cutShort->toolUses.isEmpty());

        ending.replace("length", "a_new_reason").replace("max_tokens", "a_new_reason");
        QCOMPARE(codeOf(stage.asker().ask(question(u"Hi"_s))), "provider_failed"_L1);
    }

    void aFaultEndsTheOneRequestAndQuotesNothing_data() { addKinds(); }
    void aFaultEndsTheOneRequestAndQuotesNothing()
    {
        QFETCH(ProviderKind, kind);
        Stage stage(kind);
        const QByteArray quoting = json("{'error': {'message': 'my secret prompt, sk-secret-key'}}");
        const auto streaming = [&](const QByteArray &rest) {
            return [&stage, rest](ScriptedCall &call) { call.sendRaw(stage.piece("Hel") + rest); };
        };
        const auto refusing = [](int status, const QByteArray &body, const QByteArray &headers = {}) {
            return [=](ScriptedCall &call) { call.reply(status, body, headers); };
        };
        const QList<std::pair<const char *, ScriptedServer::Handler>> faults{
            {"hung up", &ScriptedCall::cut},
            {"hung up",
             [&](ScriptedCall &call) {
                 call.sendRaw(stage.piece("Hel"));
                 call.cut();
             }},
            {"without the end mark", refusing(200, stage.piece("Hel"))},
            {"does not answer in HTTP", [](ScriptedCall &call) { call.write("my secret prompt\r\n"); }},
            {"no part of an answer", streaming(stage.record("<my secret prompt>"))},
            {"gave up", streaming(stage.record(quoting) + stage.endMark())},
            {"line without end", streaming(QByteArray(2'000'000, 'x'))},
            {"answer without end", streaming(stage.piece(QByteArray(100'000, 'x')).repeated(45))},
            {"status 400", refusing(400, quoting)},
            {"api_key_env", refusing(401, quoting)},
            {"Try again later", refusing(429, quoting)},
            {"status 500",
             [](ScriptedCall &call) { call.write("HTTP/1.1 500\r\n\r\n" + QByteArray(100'000, 'x')); }},
            {"does not have the model", refusing(404, json("{'error': 'model tiny not found'}"))},
            {"redirects", refusing(307, {}, "Location: " + stage.server.url().toEncoded() + "/api/chat\r\n")},
        };
        const Asker asker = stage.asker();
        for (const auto &[words, fault] : faults) {
            stage.chats.clear();
            stage.onChat = fault;
            const QString failure = failureOf(asker.ask(question(u"my secret prompt"_s)));
            VERIFY_CONTAINS(failure, "provider_failed: "_L1);
            VERIFY_CONTAINS(failure, QLatin1StringView(words));
            QVERIFY2(!failure.contains("secret"_L1), qPrintable(failure));
            QCOMPARE(stage.chats.size(), 1);
            EVENTUALLY(!stage.chats.first().isOpen());
        }
    }

    void hostedServersHaveTheirOwnWordsForAFullContext()
    {
        Stage stage(ProviderKind::OpenAi);
        for (const char *words :
             {"'code': 'context_length_exceeded'", "'message': 'prompt is too long: 9 > 8'",
              "'message': 'The maximum context length is 8 tokens'"}) {
            stage.onChat = [&](ScriptedCall &call) {
                call.reply(400, json("{'error': {"_ba + words + "}}"));
            };
            QCOMPARE(codeOf(stage.asker().ask(question(u"Hi"_s))), "context_length_exceeded"_L1);
        }
    }

    void silenceTimesOutEvenAmidPings_data() { addKinds(); }
    void silenceTimesOutEvenAmidPings()
    {
        QFETCH(ProviderKind, kind);
        Stage stage(kind);
        QTimer pings;
        pings.callOnTimeout([&] {
            for (ScriptedCall &call : stage.chats)
                call.sendRaw(stage.piece(""));
        });
        pings.start(10ms);
        stage.settings.startTimeout = 100ms;
        VERIFY_CONTAINS(failureOf(stage.asker().ask(question(u"Hi"_s))), "provider_timeout: "_L1);

        stage.settings.startTimeout = 1h;
        stage.settings.stallTimeout = 100ms;
        stage.onChat = [&](ScriptedCall &call) { call.sendRaw(stage.piece("Hel")); };
        const Asker asker = stage.asker();
        VERIFY_CONTAINS(failureOf(asker.ask(question(u"Hi"_s))), "stall_timeout_s"_L1);
        EVENTUALLY(!stage.chats.last().isOpen());
    }

    void aServerThatIsDownIsNamed_data() { addKinds(); }
    void aServerThatIsDownIsNamed()
    {
        QFETCH(ProviderKind, kind);
        const Asker asker({.kind = kind, .url = QUrl(u"http://127.0.0.1:%1"_s.arg(reservePort()))});
        QCOMPARE(asker.readiness(), "provider_unreachable"_L1);
        const auto described = asker.describe();
        QCOMPARE(codeOf(described), "provider_failed"_L1);
        VERIFY_CONTAINS(failureOf(described), "nothing listens there"_L1);
        QCOMPARE(failureOf(described).contains("ollama"_L1), kind == ProviderKind::Ollama);
    }

    void aServerWithoutAListIsTriedButNotCalledReady()
    {
        Stage stage(ProviderKind::OpenAi);
        stage.listing = {404, {}};
        stage.onChat = [&](ScriptedCall &call) { call.sendRaw(stage.endMark()); };
        const Asker named(stage.settings, u"tiny"_s);
        QCOMPARE(named.readiness(), "readiness_unknown"_L1);
        VERIFY_OK(named.ask(question(u"Hi"_s)));
        QCOMPARE(stage.asker().readiness(), "provider_unreachable"_L1);
        stage.listing = {200, json("{'data': []}")};
        QCOMPARE(stage.asker().readiness(), "no_model"_L1);
    }

    void theSettingsOverrideWhatTheServerSays_data() { addKinds(); }
    void theSettingsOverrideWhatTheServerSays()
    {
        QFETCH(ProviderKind, kind);
        Stage stage(kind);
        QCOMPARE(*stage.asker().describe(), (ProviderCapabilities{true, true, true, true, true, 1000}));
        stage.settings.toolCalling = stage.settings.vision = stage.settings.structuredOutput = false;
        stage.settings.contextTokens = 500;
        stage.settings.outputTokens = 77;
        const Asker asker = stage.asker();
        QCOMPARE(*asker.describe(), (ProviderCapabilities{false, false, false, false, true, 500, 77}));
        const auto asked = asker.begin(question(u"Hi"_s, 400));
        EVENTUALLY(!stage.chats.isEmpty());
        QVERIFY(stage.chats.first().body.contains("\":77"));
    }

    void sixtyFourStreamsRunAtOnceAndEachCancelHangsUp()
    {
        ScriptedOllama ollama;
        ollama.onChat = [](ScriptedOllama::Chat &chat) { chat.say(u"Hel"_s); };
        const Asker asker({.url = ollama.url()});
        QList<std::shared_ptr<Asked>> all;
        while (all.size() < 64)
            all.append(asker.begin(question(u"Hi"_s)));
        EVENTUALLY(std::ranges::none_of(all, [](const auto &asked) { return asked->pieces.isEmpty(); }));
        for (const auto &asked : all)
            asked->cancellation.cancel();
        EVENTUALLY(std::ranges::none_of(ollama.chats, &ScriptedCall::isOpen));
        QVERIFY(std::ranges::none_of(all, [](const auto &asked) { return asked->result.has_value(); }));
    }

    void aProviderMayBeDestroyedFromWithinItsSink()
    {
        ScriptedOllama ollama;
        ollama.onChat = [](ScriptedOllama::Chat &chat) {
            chat.say(u"Hel"_s);
            chat.say(u"lo"_s);
            chat.finish();
        };
        std::shared_ptr<Provider> provider =
            *Asker({.url = ollama.url()}).providers->providerFor({.name = defaultAgentName}, {});
        int reports = 0;
        provider->complete(
            question(u"Hi"_s), {},
            [&](const QString &) {
                ++reports;
                provider.reset();
            },
            [&](const Result<Completion> &) { ++reports; });
        EVENTUALLY(!provider && !ollama.chats.first()->isOpen());
        QCOMPARE(reports, 1);
    }

    void aKnownModelIsDescribedAtOnceButCheckedAgainForAnImage()
    {
        ScriptedOllama ollama;
        ollama.vision = true;
        const Asker asker({.url = ollama.url()});
        VERIFY_OK(asker.describe());
        bool wasDescribed = false;
        (*asker.providers->providerFor({.name = defaultAgentName}, {}))->describe({}, [&](const auto &) {
            wasDescribed = true;
        });
        QVERIFY(wasDescribed);

        ollama.vision = false;
        const auto answer = asker.ask({.messages = {{Speaker::User, {Image{u"image/png"_s, "AAAA"_ba}}}}});
        QCOMPARE(codeOf(answer), "unsupported_capability"_L1);
    }

    void aReloadKeepsReadinessOnlyForTheSameProvider()
    {
        ScriptedOllama ollama;
        const Asker asker({.url = ollama.url()});
        ReadinessProbe probe(asker.settings);
        EVENTUALLY_EQUAL(probe.readiness(), Readiness::Ready);
        probe.watch(asker.providers);
        QCOMPARE(probe.readiness(), Readiness::Ready);
        probe.watch(Asker({.url = ollama.url()}, u"gone"_s).providers);
        QCOMPARE(probe.readiness(), Readiness::Unknown);
        EVENTUALLY_EQUAL(probe.obstacle()->code, ErrorCode::ModelMissing);
    }

    void aKeyFileReadsAsEditorsSaveIt_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("isUsable");
        QTest::newRow("with a BOM and CRLF") << "\xEF\xBB\xBFkey\r\n"_ba << true;
        QTest::newRow("in UTF-16") << "\xFF\xFEk\0e\0y\0\n\0"_ba << true;
        QTest::newRow("blank") << " \n"_ba << false;
        QTest::newRow("of two lines") << "key\r\nHost: other"_ba << false;
    }
    void aKeyFileReadsAsEditorsSaveIt()
    {
        QFETCH(QByteArray, content);
        const QTemporaryDir home;
        writeFile(home.filePath(u"key.txt"_s), content);
        Settings settings;
        settings.providers[u"a"_s].apiKeyFile = u"key.txt"_s;
        const auto key = readProviderKeys(settings, HomePaths::inFolder(home.path()), {}).value(u"a"_s);
        QTEST(bool(key), "isUsable");
        QVERIFY(!key || *key == "key");
    }

    void aMissingKeyFailsOnlyItsProvider()
    {
        Stage stage(ProviderKind::OpenAi);
        Settings settings;
        settings.providers[u"set"_s].apiKeyVariable = u"SET"_s;
        settings.providers[u"unset"_s].apiKeyVariable = u"UNSET"_s;
        QProcessEnvironment environment;
        environment.insert(u"SET"_s, u"key"_s);
        const ProviderKeys keys = readProviderKeys(settings, {}, environment);
        QCOMPARE(keys[u"set"_s], Result<QByteArray>("key"_ba));

        const Asker asker(stage.settings, {}, keys[u"unset"_s]);
        QCOMPARE(asker.readiness(), "provider_unreachable"_L1);
        VERIFY_CONTAINS(failureOf(asker.ask(question(u"Hi"_s))), "api_key_env"_L1);
        QVERIFY(stage.chats.isEmpty());
    }
};

QTEST_GUILESS_MAIN(ProviderFaultsTest)
#include "tst_providerfaults.moc"
