#include "protocol/json.h"
#include "providers/dialect.h"

namespace mimamori {
namespace {

QJsonObject encodeOllamaMessage(const Message &message)
{
    QJsonObject encoded{{u"role"_s, wireName(message.speaker)}, {u"content"_s, message.text()}};
    QJsonArray images;
    for (const auto all = message.all<Image>(); const Image &image : all)
        images.append(QLatin1StringView(image.base64));
    if (!images.isEmpty())
        encoded.insert("images"_L1, images);
    QJsonArray calls;
    for (const auto all = message.all<ToolUse>(); const ToolUse &use : all) {
        const QJsonObject function{{u"name"_s, use.name}, {u"arguments"_s, use.input.toObject()}};
        calls.append(QJsonObject{{u"id"_s, use.id}, {u"function"_s, function}});
    }
    if (!calls.isEmpty())
        encoded.insert("tool_calls"_L1, calls);
    if (const QJsonValue thinking = message.state.data["thinking"_L1]; thinking.isString())
        encoded.insert("thinking"_L1, thinking);
    return encoded;
}

QJsonObject encodeResult(const ToolResult &result)
{
    QJsonObject encoded = resultMessage(result);
    encoded.insert("tool_name"_L1, result.name);
    return encoded;
}

// Ollama cannot be told to call a tool, but it can be held to the shape of a call.
QByteArray schemaOfCall(const QList<ToolSpec> &tools)
{
    QByteArrayList alternatives;
    QMap<QString, QByteArray> definitionsByName;
    for (const ToolSpec &tool : tools) {
        const QByteArray schema = schemaJsonOf(tool);
        const QByteArray properties =
            jsonWith({{u"name"_s, QJsonObject{{u"const"_s, tool.name}}}}, "parameters"_L1, schema);
        alternatives << jsonWith(
            {{u"type"_s, u"object"_s}, {u"required"_s, QJsonArray{u"name"_s, u"parameters"_s}}},
            "properties"_L1, properties);
        for (const auto own = OrderedObject::of(OrderedObject::of(schema).json(u"$defs"));
             const auto &[name, json] : own.members)
            definitionsByName.insert(name, json);
    }
    OrderedObject definitions;
    for (const auto &[name, json] : definitionsByName.asKeyValueRange())
        definitions.members.append({name, json});
    OrderedObject whole;
    whole.setJson(u"anyOf", jsonArrayOf(alternatives));
    whole.setJson(u"$defs", definitions.toJson());
    return whole.toJson();
}

QJsonValue thinkFor(Think think, const ModelFacts &facts)
{
    if (facts.thinkSwitch != ThinkSwitch::LevelsOnly)
        return thinkToJson(think);
    return effortOf(think == Think::Off ? Think::Low : think);
}

class OllamaDialect : public Dialect
{
public:
    QUrl chatUrl(const Endpoint &endpoint) const override { return endpoint.rootUrl(u"/api/chat"_s); }
    Framing framing() const override { return Framing::JsonLines; }
    bool spellsOutForcedCalls() const override { return true; }

    // No "keep_alive", which would call off an operator's unload.
    Result<OrderedObject> encode(const CompletionRequest &request, const ModelFacts &facts,
                                 const Endpoint &endpoint) const override
    {
        QJsonObject options = samplingFields(request.sampling);
        insertIfSet(options, "num_predict"_L1, request.maxOutputTokens);
        if (endpoint.settings.contextTokens > 0)
            options.insert("num_ctx"_L1, facts.capabilities.contextTokens);
        OrderedObject body({{u"model"_s, facts.model},
                            {u"messages"_s, flatMessages(request, encodeOllamaMessage, encodeResult)},
                            {u"stream"_s, true},
                            {u"truncate"_s, false},
                            {u"options"_s, options}});
        if (facts.canStopAtContextEnd)
            body.set(u"shift", false);
        if (request.think)
            body.set(u"think", thinkFor(*request.think, facts));
        if (!request.tools.isEmpty())
            body.setJson(u"tools", functionTools(request.tools));
        if (request.mustCallTool || request.responseSchema)
            body.setJson(u"format",
                         request.mustCallTool ? schemaOfCall(request.tools) : schemaJsonOf(request));
        return body;
    }

    QJsonObject stateOf(const Draft &draft) const override
    {
        return draft.thinking().isEmpty() ? QJsonObject() : QJsonObject{{u"thinking"_s, draft.thinking()}};
    }

    Progress decode(const QJsonObject &record, Draft &draft) const override
    {
        const QJsonObject message = draft.objectIn(record["message"_L1]);
        draft.addThinking(draft.textIn(message["thinking"_L1]));
        draft.addContent(message["content"_L1]);
        for (const QJsonArray calls = draft.listIn(message["tool_calls"_L1]); const QJsonValue each : calls) {
            const QJsonObject call = draft.objectIn(each);
            const QJsonObject function = draft.objectIn(call["function"_L1]);
            draft.addCall(draft.textIn(call["id"_L1]), draft.textIn(function["name"_L1]),
                          function["arguments"_L1]);
        }
        if (!record["done"_L1].toBool())
            return Progress::GoesOn;
        draft.usage = {readInt(record["prompt_eval_count"_L1]), readInt(record["eval_count"_L1])};
        if (const QJsonValue nanoseconds = record["load_duration"_L1]; nanoseconds.toDouble() > 0)
            draft.loadTime = fromSeconds(nanoseconds.toDouble() / 1e9);
        const QString reason = draft.textIn(record["done_reason"_L1]);
        if (reason == "length"_L1)
            draft.stopReason = StopReason::MaxTokens;
        return reason.isEmpty() || reason == "stop"_L1 || reason == "length"_L1 ? Progress::Ended
                                                                                : Progress::Failed;
    }
};

} // namespace

const Dialect &ollamaDialect()
{
    static const OllamaDialect dialect;
    return dialect;
}

} // namespace mimamori
