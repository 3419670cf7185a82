#include "protocol/conversation.h"

#include "protocol/answers.h"
#include "protocol/causes/requests.h"
#include "protocol/identity.h"
#include "protocol/json.h"
#include "protocol/optionalfields.h"
#include "protocol/requestlimits.h"

#include <algorithm>

namespace mimamori {
namespace {

std::optional<QString> asName(const QJsonValue &value)
{
    return isValidKeyPart(value.toString()) ? std::optional(value.toString()) : std::nullopt;
}

std::optional<QJsonObject> asObject(const QJsonValue &value)
{
    return value.isObject() ? std::optional(value.toObject()) : std::nullopt;
}

std::optional<OnBusy> asOnBusy(const QJsonValue &value)
{
    return fromWireName<OnBusy>(value.toString());
}

std::optional<QList<Image>> asImages(const QJsonValue &value)
{
    const QList<Image> images = readList(value, [](const QJsonObject &image) {
        return Image{image["mime_type"_L1].toString(), image["data"_L1].toString().toLatin1()};
    });
    return value.isArray() && std::ranges::all_of(images, &Image::isWellFormed) ? std::optional(images)
                                                                                : std::nullopt;
}

std::optional<QString> asContext(const QJsonValue &value)
{
    const QString text = value.toString();
    const bool isUsable = value.isString() && text.isValidUtf16() && text.toUtf8().size() <= mostContextBytes;
    return isUsable ? std::optional(text) : std::nullopt;
}

std::optional<Duration> asLinger(const QJsonValue &value)
{
    const double seconds = value.toDouble(-1);
    return seconds >= 0 && seconds <= longestLingerSeconds ? std::optional(fromSeconds(seconds))
                                                           : std::nullopt;
}

void readTtl(OptionalFields &fields, std::optional<Duration> &ttl)
{
    const auto asDuration = [](const QJsonValue &value) {
        return value.toDouble() > 0 ? std::optional(fromSeconds(value.toDouble())) : std::nullopt;
    };
    fields.read("ttl_s"_L1, ttl, asDuration, "a positive number of seconds"_L1);
}

QJsonValue numberOrNull(std::optional<int> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

} // namespace

QString sessionPath(const QUuid &sessionId, const QString &rest)
{
    return "/session/"_L1 + toString(sessionId) + rest;
}

bool Image::isWellFormed() const
{
    return mimeType.startsWith("image/"_L1) && isValidKeyPart(mimeType) && !base64.isEmpty()
           && QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors);
}

Result<Question> parseQuestion(const QByteArray &body)
{
    const auto object = parseJsonObject(body);
    if (!object)
        return object.error();
    if (const auto fits = checkCount(*object, "images"_L1, mostImages); !fits)
        return fits.error();
    const auto sessionId = parseUuid((*object)["session_id"_L1].toString());
    if (!sessionId)
        return refuseField(u"session_id"_s, causes::expectSessionId());
    const QJsonValue message = (*object)["message"_L1];
    Question question{*sessionId, message.toString()};

    constexpr auto flag = "true or false"_L1;
    constexpr auto name = "a string of 1 to 128 characters without control characters"_L1;
    OptionalFields fields(*object);
    fields.read("request_id"_L1, question.requestId, asName, name);
    fields.read("stream"_L1, question.stream, OptionalFields::asFlag, flag);
    readTtl(fields, question.ttl);
    fields.read("agent"_L1, question.agent, asName, name);
    fields.read(
        "images"_L1, question.images, asImages,
        "a list of objects, each with a mime_type such as \"image/png\" and its data in bare base64"_L1);
    fields.read("response_schema"_L1, question.responseSchema, asObject, "a JSON Schema, as an object"_L1);
    fields.read("max_output_tokens"_L1, question.maxOutputTokens, OptionalFields::asCount,
                "a whole number, 1 or more"_L1);
    fields.read("on_busy"_L1, question.onBusy, asOnBusy, "\"queue\" or \"interrupt\""_L1);
    fields.read("dry_run"_L1, question.dryRun, OptionalFields::asFlag, flag);
    fields.read("think"_L1, question.think, thinkFromJson, causes::expectThink());
    fields.read("progress"_L1, question.progress, OptionalFields::asFlag, flag);
    fields.read("linger_s"_L1, question.linger, asLinger,
                u"a number of seconds from 0 to %1"_s.arg(longestLingerSeconds));
    fields.read("context"_L1, question.context, asContext, causes::expectContext(mostContextBytes));
    if (!fields.outcome())
        return fields.outcome().error();
    if (!message.isString() || !question.message.isValidUtf16()
        || (question.message.isEmpty() && question.images.isEmpty()))
        return refuseField(u"message"_s, causes::expectMessage());
    return question;
}

QByteArray serialize(const Question &question)
{
    QJsonObject object{{u"session_id"_s, toString(question.sessionId)},
                       {u"message"_s, question.message},
                       {u"stream"_s, question.stream},
                       {u"on_busy"_s, wireName(question.onBusy)}};
    if (!question.requestId.isEmpty())
        object.insert("request_id"_L1, question.requestId);
    if (question.ttl)
        object.insert("ttl_s"_L1, toSeconds(*question.ttl));
    if (!question.agent.isEmpty())
        object.insert("agent"_L1, question.agent);
    QJsonArray images;
    for (const Image &image : question.images)
        images.append(
            QJsonObject{{u"mime_type"_s, image.mimeType}, {u"data"_s, QLatin1StringView(image.base64)}});
    if (!images.isEmpty())
        object.insert("images"_L1, images);
    if (question.maxOutputTokens)
        object.insert("max_output_tokens"_L1, *question.maxOutputTokens);
    if (question.dryRun)
        object.insert("dry_run"_L1, *question.dryRun);
    if (question.think)
        object.insert("think"_L1, thinkToJson(*question.think));
    if (question.progress)
        object.insert("progress"_L1, true);
    if (question.linger > 0ms)
        object.insert("linger_s"_L1, toSeconds(question.linger));
    if (!question.context.isEmpty())
        object.insert("context"_L1, question.context);
    if (!question.responseSchema)
        return toCompactJson(object);
    return toCompactJson(object).chopped(1) + R"(,"response_schema":)"
           + orderedText(*question.responseSchema, question.responseSchemaText) + '}';
}

Result<std::optional<Duration>> parseKeepAlive(const QByteArray &body)
{
    const auto object = body.isEmpty() ? Result(QJsonObject()) : parseJsonObject(body);
    if (!object)
        return object.error();
    std::optional<Duration> ttl;
    OptionalFields fields(*object);
    readTtl(fields, ttl);
    if (!fields.outcome())
        return fields.outcome().error();
    return ttl;
}

Result<QString> parseWarming(const QByteArray &body)
{
    const auto object = body.isEmpty() ? Result(QJsonObject()) : parseJsonObject(body);
    if (!object)
        return object.error();
    QString agent = defaultAgentName;
    OptionalFields fields(*object);
    fields.read("agent"_L1, agent, asName, causes::expectKeyPart());
    return fields.outcome() ? Result(agent) : fields.outcome().error();
}

Result<TurnReply> parseTurnReply(const QJsonObject &object)
{
    if (!object["answer"_L1].isString() || !object["stop_reason"_L1].isString())
        return Error{ErrorCode::BadReply, u"The reply is not a Brain's answer."_s};
    const QJsonValue usage = object["usage"_L1];
    return TurnReply{
        .requestId = object["request_id"_L1].toString(),
        .answer = object["answer"_L1].toString(),
        // A reason that only a later release knows must not pass for a whole answer.
        .stopReason = readEnum(object["stop_reason"_L1], StopReason::Aborted),
        .usage = {readInt(usage["input_tokens"_L1]), readInt(usage["output_tokens"_L1])},
        .toolCalls = readList(object["tool_calls"_L1],
                              [](const QJsonObject &call) {
                                  return ToolReport{call["tool"_L1].toString(), call["input"_L1],
                                                    readEnum(call["outcome"_L1], ToolOutcome::Failed)};
                              }),
        .agent = object["agent"_L1].toString(),
    };
}

QJsonArray toJson(const QList<ToolReport> &calls)
{
    QJsonArray list;
    for (const ToolReport &call : calls)
        list.append(QJsonObject{
            {u"tool"_s, call.tool}, {u"input"_s, call.input}, {u"outcome"_s, wireName(call.outcome)}});
    return list;
}

QByteArray serialize(const TurnReply &reply)
{
    const QJsonObject usage{{u"input_tokens"_s, numberOrNull(reply.usage.inputTokens)},
                            {u"output_tokens"_s, numberOrNull(reply.usage.outputTokens)}};
    return toCompactJson({{u"request_id"_s, reply.requestId},
                          {u"answer"_s, reply.answer},
                          {u"stop_reason"_s, wireName(reply.stopReason)},
                          {u"usage"_s, usage},
                          {u"tool_calls"_s, toJson(reply.toolCalls)},
                          {u"agent"_s, stringOrNull(reply.agent)}});
}

ToolProgress parseToolProgress(const QJsonObject &object)
{
    ToolProgress progress{object["tool"_L1].toString(), object["description"_L1].toString()};
    if (object["state"_L1] == "ended"_L1)
        progress.outcome = readEnum(object["outcome"_L1], ToolOutcome::Failed);
    return progress;
}

QByteArray serialize(const ToolProgress &progress)
{
    QJsonObject object{{u"tool"_s, progress.tool},
                       {u"description"_s, progress.description},
                       {u"state"_s, progress.outcome ? u"ended"_s : u"started"_s}};
    if (progress.outcome)
        object.insert("outcome"_L1, wireName(*progress.outcome));
    return toCompactJson(object);
}

Result<Approval> parseApproval(const QJsonObject &object)
{
    const auto expiresAt = readTimestamp(object["expires_at"_L1]);
    if (!object["approval_id"_L1].isString() || !expiresAt)
        return Error{ErrorCode::BadReply, u"The event is not a request for approval."_s};
    return Approval{object["approval_id"_L1].toString(), object["tool"_L1].toString(),
                    object["input"_L1].toObject(),       *expiresAt,
                    object["description"_L1].toString(), fromSeconds(object["expires_in_s"_L1].toDouble())};
}

QByteArray serialize(const Approval &approval)
{
    return toCompactJson({{u"approval_id"_s, approval.id},
                          {u"tool"_s, approval.tool},
                          {u"input"_s, approval.input},
                          // For JavaScript, which would round a long number as it reads it.
                          {u"input_text"_s, QString::fromUtf8(toCompactJson(approval.input))},
                          {u"description"_s, approval.description},
                          {u"expires_at"_s, toRfc3339(approval.expiresAt)},
                          {u"expires_in_s"_s, toSeconds(approval.timeLeft)}});
}

Result<UserQuestion> parseUserQuestion(const QJsonObject &object)
{
    const auto expiresAt = readTimestamp(object["expires_at"_L1]);
    if (!object["question_id"_L1].isString() || !expiresAt)
        return Error{ErrorCode::BadReply, u"The event is not a question."_s};
    return UserQuestion{object["question_id"_L1].toString(), object["question"_L1].toString(),
                        object["choices"_L1].toVariant().toStringList(), *expiresAt,
                        fromSeconds(object["expires_in_s"_L1].toDouble())};
}

QByteArray serialize(const UserQuestion &question)
{
    return toCompactJson({{u"question_id"_s, question.id},
                          {u"question"_s, question.text},
                          {u"choices"_s, QJsonArray::fromStringList(question.choices)},
                          {u"expires_at"_s, toRfc3339(question.expiresAt)},
                          {u"expires_in_s"_s, toSeconds(question.timeLeft)}});
}

} // namespace mimamori
