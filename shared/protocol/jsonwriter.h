#pragma once

#include "protocol/cause.h"
#include "protocol/time.h"
#include "protocol/wirenames.h"

#include <QUuid>

#include <QLocale>
#include <concepts>

namespace mimamori {

/// Writes JSON straight into its bytes, for the heartbeat's reply and for a status of thousands of rows,
/// where building a QJsonObject tree first would be most of the cost.
///
/// An empty string or optional is unknown, and is written as null. A Duration is written in seconds.
class JsonWriter
{
public:
    explicit JsonWriter(qsizetype expectedSize = 256)
        : m_bytes(expectedSize, Qt::Uninitialized)
    { }

    template <std::invocable Fields>
    void value(const Fields &writeFields)
    {
        open('{');
        writeFields();
        close('}');
    }

    template <typename Value>
    void field(QByteArrayView name, const Value &content)
    {
        key(name);
        value(content);
    }

    /// Null, or an object with the fields that writeFields(*content) writes.
    template <typename Value, typename Fields>
    void optionalObject(QByteArrayView name, const std::optional<Value> &content, const Fields &writeFields)
    {
        key(name);
        content ? value([&] { writeFields(*content); }) : value(nullptr);
    }

    /// An array of objects, each with the fields that writeFields(item) writes.
    template <typename Items, typename Fields>
    void list(QByteArrayView name, const Items &items, const Fields &writeFields)
    {
        key(name);
        open('[');
        for (const auto &item : items)
            value([&] { writeFields(item); });
        close(']');
    }

    template <typename Value>
    void value(const QList<Value> &items)
    {
        open('[');
        for (const Value &item : items)
            value(item);
        close(']');
    }

    template <typename Value>
    void value(const std::optional<Value> &content)
    {
        content ? value(*content) : value(nullptr);
    }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    void value(Enum content)
    {
        value(wireName(content));
    }

    void value(std::nullptr_t) { literal("null"); }
    void value(std::same_as<bool> auto flag) { literal(flag ? "true" : "false"); }
    void value(int number) { value(qint64{number}); }
    void value(qint64 number);
    void value(double number) { literal(QByteArray::number(number, 'g', QLocale::FloatingPointShortest)); }
    void value(Duration duration);
    void value(Timestamp time);
    void value(const QUuid &id);
    void value(QLatin1StringView plainAscii);
    void value(const QString &text);
    void value(const QJsonObject &object);
    void value(const Cause &cause);

    void key(QByteArrayView name);
    [[nodiscard]] QByteArray take();

private:
    void append(QByteArrayView bytes);
    void separate();
    void open(char bracket);
    void close(char bracket);
    void literal(QByteArrayView text);

    QByteArray m_bytes; ///< Longer than what is written: QByteArray::append() is slow for such small pieces.
    qsizetype m_size = 0;
    bool m_needsComma = false;
};

} // namespace mimamori
