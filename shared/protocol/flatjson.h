#pragma once

#include <QString>
#include <QVarLengthArray>

#include <optional>

namespace mimamori {

/// A JSON object of plain values, read where it lies. QJsonDocument would be a third of a heartbeat's cost.
///
/// It takes only what it is sure to read as QJsonDocument does, and leaves all else to that: escapes,
/// nesting, unusual numbers and every fault. Its functions are those of QJsonObject and QJsonValue, so that
/// one template serves both.
class FlatJsonObject
{
public:
    class Value
    {
    public:
        explicit Value(QByteArrayView text = {})
            : m_text(text)
        { }

        [[nodiscard]] bool isUndefined() const { return m_text.isEmpty(); }
        [[nodiscard]] bool isNull() const { return first() == 'n'; }
        [[nodiscard]] bool isBool() const { return first() == 't' || first() == 'f'; }
        [[nodiscard]] bool isDouble() const { return first() >= '0' && first() <= '9'; }
        [[nodiscard]] bool isString() const { return first() == '"'; }

        [[nodiscard]] bool toBool() const { return first() == 't'; }
        [[nodiscard]] double toDouble() const;
        [[nodiscard]] qint64 toInteger() const;
        [[nodiscard]] QString toString() const;

    private:
        [[nodiscard]] char first() const { return m_text.isEmpty() ? '\0' : m_text.front(); }

        QByteArrayView m_text;
    };

    /// Nothing if the bytes are for QJsonDocument to judge. They must outlive the object.
    [[nodiscard]] static std::optional<FlatJsonObject> scan(QByteArrayView bytes);

    [[nodiscard]] Value operator[](QLatin1StringView name) const;

private:
    struct Member
    {
        QByteArrayView name;
        QByteArrayView value;
    };

    QVarLengthArray<Member, 20> m_members;
};

} // namespace mimamori
