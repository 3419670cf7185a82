#include "mcp/messages.h"

#include "orderedjson/orderedobject.h"
#include "protocol/json.h"
#include "protocol/requestlimits.h"

#include <QStringDecoder>

namespace mimamori::mcp {
namespace {

constexpr qsizetype longestDescription = 4000;

QString textOf(const QJsonValue &block)
{
    const QJsonValue embedded = block["resource"_L1];
    if (block["text"_L1].isString())
        return block["text"_L1].toString();
    if (embedded["text"_L1].isString())
        return embedded["text"_L1].toString();
    if (block["type"_L1] == "resource_link"_L1)
        return u"[A link to %1]"_s.arg(block["uri"_L1].toString());
    return u"[Something of the type %1, which cannot be shown]"_s.arg(
        block["mimeType"_L1].toString(embedded["mimeType"_L1].toString(block["type"_L1].toString())));
}

QString cutTo(const QString &text, qsizetype mostBytes)
{
    const QByteArray bytes = text.left(mostBytes + 1).toUtf8();
    if (bytes.size() <= mostBytes)
        return text;
    // The decoder holds back a character that is cut in two.
    const QString start = QStringDecoder(QStringDecoder::Utf8)(bytes.first(mostBytes));
    return start + u"\n[Cut at the limit of %1 bytes]"_s.arg(mostBytes);
}

} // namespace

std::optional<Incoming> readMessage(const QByteArray &json)
{
    const auto extent = checkJsonExtent(json);
    const auto object = extent ? parseJsonObject(json) : extent.error();
    if (!object || object->value("jsonrpc"_L1) != "2.0"_L1)
        return std::nullopt;
    const QJsonValue error = object->value("error"_L1);
    const Incoming message{object->value("id"_L1), object->value("method"_L1).toString(),
                           object->value("result"_L1).toObject(),
                           error.isObject() ? std::optional(error.toObject()) : std::nullopt, json};
    const bool isReply = !message.id.isUndefined() && (message.error || object->contains("result"_L1));
    return isReply || !message.method.isEmpty() ? std::optional(message) : std::nullopt;
}

QByteArrayList LineReader::read(const QByteArray &bytes)
{
    m_pending += bytes;
    if (!bytes.contains('\n'))
        return {};
    QByteArrayList lines = std::exchange(m_pending, {}).split('\n');
    m_pending = lines.takeLast();
    return lines;
}

QList<OfferedTool> toolsIn(const Incoming &reply)
{
    QList<OfferedTool> tools;
    const QByteArray listed = OrderedObject::of(OrderedObject::of(reply.json).json(u"result")).json(u"tools");
    for (const QByteArrayList items = itemsOfJsonArray(listed); const QByteArray &item : items) {
        const OrderedObject tool = OrderedObject::of(item);
        OrderedObject schema = OrderedObject::of(tool.json(u"inputSchema"));
        // Some providers refuse the first, and all need the others.
        schema.remove(u"$schema");
        schema.set(u"type", u"object"_s);
        if (!schema.value(u"properties").isObject())
            schema.set(u"properties", QJsonObject());
        const ToolSpec spec{tool.value(u"name").toString(),
                            tool.value(u"description").toString().left(longestDescription),
                            valueOfJson(schema.toJson()).toObject(), schema.toJson()};
        if (!spec.name.isEmpty())
            tools.append({spec, tool.value(u"annotations").toObject().value("readOnlyHint"_L1).toBool()});
    }
    return tools;
}

Result<QString> outputOf(const Incoming &reply, qsizetype mostBytes)
{
    QStringList parts;
    for (const QJsonArray blocks = reply.result["content"_L1].toArray(); const QJsonValue block : blocks)
        parts << textOf(block);
    if (const QJsonValue structured = reply.result["structuredContent"_L1];
        parts.isEmpty() && structured.isObject())
        parts << QString::fromUtf8(toCompactJson(structured.toObject()));
    if (reply.error)
        parts = {reply.error->value("message"_L1).toString()};
    const QString text = cutTo(parts.join(u'\n'), mostBytes);
    if (reply.error || reply.result["isError"_L1].toBool())
        return Error{ErrorCode::Failed, QString("The tool failed.\n"_L1 + text).trimmed()};
    return text.isEmpty() ? u"Done, with no output."_s : text;
}

} // namespace mimamori::mcp
