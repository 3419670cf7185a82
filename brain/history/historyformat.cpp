#include "history/historyformat.h"

#include "protocol/json.h"
#include "runtime/window.h"

namespace mimamori {
namespace {

struct BlockWriter
{
    QJsonObject operator()(const QString &text) const { return {{u"type"_s, u"text"_s}, {u"text"_s, text}}; }
    QJsonObject operator()(const Image &image) const
    {
        return {{u"type"_s, u"image"_s},
                {u"mime_type"_s, image.mimeType},
                {u"data"_s, QLatin1StringView(image.base64)}};
    }
    QJsonObject operator()(const ToolUse &use) const
    {
        return {
            {u"type"_s, u"tool_use"_s}, {u"id"_s, use.id}, {u"name"_s, use.name}, {u"input"_s, use.input}};
    }
    QJsonObject operator()(const ToolResult &result) const
    {
        return {{u"type"_s, u"tool_result"_s},
                {u"tool_use_id"_s, result.toolUseId},
                {u"name"_s, result.name},
                {u"text"_s, result.text},
                {u"is_error"_s, result.isError}};
    }
};

Block readBlock(const QJsonObject &object)
{
    const QJsonValue type = object["type"_L1];
    const QString text = object["text"_L1].toString();
    const QString name = object["name"_L1].toString();
    if (type == "image"_L1)
        return Image{object["mime_type"_L1].toString(), object["data"_L1].toString().toLatin1()};
    if (type == "tool_use"_L1)
        return ToolUse{object["id"_L1].toString(), name, object["input"_L1]};
    if (type == "tool_result"_L1)
        return ToolResult{object["tool_use_id"_L1].toString(), name, text, object["is_error"_L1].toBool()};
    return text;
}

ToolSpec readToolSpec(const QJsonObject &tool)
{
    return {tool["name"_L1].toString(), tool["description"_L1].toString(), tool["schema"_L1].toObject(),
            tool["schema_text"_L1].toString().toUtf8()};
}

void insertUnlessEmpty(QJsonObject &object, QLatin1StringView key, const QString &text)
{
    if (!text.isEmpty())
        object.insert(key, text);
}

std::optional<double> readNumber(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

} // namespace

QJsonArray blocksToJson(const QList<Block> &blocks)
{
    QJsonArray array;
    for (const Block &block : blocks)
        array.append(std::visit(BlockWriter(), block));
    return array;
}

QList<Block> blocksFromJson(const QJsonArray &array)
{
    return readList(array, readBlock);
}

QJsonObject messageToJson(const Message &message)
{
    QJsonObject object{{u"role"_s, wireName(message.speaker)}, {u"blocks"_s, blocksToJson(message.blocks)}};
    insertUnlessEmpty(object, "context"_L1, message.context);
    insertUnlessEmpty(object, "local_time"_L1, message.localTime);
    insertUnlessEmpty(object, "recap"_L1, message.recap);
    if (const auto &[origin, data] = message.state; !origin.isEmpty())
        object.insert("state"_L1, QJsonObject{{u"origin"_s, origin}, {u"data"_s, data}});
    return object;
}

std::optional<Message> messageFromJson(const QJsonObject &object)
{
    const auto speaker = fromWireName<Speaker>(object["role"_L1].toString());
    if (!speaker)
        return std::nullopt;
    const QJsonValue state = object["state"_L1];
    return Message{*speaker,
                   blocksFromJson(object["blocks"_L1].toArray()),
                   {state["origin"_L1].toString(), state["data"_L1].toObject()},
                   object["context"_L1].toString(),
                   object["local_time"_L1].toString(),
                   object["recap"_L1].toString()};
}

QJsonObject shapeToJson(const CompletionRequest &request, bool showsImages)
{
    QJsonArray tools;
    for (const ToolSpec &tool : request.tools) {
        QJsonObject object{
            {u"name"_s, tool.name}, {u"description"_s, tool.description}, {u"schema"_s, tool.schema}};
        insertUnlessEmpty(object, "schema_text"_L1, QString::fromUtf8(tool.schemaText));
        tools.append(object);
    }
    QJsonObject shape{{u"system"_s, request.system}, {u"tools"_s, tools}, {u"shows_images"_s, showsImages}};
    if (request.responseSchema)
        shape.insert("response_schema"_L1, *request.responseSchema);
    if (request.maxOutputTokens)
        shape.insert("max_output_tokens"_L1, *request.maxOutputTokens);
    insertUnlessEmpty(shape, "response_schema_text"_L1, QString::fromUtf8(request.responseSchemaText));
    if (request.think)
        shape.insert("think"_L1, thinkToJson(*request.think));
    if (request.sampling.temperature)
        shape.insert("temperature"_L1, *request.sampling.temperature);
    if (request.sampling.topP)
        shape.insert("top_p"_L1, *request.sampling.topP);
    return shape;
}

CompletionRequest requestFromShape(const QJsonObject &shape, const QList<Message> &messages)
{
    CompletionRequest request{
        .system = shape["system"_L1].toString(),
        .tools = readList(shape["tools"_L1], readToolSpec),
        .maxOutputTokens = readInt(shape["max_output_tokens"_L1]),
        .sampling = {readNumber(shape["temperature"_L1]), readNumber(shape["top_p"_L1])},
        .think = thinkFromJson(shape["think"_L1]),
        .responseSchemaText = shape["response_schema_text"_L1].toString().toUtf8()};
    if (const QJsonValue schema = shape["response_schema"_L1]; schema.isObject())
        request.responseSchema = schema.toObject();
    for (const Message &message : messages)
        request.messages.append(
            presentable(message, shape["shows_images"_L1].toBool(), !request.tools.isEmpty()));
    return request;
}

QJsonObject outcomeToJson(const Result<TurnReply> &outcome)
{
    return outcome ? *parseJsonObject(serialize(*outcome))
                   : QJsonObject{{u"error"_s, toJson(outcome.error())}};
}

Result<TurnReply> outcomeFromJson(const QJsonObject &object, const QString &requestId)
{
    if (object.isEmpty())
        return TurnReply{.requestId = requestId, .stopReason = StopReason::Aborted};
    if (const QJsonValue error = object["error"_L1]; error.isObject())
        return errorFromJson(error.toObject());
    return parseTurnReply(object);
}

Result<TurnReply> replyOf(const Result<TurnResult> &result, const QString &requestId, const QString &agent)
{
    if (!result)
        return result.error();
    return TurnReply{requestId, result->text, result->stopReason, result->usage, result->toolCalls, agent};
}

} // namespace mimamori
