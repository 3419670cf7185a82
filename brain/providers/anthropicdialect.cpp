#include "protocol/causes/providers.h"
#include "protocol/json.h"
#include "providers/dialect.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

// The protocol demands a limit, and every one of Anthropic's models allows this one.
constexpr int usualAnswerLimit = 4096;

// An id in the history may come from another kind of server.
QString acceptableId(QString id)
{
    static const QRegularExpression unacceptable(u"[^A-Za-z0-9_-]"_s);
    return id.replace(unacceptable, u"_"_s);
}

QJsonObject encodeBlock(const QString &text)
{
    return {{u"type"_s, u"text"_s}, {u"text"_s, text}};
}

QJsonObject encodeBlock(const Image &image)
{
    const QJsonObject source{{u"type"_s, u"base64"_s},
                             {u"media_type"_s, image.mimeType},
                             {u"data"_s, QLatin1StringView(image.base64)}};
    return {{u"type"_s, u"image"_s}, {u"source"_s, source}};
}

QJsonObject encodeBlock(const ToolUse &use)
{
    return {{u"type"_s, u"tool_use"_s},
            {u"id"_s, acceptableId(use.id)},
            {u"name"_s, use.name},
            {u"input"_s, use.input.toObject()}};
}

QJsonObject encodeBlock(const ToolResult &result)
{
    return {{u"type"_s, u"tool_result"_s},
            {u"tool_use_id"_s, acceptableId(result.toolUseId)},
            {u"content"_s, result.text},
            {u"is_error"_s, result.isError}};
}

// Blank text and empty messages are refused, and an answer that was cancelled early leaves both.
QJsonArray encodeMessages(const QList<Message> &messages)
{
    QJsonArray encoded;
    for (const Message &message : messages) {
        QJsonArray content;
        for (const Block &block : message.blocks) {
            if (const auto *text = std::get_if<QString>(&block);
                !text || !QStringView(*text).trimmed().isEmpty())
                content.append(std::visit([](const auto &each) { return encodeBlock(each); }, block));
        }
        const Speaker role = message.speaker == Speaker::Assistant ? Speaker::Assistant : Speaker::User;
        if (!content.isEmpty())
            encoded.append(QJsonObject{{u"role"_s, wireName(role)}, {u"content"_s, content}});
    }
    return encoded;
}

QJsonArray encodeTools(const QList<ToolSpec> &tools)
{
    QJsonArray encoded;
    for (const ToolSpec &tool : tools) {
        QJsonObject schema = tool.schema;
        schema.insert("type"_L1, u"object"_s);
        encoded.append(QJsonObject{
            {u"name"_s, tool.name}, {u"description"_s, tool.description}, {u"input_schema"_s, schema}});
    }
    return encoded;
}

void readUsage(const QJsonValue &usage, Draft &draft)
{
    if (const auto fresh = readInt(usage["input_tokens"_L1])) {
        const qint64 total = qint64(*fresh) + usage["cache_read_input_tokens"_L1].toInt()
                             + usage["cache_creation_input_tokens"_L1].toInt();
        draft.usage.inputTokens = readInt(total);
    }
    if (const auto output = readInt(usage["output_tokens"_L1]))
        draft.usage.outputTokens = output;
}

/// Nothing for one that is not known to mean a whole message.
std::optional<StopReason> readStopReason(const QString &reason)
{
    if (reason == "max_tokens"_L1 || reason == "model_context_window_exceeded"_L1)
        return StopReason::MaxTokens;
    if (reason == "refusal"_L1)
        return StopReason::Refusal;
    if (reason.isEmpty() || reason == "end_turn"_L1 || reason == "stop_sequence"_L1
        || reason == "tool_use"_L1)
        return StopReason::End;
    return std::nullopt;
}

class AnthropicDialect : public Dialect
{
public:
    QUrl chatUrl(const Endpoint &endpoint) const override { return endpoint.versionedUrl(u"/messages"_s); }

    Result<QJsonObject> encode(const CompletionRequest &request, const ModelFacts &facts,
                               const Endpoint &endpoint) const override
    {
        const Sampling &sampling = request.sampling;
        if (sampling.seed || sampling.presencePenalty.value_or(0) != 0
            || sampling.frequencyPenalty.value_or(0) != 0) {
            return endpoint.error(ErrorCode::UnsupportedCapability, causes::noSeed());
        }
        QJsonObject body{{u"model"_s, facts.model},
                         {u"messages"_s, encodeMessages(request.messages)},
                         {u"max_tokens"_s, request.maxOutputTokens.value_or(usualAnswerLimit)},
                         {u"stream"_s, true}};
        if (!request.system.isEmpty())
            body.insert("system"_L1, request.system);
        insertIfSet(body, "temperature"_L1, sampling.temperature);
        insertIfSet(body, "top_p"_L1, sampling.topP);
        if (!sampling.stop.isEmpty())
            body.insert("stop_sequences"_L1, QJsonArray::fromStringList(sampling.stop));
        if (request.responseSchema) {
            const QJsonObject format{{u"type"_s, u"json_schema"_s}, {u"schema"_s, *request.responseSchema}};
            body.insert("output_config"_L1, QJsonObject{{u"format"_s, format}});
        }
        if (!request.tools.isEmpty()) {
            body.insert("tools"_L1, encodeTools(request.tools));
            body.insert("tool_choice"_L1,
                        QJsonObject{{u"type"_s, request.mustCallTool ? u"any"_s : u"auto"_s},
                                    {u"disable_parallel_tool_use"_s, !request.allowsParallelCalls}});
        }
        return body;
    }

    Progress decode(const QJsonObject &record, Draft &draft) const override
    {
        const QString type = record["type"_L1].toString();
        const QJsonValue delta = record["delta"_L1];
        const int index = record["index"_L1].toInt();
        if (type == "content_block_delta"_L1) {
            draft.addText(delta["text"_L1].toString());
            draft.addThinking(delta["thinking"_L1].toString());
            if (delta["type"_L1] == "input_json_delta"_L1)
                draft.addToCall(index, {.arguments = delta["partial_json"_L1].toString()});
        } else if (type == "content_block_start"_L1) {
            const QJsonValue block = record["content_block"_L1];
            draft.addText(block["text"_L1].toString());
            if (block["type"_L1] == "tool_use"_L1)
                draft.addToCall(index, {block["id"_L1].toString(), block["name"_L1].toString()});
        } else if (type == "message_start"_L1) {
            readUsage(record["message"_L1]["usage"_L1], draft);
        } else if (type == "message_delta"_L1) {
            readUsage(record["usage"_L1], draft);
            const auto reason = readStopReason(delta["stop_reason"_L1].toString());
            if (!reason)
                return Progress::Failed;
            draft.stopReason = *reason;
        }
        return type == "message_stop"_L1 ? Progress::Ended : Progress::GoesOn;
    }
};

} // namespace

const Dialect &anthropicDialect()
{
    static const AnthropicDialect dialect;
    return dialect;
}

} // namespace mimamori
