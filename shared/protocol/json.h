#pragma once

#include "protocol/result.h"
#include "protocol/time.h"
#include "protocol/wirenames.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mimamori {

/// Fails with InvalidJson, saying whether the encoding, the syntax or the shape is at fault.
[[nodiscard]] Result<QJsonObject> parseJsonObject(const QByteArray &bytes);
[[nodiscard]] QByteArray toCompactJson(const QJsonObject &object);
/// A QJsonObject sorts its keys, so a schema's own text is kept beside it. This is that text, if there is
/// any.
[[nodiscard]] inline QByteArray orderedText(const QJsonObject &object, const QByteArray &text)
{
    return text.isEmpty() ? toCompactJson(object) : text;
}

[[nodiscard]] QJsonValue stringOrNull(const QString &text);
[[nodiscard]] QJsonValue timeOrNull(std::optional<Timestamp> time);
[[nodiscard]] std::optional<Timestamp> readTimestamp(const QJsonValue &value);
[[nodiscard]] std::optional<int> readInt(const QJsonValue &value);

template <typename Enum>
[[nodiscard]] Enum readEnum(const QJsonValue &value, Enum fallback)
{
    return fromWireName<Enum>(value.toString()).value_or(fallback);
}

template <typename Reader>
[[nodiscard]] auto readList(const QJsonValue &value, Reader readItem)
{
    const QJsonArray array = value.toArray();
    QList<std::invoke_result_t<Reader, QJsonObject>> items;
    items.reserve(array.size());
    for (const auto &item : array)
        items.append(readItem(item.toObject()));
    return items;
}

} // namespace mimamori
