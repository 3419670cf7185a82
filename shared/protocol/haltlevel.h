#pragma once

#include "protocol/wirenames.h"

namespace mimamori {

/// The kill switch. Pause takes no new turns, Abort also cancels those under way, and Stop then stops the
/// Brain.
enum class HaltLevel { Pause, Abort, Stop };
constexpr auto wireNames(HaltLevel)
{
    return std::array{"pause", "abort", "stop"};
}

} // namespace mimamori
