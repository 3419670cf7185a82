#pragma once

#include "protocol/wirenames.h"

#include <QJsonValue>

namespace mimamori {

/// Whether a model is to think before it answers, or how hard.
enum class Think { Off, On, Low, Medium, High };
constexpr auto wireNames(Think)
{
    return std::array{"off", "on", "low", "medium", "high"};
}

/// From true, false, "low", "medium" or "high".
[[nodiscard]] inline std::optional<Think> thinkFromJson(const QJsonValue &value)
{
    if (value.isBool())
        return value.toBool() ? Think::On : Think::Off;
    const auto level = fromWireName<Think>(value.toString());
    return level > Think::On ? level : std::nullopt;
}

[[nodiscard]] inline QJsonValue thinkToJson(Think think)
{
    return think > Think::On ? QJsonValue(wireName(think)) : QJsonValue(think == Think::On);
}

} // namespace mimamori
