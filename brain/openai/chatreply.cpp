#include "openai/chatreply.h"

#include "protocol/eventstream.h"
#include "protocol/json.h"
#include "providers/toolarguments.h"

#include <QDateTime>

namespace mimamori::openai {
namespace {

QString finishReasonOf(const TurnResult &result)
{
    switch (result.stopReason) {
    case StopReason::End:
        return u"stop"_s;
    case StopReason::ToolUse:
        return u"tool_calls"_s;
    case StopReason::Refusal:
        return u"content_filter"_s;
    case StopReason::MaxTokens:
    case StopReason::Aborted:
        return u"length"_s;
    }
    Q_UNREACHABLE();
}

/// Null unless the provider gave both counts.
QJsonValue usageOf(const TurnResult &result)
{
    const auto &[input, output] = result.usage;
    if (!input || !output)
        return {};
    return QJsonObject{{u"prompt_tokens"_s, *input},
                       {u"completion_tokens"_s, *output},
                       {u"total_tokens"_s, qint64(*input) + *output}};
}

QJsonObject toolCallOf(const ToolUse &use)
{
    return {
        {u"id"_s, use.id},
        {u"type"_s, u"function"_s},
        {u"function"_s, QJsonObject{{u"name"_s, use.name}, {u"arguments"_s, toolArgumentsText(use.input)}}}};
}

QByteArray eventOf(const QJsonObject &chunk)
{
    return serialize(ServerEvent{.data = toCompactJson(chunk)});
}

} // namespace

ChatReply::ChatReply(const ChatRequest &request)
    : m_id("chatcmpl-"_L1 + QUuid::createUuid().toString(QUuid::Id128))
    , m_agent(request.agent)
    , m_created(QDateTime::currentSecsSinceEpoch())
    , m_includesUsage(request.includeUsage)
{ }

QJsonObject ChatReply::whole(const TurnResult &result, const QString &reasoning) const
{
    QJsonObject message{
        {u"role"_s, u"assistant"_s}, {u"content"_s, result.text}, {u"refusal"_s, QJsonValue()}};
    if (!reasoning.isEmpty())
        message.insert("reasoning"_L1, reasoning);
    QJsonArray calls;
    for (const ToolUse &use : result.toolUses)
        calls.append(toolCallOf(use));
    if (!calls.isEmpty()) {
        message.insert("content"_L1, stringOrNull(result.text));
        message.insert("tool_calls"_L1, calls);
    }
    const QJsonObject choice{{u"index"_s, 0},
                             {u"message"_s, message},
                             {u"logprobs"_s, QJsonValue()},
                             {u"finish_reason"_s, finishReasonOf(result)}};
    QJsonObject reply = envelope(u"chat.completion"_s, {choice});
    reply.insert("usage"_L1, usageOf(result));
    return reply;
}

QByteArray ChatReply::textEvent(const QString &piece)
{
    return deltaEvent({{u"content"_s, piece}});
}

QByteArray ChatReply::reasoningEvent(const QString &piece)
{
    return deltaEvent({{u"content"_s, QString()}, {u"reasoning"_s, piece}});
}

QByteArray ChatReply::lastEvents(const TurnResult &result)
{
    QByteArray events;
    for (int index = 0; const ToolUse &use : result.toolUses) {
        QJsonObject call = toolCallOf(use);
        call.insert("index"_L1, index++);
        events += deltaEvent({{u"tool_calls"_s, QJsonArray{call}}});
    }
    events += deltaEvent({}, finishReasonOf(result));
    if (m_includesUsage) {
        QJsonObject chunk = envelope(u"chat.completion.chunk"_s, {});
        chunk.insert("usage"_L1, usageOf(result));
        events += eventOf(chunk);
    }
    return events + serialize(ServerEvent{.data = "[DONE]"_ba});
}

QJsonObject ChatReply::envelope(const QString &type, const QJsonArray &choices) const
{
    return {{u"choices"_s, choices},
            {u"created"_s, m_created},
            {u"id"_s, m_id},
            {u"model"_s, m_agent},
            {u"object"_s, type}};
}

QByteArray ChatReply::deltaEvent(QJsonObject delta, const QJsonValue &finishReason)
{
    if (!std::exchange(m_hasNamedRole, true))
        delta.insert("role"_L1, u"assistant"_s);
    const QJsonObject choice{{u"delta"_s, delta}, {u"finish_reason"_s, finishReason}, {u"index"_s, 0}};
    return eventOf(envelope(u"chat.completion.chunk"_s, {choice}));
}

} // namespace mimamori::openai
