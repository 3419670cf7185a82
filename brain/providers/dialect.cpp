#include "providers/dialect.h"

#include <QJsonArray>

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

QJsonArray functionTools(const QList<ToolSpec> &tools)
{
    QJsonArray encoded;
    for (const ToolSpec &tool : tools) {
        const QJsonObject function{
            {u"name"_s, tool.name}, {u"description"_s, tool.description}, {u"parameters"_s, tool.schema}};
        encoded.append(QJsonObject{{u"type"_s, u"function"_s}, {u"function"_s, function}});
    }
    return encoded;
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
