#pragma once

#include "protocol/result.h"

#include <optional>

namespace mimamori {

/// Reads the fields that may be absent or null, and keeps the first fault.
class OptionalFields
{
public:
    explicit OptionalFields(const QJsonObject &object)
        : m_object(object)
    { }

    template <typename Value, typename Convert>
    void read(QLatin1StringView field, Value &destination, Convert convert, const Cause &expectation)
    {
        const QJsonValue value = m_object[field];
        if (value.isUndefined() || value.isNull())
            return;
        if (auto converted = convert(value))
            destination = std::move(*converted); // NOLINT(bugprone-optional-value-conversion): checked.
        else if (m_outcome)
            m_outcome = refuseField(field, expectation);
    }

    [[nodiscard]] const Result<> &outcome() const { return m_outcome; }

    [[nodiscard]] static std::optional<bool> asFlag(const QJsonValue &value)
    {
        return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
    }

    [[nodiscard]] static std::optional<int> asCount(const QJsonValue &value)
    {
        return value.toInt() > 0 ? std::optional(value.toInt()) : std::nullopt;
    }

private:
    const QJsonObject &m_object;
    Result<> m_outcome;
};

} // namespace mimamori
