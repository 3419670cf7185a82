#include "orderedjson/orderedobject.h"
#include "providers/strictprovider.h"
#include "providers/thinktags.h"
#include "stage.h"
#include "support/scriptedollama.h"

#include <QRegularExpression>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// "text | thinking | tool {arguments}", or the error.
QString summaryOf(const Asked &asked)
{
    const auto completion = asked.wait();
    if (!completion)
        return completion.error().cause.parts().back().code();
    QStringList parts{completion->text, asked.thinking};
    for (const ToolUse &use : completion->toolUses)
        parts << use.name + QString::fromUtf8(jsonOf(use.input)).replace(u'"', u'\'');
    return parts.join(u'|');
}

} // namespace

/// Nothing is lost or bent between a request and a server, in either direction.
class FaithfulnessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLeadingThinkBlockIsNoPartOfTheAnswer_data()
    {
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a block") << u"\n<think>a < b</think>\n\nYes"_s << u"a < b|Yes"_s;
        QTest::newRow("a tag that is quoted later")
            << u"<think></think>Write <think>x</think>"_s << u"|Write <think>x</think>"_s;
        QTest::newRow("no block") << u" Use <think>"_s << u"| Use <think>"_s;
        QTest::newRow("another tag") << u"<thinking>"_s << u"|<thinking>"_s;
        QTest::newRow("half a tag at the end") << u"<thi"_s << u"|<thi"_s;
        QTest::newRow("a block with no end") << u"<think>Hm</thi"_s << u"Hm</thi|"_s;
    }
    void aLeadingThinkBlockIsNoPartOfTheAnswer()
    {
        QFETCH(QString, sent);
        for (qsizetype step = 1; step <= sent.size(); ++step) {
            ThinkTags tags;
            ThinkTags::Parts whole;
            for (qsizetype at = 0; at < sent.size() + step; at += step) {
                const auto [thinking, text] =
                    at < sent.size() ? tags.read(sent.mid(at, step)) : tags.finish();
                whole = {whole.thinking + thinking, whole.text + text};
            }
            QTEST(whole.thinking + u'|' + whole.text, "expected");
        }
    }

    void aFieldOfAnUnexpectedTypeIsReadOrFails_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        QTest::addColumn<QByteArray>("records");
        QTest::addColumn<QString>("expected");
        const auto openAi = [](const char *name, const QByteArrayList &deltas, const char *expected) {
            QTest::newRow(name) << ProviderKind::OpenAi
                                << "{'choices': [{'delta': " + deltas.join("}]}|{'choices': [{'delta': ")
                                       + "}]}"
                                << QString::fromUtf8(expected);
        };
        openAi("arguments as an object",
               {"{'tool_calls': [{'function': {'name': 'a', 'arguments': {'n': 1}}}]}"}, "||a{'n':1}");
        openAi("one call, in no list", {"{'tool_calls': {'id': 7, 'index': '0', 'function': {'name': 'a'}}}"},
               "||a{}");
        openAi("the older form of a call", {"{'function_call': {'name': 'a', 'arguments': '{}'}}"}, "||a{}");
        openAi("calls with neither number nor id",
               {"{'tool_calls': [{'function': {'name': 'a', 'arguments': '{\\'n\\': 1}'}}]}",
                "{'tool_calls': [{'function': {'name': 'a', 'arguments': '{\\'n\\''}}]}",
                "{'tool_calls': [{'function': {'arguments': ': 2}'}}]}"},
               "||a{'n':1}|a{'n':2}");
        openAi("content in parts",
               {"{'content': [{'type': 'thinking', 'thinking': [{'type': 'text', 'text': 'Hm'}]}, {'type': "
                "'text', 'text': 'Yes'}]}"},
               "Yes|Hm");
        openAi("content as a number", {"{'content': 42}"}, "42|");
        openAi("thinking under both names", {"{'reasoning': 'Hm', 'reasoning_content': 'Hm'}"}, "|Hm");
        openAi("a tag split over pieces",
               {"{'content': '<th'}", "{'content': 'ink>Hm</'}", "{'content': 'think>Yes'}"}, "Yes|Hm");
        openAi("a part that is no text", {"{'content': [{'type': 'image_url', 'image_url': 'x'}]}"},
               "unexpected_field");
        openAi("calls as a string", {"{'tool_calls': 'a'}"}, "unexpected_field");
        openAi("a delta as a string", {"'Yes'"}, "unexpected_field");
        QTest::newRow("Ollama's arguments as a string")
            << ProviderKind::Ollama
            << "{'message': {'tool_calls': [{'function': {'name': 'a', 'arguments': '{\\'n\\': 1}'}}]}}"_ba
            << u"||a{'n':1}"_s;
        QTest::newRow("Ollama's message as a string")
            << ProviderKind::Ollama << "{'message': 'Yes'}"_ba << u"unexpected_field"_s;
        QTest::newRow("Anthropic's input with no deltas")
            << ProviderKind::Anthropic
            << "{'type': 'content_block_start', 'content_block': {'type': 'tool_use', 'name': 'a', 'input': {'n': 1}}}"_ba
            << u"||a{'n':1}"_s;
        QTest::newRow("Anthropic's input as a string")
            << ProviderKind::Anthropic
            << "{'type': 'content_block_start', 'content_block': {'type': 'tool_use', 'name': 'a', 'input': '{\\'n\\': 1}'}}"_ba
            << u"||a{'n':1}"_s;
        QTest::newRow("Anthropic's text as an object")
            << ProviderKind::Anthropic << "{'type': 'content_block_delta', 'delta': {'text': {'a': 1}}}"_ba
            << u"unexpected_field"_s;
    }
    void aFieldOfAnUnexpectedTypeIsReadOrFails()
    {
        QFETCH(ProviderKind, kind);
        QFETCH(QByteArray, records);
        Stage stage(kind);
        stage.onChat = [&](ScriptedCall &call) {
            for (const QByteArrayList all = records.split('|'); const QByteArray &record : all)
                call.sendRaw(stage.record(record));
            call.sendRaw(stage.endMark());
        };
        const Asker asker = stage.asker();
        QTEST(summaryOf(*asker.begin(question(u"Hi"_s))), "expected");
    }

    void aSchemaKeepsItsOrder_data() { addKinds(); }
    void aSchemaKeepsItsOrder()
    {
        QFETCH(ProviderKind, kind);
        Stage stage(kind);
        stage.onChat = [&](ScriptedCall &call) { call.sendRaw(stage.endMark()); };
        const QByteArray schema = json("{'type':'object','properties':{'working':{},'answer':{}}}");
        CompletionRequest request = question(u"Hi"_s);
        request.tools = {{u"t"_s, {}, object(schema), schema}};
        request.responseSchema = object(schema);
        request.responseSchemaText = schema;
        for (const bool isForced : {false, true}) {
            request.mustCallTool = isForced;
            std::ignore = stage.asker().ask(request);
            QCOMPARE(stage.chats.last().body.count(schema.chopped(1)), 2);
        }
    }

    void everyServerIsToldWhetherToThinkInItsOwnWords_data()
    {
        QTest::addColumn<Server>("server");
        QTest::addColumn<Think>("think");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](Server server, Think think, const QByteArray &expected) {
            QTest::addRow("%s %s", allServers.at(std::size_t(server)).first, wireName(think).data())
                << server << think << expected;
        };
        using enum Server;
        row(Ollama, Think::Off, "{'think': false}");
        row(Ollama, Think::High, "{'think': 'high'}");
        row(OpenAi, Think::Off, "{}");
        row(OpenAi, Think::On, "unsupported_capability");
        row(OpenAiReasoning, Think::Off, "{'reasoning_effort': 'none'}");
        row(OpenAiReasoning, Think::On, "{'reasoning_effort': 'medium'}");
        row(Mistral, Think::Off, "{}");
        row(Mistral, Think::High, "unsupported_capability");
        row(Gemma, Think::Off, "{'chat_template_kwargs': {'enable_thinking': false}}");
        row(Gemini, Think::Low, "{'reasoning_effort': 'low'}");
        row(DeepSeek, Think::Off, "{'thinking': {'type': 'disabled'}}");
        row(Anthropic, Think::Off, "{'thinking': {'type': 'disabled'}}");
        row(Anthropic, Think::Low,
            "{'thinking': {'type': 'adaptive', 'display': 'summarized'}, 'output_config': {'effort': "
            "'low'}}");
        row(AnthropicOlder, Think::On, "{'thinking': {'type': 'enabled', 'budget_tokens': 4096}}");
    }
    void everyServerIsToldWhetherToThinkInItsOwnWords()
    {
        QFETCH(Server, server);
        QFETCH(Think, think);
        QFETCH(QByteArray, expected);
        StrictProvider provider(server);
        provider.onRequest = [](StrictProvider::Reply &reply) { reply.finish(); };
        CompletionRequest request = question(u"Hi"_s);
        request.think = think;
        request.sampling = {.temperature = 0.7, .topP = 0.5};
        const Asker asker(provider.settings());
        const auto answer = asker.ask(request);
        if (!expected.startsWith('{')) {
            QCOMPARE(codeOf(answer), QLatin1StringView(expected));
            return;
        }
        QVERIFY2(answer, qPrintable(provider.refusals.join(u'\n')));
        QJsonObject said = provider.accepted.last()->json;
        for (const QStringList keys = said.keys(); const QString &key : keys) {
            if (!key.contains(QRegularExpression(u"think|reasoning|kwargs|output_config"_s)))
                said.remove(key);
        }
        QCOMPARE(said, object(expected));

        const qsizetype refusals = provider.refusals.size();
        VERIFY_OK(asker.ask(request));
        QCOMPARE(provider.refusals.size(), refusals);
    }

    void anthropicGetsEachObjectOfASchemaClosed()
    {
        StrictProvider provider(Server::Anthropic);
        provider.onRequest = [](StrictProvider::Reply &reply) { reply.finish(); };
        CompletionRequest request = question(u"Hi"_s);
        request.responseSchema =
            object("{'type': 'object', 'properties': {'type': {'const': {'type': 'object'}}, "
                   "'list': {'type': 'array', 'items': {'anyOf': [{'type': 'object'}]}}}}");
        VERIFY_OK(Asker(provider.settings()).ask(request));
        QCOMPARE(provider.accepted.last()->body.count("additionalProperties"), 2);
    }

    void aRefusalIsExplainedWithoutItsWords_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("expected");
        QTest::newRow("OpenAI")
            << "{'error': {'message': 'secret', 'type': 't', 'code': 'c', 'param': 'messages[1].role'}}"_ba
            << u"t c messages[1].role"_s;
        QTest::newRow("Gemini")
            << "[{'error': {'message': 'secret', 'code': 400, 'status': 'INVALID_ARGUMENT'}}]"_ba
            << u"INVALID_ARGUMENT 400 "_s;
        QTest::newRow("Mistral")
            << "{'object': 'error', 'message': 'secret', 'type': 'order', 'code': '3230'}"_ba
            << u"order 3230 "_s;
        QTest::newRow("words and the key in the codes")
            << "{'error': {'type': 'my secret', 'code': 'sk-secret-key'}}"_ba << u"  "_s;
        QTest::newRow("an empty list") << "[]"_ba << u"  "_s;
    }
    void aRefusalIsExplainedWithoutItsWords()
    {
        QFETCH(QByteArray, body);
        Stage stage(ProviderKind::OpenAi);
        stage.onChat = [&](ScriptedCall &call) { call.reply(400, json(body)); };
        const Error error = stage.asker().ask(question(u"Hi"_s)).error();
        QCOMPARE(error.refusal->status, 400);
        QTEST(QStringList({error.refusal->type, error.refusal->code, error.refusal->param}).join(u' '),
              "expected");
        QVERIFY(!toCompactJson(toJson(error)).contains("secret"));
    }

    void ollamaMayBeSilentWhileItsModelWritesACall()
    {
        ScriptedOllama ollama;
        ollama.onChat = [](ScriptedOllama::Chat &chat) { chat.say(u"One moment."_s); };
        const Asker asker({.url = ollama.url(), .stallTimeout = 50ms});
        CompletionRequest request = question(u"Hi"_s);
        request.tools = {lightsTool()};
        const auto withTools = asker.begin(request);
        EVENTUALLY(!withTools->pieces.isEmpty());
        QCOMPARE(codeOf(asker.ask(question(u"Hi"_s))), "provider_timeout"_L1);
        ollama.chats.first()->callTool(u"lights"_s, QJsonObject());
        ollama.chats.first()->finish();
        QCOMPARE(summaryOf(*withTools), u"One moment.||lights{}"_s);
    }

    void anOllamaThatWouldReloadIsHeldToWhatIsLeftOfTheContext()
    {
        ScriptedOllama ollama;
        ollama.version = u"0.32.15"_s;
        ollama.onChat = [](ScriptedOllama::Chat &chat) { chat.finish(u"stop"_s, 2000); };
        const Asker asker({.url = ollama.url()});
        for (int round = 0; round < 2; ++round)
            VERIFY_OK(asker.ask(question(u"word "_s.repeated(800), 4000)));
        const QJsonObject request = ollama.chats.last()->json;
        QVERIFY(!request.contains("shift"_L1));
        const int limit = request["options"_L1]["num_predict"_L1].toInt();
        QVERIFY2(limit > 1800 && limit <= 4096 - 2000, qPrintable(QString::number(limit)));
    }

    void aCloudModelThatCannotBeDescribedLeavesTheOthersWorking()
    {
        ScriptedOllama ollama;
        ollama.listsCloudModel = true;
        QCOMPARE(Asker({.url = ollama.url()}).readiness(), "ready"_L1);
    }

    void lmStudioIsAskedForTheContextThatItHasLoaded()
    {
        Stage stage(ProviderKind::OpenAi);
        stage.listing = {
            200,
            json("{'data': [{'id': 'tiny', 'owned_by': 'organization_owner'}], 'models': [{'key': 'tiny', "
                 "'max_context_length': 131072, 'loaded_instances': [{'config': {'context_length': "
                 "4096}}]}]}")};
        QCOMPARE(stage.asker().describe()->contextTokens, 4096);
        for (const char *words : {"tokens to keep from the initial prompt is greater than the context length",
                                  "Cannot truncate prompt with n_keep (15028) >= n_ctx (7424)"}) {
            stage.onChat = [&](ScriptedCall &call) {
                call.reply(400, json("{'error': '"_ba + words + "'}"));
            };
            QCOMPARE(codeOf(stage.asker().ask(question(u"Hi"_s))), "context_length_exceeded"_L1);
        }
    }
};

QTEST_GUILESS_MAIN(FaithfulnessTest)
#include "tst_faithfulness.moc"
