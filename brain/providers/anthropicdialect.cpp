#include "protocol/causes/providers.h"
#include "protocol/json.h"
#include "providers/closedschema.h"
#include "providers/dialect.h"
#include "providers/toolarguments.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

// The protocol demands a limit, and every one of Anthropic's models allows this one.
constexpr int usualAnswerLimit = 4096;
constexpr int leastThinkingBudget = 1024;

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

// Blank text and empty messages are refused. Thinking is bound to all that stood before it, which a later
// turn may have cut, so only the present turn's goes back.
QJsonArray encodeMessages(const QList<Message> &messages)
{
    const auto question =
        std::ranges::find(messages.crbegin(), messages.crend(), Speaker::User, &Message::speaker);
    QJsonArray encoded;
    for (auto message = messages.cbegin(); message != messages.cend(); ++message) {
        QJsonArray content =
            message >= question.base() ? message->state.data["blocks"_L1].toArray() : QJsonArray();
        for (const Block &block : message->blocks) {
            if (const auto *text = std::get_if<QString>(&block);
                !text || !QStringView(*text).trimmed().isEmpty())
                content.append(std::visit([](const auto &each) { return encodeBlock(each); }, block));
        }
        if (content.isEmpty())
            continue;
        // Without this mark, each step pays for the whole history again.
        if (message + 1 == messages.cend()) {
            QJsonObject last = content.last().toObject();
            last.insert("cache_control"_L1, QJsonObject{{u"type"_s, u"ephemeral"_s}});
            content.last() = last;
        }
        const Speaker role = message->speaker == Speaker::Assistant ? Speaker::Assistant : Speaker::User;
        encoded.append(QJsonObject{{u"role"_s, wireName(role)}, {u"content"_s, content}});
    }
    return encoded;
}

QByteArray encodeTools(const QList<ToolSpec> &tools)
{
    QByteArrayList encoded;
    for (const ToolSpec &tool : tools) {
        const auto ordered = OrderedObject::parse(schemaJsonOf(tool));
        OrderedObject schema = ordered ? *ordered : OrderedObject(tool.schema);
        schema.set(u"type", u"object"_s);
        encoded << jsonWith({{u"name"_s, tool.name}, {u"description"_s, tool.description}}, "input_schema"_L1,
                            schema.toJson());
    }
    return jsonArrayOf(encoded);
}

int thinkingBudgetOf(std::optional<Think> think)
{
    if (think <= Think::Off)
        return 0;
    return leastThinkingBudget * (think == Think::Low ? 1 : think == Think::High ? 16 : 4);
}

QJsonObject thinkingField(Think think, const ModelFacts &facts, int limit)
{
    if (think == Think::Off)
        return {{u"type"_s, u"disabled"_s}};
    // Later models keep their thinking to themselves unless they are asked for it.
    if (facts.thinkSwitch == ThinkSwitch::AdaptiveEffort)
        return {{u"type"_s, u"adaptive"_s}, {u"display"_s, u"summarized"_s}};
    const int budget = std::max(std::min(thinkingBudgetOf(think), limit / 2), leastThinkingBudget);
    return {{u"type"_s, u"enabled"_s}, {u"budget_tokens"_s, budget}};
}

QByteArray outputConfigOf(const CompletionRequest &request, const ModelFacts &facts)
{
    OrderedObject config;
    if (request.responseSchema) {
        config.setJson(u"format", jsonWith({{u"type"_s, u"json_schema"_s}}, "schema"_L1,
                                           closedSchema(schemaJsonOf(request))));
    }
    if (request.think > Think::On && facts.thinkSwitch == ThinkSwitch::AdaptiveEffort)
        config.set(u"effort", effortOf(*request.think));
    return config.members.isEmpty() ? QByteArray() : config.toJson();
}

/// The start of a block and its deltas name their fields alike.
void readBlockPiece(const QJsonObject &piece, int index, Draft &draft)
{
    const QString type = draft.textIn(piece["type"_L1]);
    draft.addText(draft.textIn(piece["text"_L1]));
    if (type == "redacted_thinking"_L1) {
        draft.addToSignedThinking(index, {.redacted = draft.textIn(piece["data"_L1])});
    } else if (piece.contains("thinking"_L1) || piece.contains("signature"_L1)) {
        draft.addToSignedThinking(index,
                                  {draft.textIn(piece["thinking"_L1]), draft.textIn(piece["signature"_L1])});
    } else if (type == "input_json_delta"_L1) {
        draft.addToCall(index, {.arguments = toolArgumentsText(piece["partial_json"_L1])});
    } else if (type == "tool_use"_L1) {
        // It is empty where deltas follow, but not every server sends any.
        const QJsonValue input = piece["input"_L1];
        const bool isEmpty = input.isObject() && input.toObject().isEmpty();
        draft.addToCall(index, {draft.textIn(piece["id"_L1]), draft.textIn(piece["name"_L1]),
                                isEmpty ? QString() : toolArgumentsText(input)});
    }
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
    if (reason == "max_tokens"_L1 || reason == "model_context_window_exceeded"_L1
        || reason == "pause_turn"_L1)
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

    Result<OrderedObject> encode(const CompletionRequest &request, const ModelFacts &facts,
                                 const Endpoint &endpoint) const override
    {
        const Sampling &sampling = request.sampling;
        if (sampling.seed || sampling.presencePenalty.value_or(0) != 0
            || sampling.frequencyPenalty.value_or(0) != 0) {
            return endpoint.error(ErrorCode::UnsupportedCapability, causes::noSeed());
        }
        const int limit =
            request.maxOutputTokens.value_or(usualAnswerLimit + thinkingBudgetOf(request.think));
        const bool needsBudget = facts.thinkSwitch == ThinkSwitch::Usual && !facts.isOllama;
        if (request.think > Think::Off && needsBudget && limit <= leastThinkingBudget)
            return endpoint.error(ErrorCode::UnsupportedCapability,
                                  causes::noRoomToThink(leastThinkingBudget));

        QJsonObject fields{{u"model"_s, facts.model},
                           {u"messages"_s, encodeMessages(request.messages)},
                           {u"max_tokens"_s, limit},
                           {u"stream"_s, true}};
        if (!request.system.isEmpty())
            fields.insert("system"_L1, request.system);
        insertIfSet(fields, "temperature"_L1, sampling.temperature);
        insertIfSet(fields, "top_p"_L1, sampling.topP);
        if (!sampling.stop.isEmpty())
            fields.insert("stop_sequences"_L1, QJsonArray::fromStringList(sampling.stop));
        OrderedObject body(fields);
        if (request.think && facts.thinkSwitch == ThinkSwitch::ChatTemplate)
            body.set(u"chat_template_kwargs", chatTemplateArguments(*request.think));
        else if (request.think)
            body.set(u"thinking", thinkingField(*request.think, facts, limit));
        if (const QByteArray config = outputConfigOf(request, facts); !config.isEmpty())
            body.setJson(u"output_config", config);
        if (!request.tools.isEmpty()) {
            body.setJson(u"tools", encodeTools(request.tools));
            body.set(u"tool_choice",
                     QJsonObject{{u"type"_s, request.mustCallTool ? u"any"_s : u"auto"_s},
                                 {u"disable_parallel_tool_use"_s, !request.allowsParallelCalls}});
        }
        return body;
    }

    QJsonObject stateOf(const Draft &draft) const override
    {
        QJsonArray blocks;
        for (const auto all = draft.signedThinking(); const auto &[text, signature, redacted] : all) {
            blocks.append(redacted.isEmpty()
                              ? QJsonObject{{u"type"_s, u"thinking"_s},
                                            {u"thinking"_s, text},
                                            {u"signature"_s, signature}}
                              : QJsonObject{{u"type"_s, u"redacted_thinking"_s}, {u"data"_s, redacted}});
        }
        return blocks.isEmpty() ? QJsonObject() : QJsonObject{{u"blocks"_s, blocks}};
    }

    Progress decode(const QJsonObject &record, Draft &draft) const override
    {
        const QString type = draft.textIn(record["type"_L1]);
        const QJsonObject delta = draft.objectIn(record["delta"_L1]);
        const int index = draft.numberIn(record["index"_L1]).value_or(0);
        if (type == "content_block_delta"_L1) {
            readBlockPiece(delta, index, draft);
        } else if (type == "content_block_start"_L1) {
            readBlockPiece(draft.objectIn(record["content_block"_L1]), index, draft);
        } else if (type == "message_start"_L1) {
            readUsage(record["message"_L1]["usage"_L1], draft);
        } else if (type == "message_delta"_L1) {
            readUsage(record["usage"_L1], draft);
            const auto reason = readStopReason(draft.textIn(delta["stop_reason"_L1]));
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
