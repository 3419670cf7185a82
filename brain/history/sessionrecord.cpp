#include "history/sessionrecord.h"

#include "history/historyformat.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

namespace mimamori {
namespace {

/// It cannot occur within a string, where quotes are escaped.
constexpr QByteArrayView contentMarker = R"(,"content":)";

QJsonObject toJson(const SessionRecord::Summary &summary)
{
    QJsonObject object{{u"request_id"_s, summary.requestId},
                       {u"digest"_s, QString::fromLatin1(summary.digest.toHex())},
                       {u"agent"_s, summary.agent},
                       {u"at"_s, toRfc3339(summary.at)},
                       {u"message_count"_s, summary.messageCount},
                       {u"answers"_s, summary.answers},
                       {u"ends"_s, summary.ends}};
    if (summary.window) {
        object.insert("window"_L1, QJsonObject{{u"message_count"_s, summary.window->messageCount},
                                               {u"context_tokens"_s, summary.window->contextTokens}});
    }
    if (summary.tokenScale)
        object.insert("token_scale"_L1, *summary.tokenScale);
    if (summary.imageTokens > 0)
        object.insert("image_tokens"_L1, summary.imageTokens);
    return object;
}

} // namespace

QByteArray SessionLease::serialize() const
{
    QJsonObject object{{u"version"_s, historyFormatVersion},
                       {u"ttl_s"_s, toSeconds(ttl)},
                       {u"expires_at"_s, toRfc3339(expiresAt)}};
    if (!owner.isEmpty())
        object.insert("owner"_L1, owner);
    return toCompactJson(object).leftJustified(storedSize - 1) + '\n';
}

Result<SessionLease> SessionLease::parse(const QByteArray &line, const QString &path)
{
    const auto object = StoredFormat::parse(line, historyFormatVersion, path);
    if (!object)
        return object.error();
    const auto expiresAt = readTimestamp((*object)["expires_at"_L1]);
    const Duration ttl = fromSeconds((*object)["ttl_s"_L1].toDouble());
    if (line.size() != storedSize || !expiresAt || ttl <= 0ms)
        return StoredFormat::damageError(path, {});
    return SessionLease{ttl, *expiresAt, (*object)["owner"_L1].toString()};
}

std::optional<SessionRecord::Summary> SessionRecord::Summary::parse(const QByteArray &start)
{
    const qsizetype end = start.indexOf(contentMarker);
    const auto parsed = end < 0 ? Error() : parseJsonObject(start.first(end) + '}');
    const auto at = parsed ? readTimestamp(parsed->value("at"_L1)) : std::nullopt;
    if (!at)
        return std::nullopt;
    const QJsonObject &object = *parsed;
    Summary summary{object["request_id"_L1].toString(),
                    QByteArray::fromHex(object["digest"_L1].toString().toLatin1()),
                    object["agent"_L1].toString(),
                    *at,
                    std::max(object["message_count"_L1].toInt(), 0),
                    object["answers"_L1].toBool(),
                    object["ends"_L1].toBool()};
    if (const QJsonValue window = object["window"_L1]; window.isObject())
        summary.window = {std::max(window["message_count"_L1].toInt(), 0),
                          window["context_tokens"_L1].toInt()};
    if (const double scale = object["token_scale"_L1].toDouble(); scale > 0)
        summary.tokenScale = scale;
    summary.imageTokens = std::max(object["image_tokens"_L1].toInt(), 0);
    return summary;
}

SessionRecord SessionRecord::of(const TurnKey &key, const Transcript::Entry &entry, Timestamp now)
{
    const bool answers = std::ranges::count(entry.messages, Speaker::Assistant, &Message::speaker) > 0;
    SessionRecord record{
        {key.requestId, key.digest, key.agent, now, entry.messages.size(), answers, entry.end.has_value()},
        entry.messages};
    if (entry.request) {
        record.summary.window = {entry.request->messages.size(), entry.fit.contextTokens};
        record.shape = shapeToJson(*entry.request, entry.fit.showsImages);
    }
    if (entry.end) {
        record.outcome = outcomeToJson(replyOf(*entry.end, key.requestId, key.agent));
        if (!*entry.end && !entry.toolCalls.isEmpty())
            record.outcome.insert("tool_calls"_L1, mimamori::toJson(entry.toolCalls));
        if (entry.fit.contextTokens > 0)
            record.summary.tokenScale = entry.fit.tokenScale;
        record.summary.imageTokens = entry.fit.imageTokens;
    }
    return record;
}

QByteArray SessionRecord::serialize() const
{
    QJsonArray list;
    for (const Message &message : messages)
        list.append(messageToJson(message));
    QJsonObject content{{u"messages"_s, list}};
    if (summary.window)
        content.insert("shape"_L1, shape);
    if (summary.ends)
        content.insert("outcome"_L1, outcome);
    return toCompactJson(toJson(summary))
        .chopped(1)
        .append(contentMarker)
        .append(toCompactJson(content))
        .append("}\n");
}

std::optional<SessionRecord> SessionRecord::parse(const QByteArray &line)
{
    const auto summary = Summary::parse(line.left(longestSummary));
    const auto object = parseJsonObject(line);
    if (!summary || !object)
        return std::nullopt;
    const QJsonValue content = object->value("content"_L1);
    SessionRecord record{*summary, {}, content["shape"_L1].toObject(), content["outcome"_L1].toObject()};
    for (const QJsonArray list = content["messages"_L1].toArray(); const QJsonValue message : list) {
        if (const auto read = messageFromJson(message.toObject()))
            record.messages.append(*read);
    }
    return record.messages.size() == summary->messageCount ? std::optional(record) : std::nullopt;
}

} // namespace mimamori
