#pragma once

#include <array>

namespace mimamori {

enum class Language { Auto, English, Japanese };
constexpr auto wireNames(Language)
{
    return std::array{"auto", "en", "ja"};
}

} // namespace mimamori
