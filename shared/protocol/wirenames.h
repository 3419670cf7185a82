#pragma once

#include "protocol/literals.h"

#include <array>
#include <optional>
#include <vector>

// An enum gets its spelling in JSON from a wireNames() overload beside it, in the order of its values.

namespace mimamori {

template <typename Enum>
[[nodiscard]] QLatin1StringView wireName(Enum value)
{
    static constexpr auto names = wireNames(Enum{});
    return QLatin1StringView(names.at(static_cast<std::size_t>(value)));
}

template <typename Enum>
[[nodiscard]] std::vector<Enum> allValues()
{
    std::vector<Enum> values(wireNames(Enum{}).size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

template <typename Enum>
[[nodiscard]] std::optional<Enum> fromWireName(QStringView name)
{
    for (const Enum value : allValues<Enum>()) {
        if (wireName(value) == name)
            return value;
    }
    return std::nullopt;
}

} // namespace mimamori
