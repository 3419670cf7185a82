#pragma once

#include "protocol/result.h"

#include <QByteArrayList>
#include <QJsonValue>

namespace mimamori {

/// A JSON object whose members keep their order, which a QJsonObject's do not. A model writes a schema's
/// properties in the order in which it is given them. Each value is held as its JSON text.
class OrderedObject
{
public:
    struct Member
    {
        QString key;
        QByteArray json;
    };

    OrderedObject() = default;
    explicit OrderedObject(const QJsonObject &object);
    /// Fails with InvalidJson.
    [[nodiscard]] static Result<OrderedObject> parse(const QByteArray &json);
    /// Empty for what is not an object.
    [[nodiscard]] static OrderedObject of(const QByteArray &json);

    /// Empty if there is none. Of two members with one key, the last counts.
    [[nodiscard]] QByteArray json(QAnyStringView key) const;
    [[nodiscard]] QJsonValue value(QAnyStringView key) const;
    [[nodiscard]] QByteArray toJson() const;

    void setJson(QAnyStringView key, const QByteArray &json);
    void set(QAnyStringView key, const QJsonValue &value);
    void remove(QAnyStringView key);

    QList<Member> members;
};

/// Empty for what is not an array.
[[nodiscard]] QByteArrayList itemsOfJsonArray(const QByteArray &json);
[[nodiscard]] QByteArray jsonArrayOf(const QByteArrayList &items);
[[nodiscard]] QByteArray jsonOf(const QJsonValue &value);
/// Undefined for what is not JSON.
[[nodiscard]] QJsonValue valueOfJson(const QByteArray &json);

} // namespace mimamori
