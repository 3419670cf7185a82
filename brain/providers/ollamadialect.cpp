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
    return encoded;
}

QJsonObject encodeResult(const ToolResult &result)
{
    QJsonObject encoded = resultMessage(result);
    encoded.insert("tool_name"_L1, result.name);
    return encoded;
}

// Ollama cannot be told to call a tool, but it can be held to the shape of a call.
QJsonObject schemaOfCall(const QList<ToolSpec> &tools)
{
    QJsonArray alternatives;
    QMap<QString, QJsonValue> sorted; // Inserting out of order into a QJsonObject moves all that follows.
    for (const ToolSpec &tool : tools) {
        // "name" comes first in the grammar only if it sorts first, hence "parameters".
        const QJsonObject properties{{u"name"_s, QJsonObject{{u"const"_s, tool.name}}},
                                     {u"parameters"_s, tool.schema}};
        alternatives.append(QJsonObject{{u"type"_s, u"object"_s},
                                        {u"properties"_s, properties},
                                        {u"required"_s, QJsonArray::fromStringList(properties.keys())}});
        const QJsonObject own = tool.schema["$defs"_L1].toObject();
        for (auto each = own.begin(); each != own.end(); ++each)
            sorted.insert(each.key(), each.value());
    }
    QJsonObject definitions;
    for (const auto &[name, definition] : sorted.asKeyValueRange())
        definitions.insert(name, definition);
    return {{u"anyOf"_s, alternatives}, {u"$defs"_s, definitions}};
}

class OllamaDialect : public Dialect
{
public:
    QUrl chatUrl(const Endpoint &endpoint) const override { return endpoint.rootUrl(u"/api/chat"_s); }
    Framing framing() const override { return Framing::JsonLines; }
    bool spellsOutForcedCalls() const override { return true; }

    // Neither "keep_alive" nor "shift": the one would call off an operator's unload, the other reload the
    // model.
    Result<QJsonObject> encode(const CompletionRequest &request, const ModelFacts &facts,
                               const Endpoint &endpoint) const override
    {
        QJsonObject options = samplingFields(request.sampling);
        insertIfSet(options, "num_predict"_L1, request.maxOutputTokens);
        if (endpoint.settings.contextTokens > 0)
            options.insert("num_ctx"_L1, facts.capabilities.contextTokens);
        QJsonObject body{{u"model"_s, facts.model},
                         {u"messages"_s, flatMessages(request, encodeOllamaMessage, encodeResult)},
                         {u"stream"_s, true},
                         {u"truncate"_s, false},
                         {u"options"_s, options}};
        if (!request.tools.isEmpty())
            body.insert("tools"_L1, functionTools(request.tools));
        insertIfSet(body, "format"_L1,
                    request.mustCallTool ? schemaOfCall(request.tools) : request.responseSchema);
        return body;
    }

    Progress decode(const QJsonObject &record, Draft &draft) const override
    {
        const QJsonObject message = record["message"_L1].toObject();
        draft.addText(message["content"_L1].toString());
        draft.addThinking(message["thinking"_L1].toString());
        for (const QJsonArray calls = message["tool_calls"_L1].toArray(); const QJsonValue call : calls) {
            const QJsonValue function = call["function"_L1];
            draft.addCall(call["id"_L1].toString(), function["name"_L1].toString(), function["arguments"_L1]);
        }
        if (!record["done"_L1].toBool())
            return Progress::GoesOn;
        draft.usage = {readInt(record["prompt_eval_count"_L1]), readInt(record["eval_count"_L1])};
        if (const QJsonValue nanoseconds = record["load_duration"_L1]; nanoseconds.toDouble() > 0)
            draft.loadTime = fromSeconds(nanoseconds.toDouble() / 1e9);
        const QString reason = record["done_reason"_L1].toString(u"stop"_s);
        if (reason == "length"_L1)
            draft.stopReason = StopReason::MaxTokens;
        return reason == "stop"_L1 || reason == "length"_L1 ? Progress::Ended : Progress::Failed;
    }
};

} // namespace

const Dialect &ollamaDialect()
{
    static const OllamaDialect dialect;
    return dialect;
}

} // namespace mimamori
