#include "providers/dialect.h"

#include "protocol/json.h"

namespace mimamori {

QJsonObject samplingFields(const Sampling &sampling)
{
    QJsonObject fields;
    insertIfSet(fields, "temperature"_L1, sampling.temperature);
    insertIfSet(fields, "top_p"_L1, sampling.topP);
    insertIfSet(fields, "seed"_L1, sampling.seed);
    insertIfSet(fields, "presence_penalty"_L1, sampling.presencePenalty);
    insertIfSet(fields, "frequency_penalty"_L1, sampling.frequencyPenalty);
    if (!sampling.stop.isEmpty())
        fields.insert("stop"_L1, QJsonArray::fromStringList(sampling.stop));
    return fields;
}

QByteArray functionTools(const QList<ToolSpec> &tools)
{
    QByteArrayList encoded;
    for (const ToolSpec &tool : tools) {
        const QByteArray function = jsonWith({{u"name"_s, tool.name}, {u"description"_s, tool.description}},
                                             "parameters"_L1, schemaJsonOf(tool));
        encoded << jsonWith({{u"type"_s, u"function"_s}}, "function"_L1, function);
    }
    return jsonArrayOf(encoded);
}

QByteArray schemaJsonOf(const ToolSpec &tool)
{
    return orderedText(tool.schema, tool.schemaText);
}

QByteArray schemaJsonOf(const CompletionRequest &request)
{
    return request.responseSchema ? orderedText(*request.responseSchema, request.responseSchemaText)
                                  : QByteArray();
}

QByteArray jsonWith(const QJsonObject &object, QLatin1StringView key, const QByteArray &json)
{
    OrderedObject whole(object);
    whole.setJson(key, json);
    return whole.toJson();
}

QJsonObject chatTemplateArguments(Think think)
{
    QJsonObject arguments{{u"enable_thinking"_s, think != Think::Off}};
    if (think > Think::On)
        arguments.insert("reasoning_effort"_L1, effortOf(think));
    return arguments;
}

QString effortOf(Think think)
{
    return wireName(think == Think::On ? Think::Medium : think);
}

QString resultText(const ToolResult &result)
{
    return result.isError ? "Error: "_L1 + result.text : result.text;
}

QJsonArray flatMessages(const CompletionRequest &request, QJsonObject (*encodeMessage)(const Message &),
                        QJsonObject (*encodeResult)(const ToolResult &))
{
    QJsonArray messages;
    if (!request.system.isEmpty())
        messages.append(QJsonObject{{u"role"_s, u"system"_s}, {u"content"_s, request.system}});
    for (const Message &message : request.messages) {
        if (message.speaker != Speaker::Tool)
            messages.append(encodeMessage(message));
        for (const auto all = message.all<ToolResult>(); const ToolResult &result : all)
            messages.append(encodeResult(result));
    }
    return messages;
}

QJsonObject resultMessage(const ToolResult &result)
{
    return {
        {u"role"_s, u"tool"_s}, {u"content"_s, resultText(result)}, {u"tool_call_id"_s, result.toolUseId}};
}

} // namespace mimamori
