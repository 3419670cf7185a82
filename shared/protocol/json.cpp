#include "protocol/json.h"

#include "protocol/causes/requests.h"

#include <QJsonDocument>

namespace mimamori {

Result<QJsonObject> parseJsonObject(const QByteArray &bytes)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &problem);
    if (document.isObject())
        return document.object();
    if (!bytes.isValidUtf8() || bytes.contains('\0'))
        return Error::of(ErrorCode::InvalidJson, causes::jsonNotUtf8());
    if (problem.error == QJsonParseError::NoError || bytes.isEmpty())
        return Error::of(ErrorCode::InvalidJson, causes::jsonNotObject());
    // The offset is just past the fault.
    const qsizetype line = bytes.left(std::max(problem.offset - 1, 0)).count('\n') + 1;
    return Error::of(ErrorCode::InvalidJson, causes::jsonSyntax(problem.errorString(), problem.offset, line));
}

QByteArray toCompactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonValue stringOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue timeOrNull(std::optional<Timestamp> time)
{
    return time ? QJsonValue(toRfc3339(*time)) : QJsonValue();
}

std::optional<Timestamp> readTimestamp(const QJsonValue &value)
{
    return parseRfc3339(value.toString());
}

std::optional<int> readInt(const QJsonValue &value)
{
    // toInt() gives back its default for anything but a whole number in range.
    return value.toInt(0) == value.toInt(1) ? std::optional(value.toInt()) : std::nullopt;
}

} // namespace mimamori
