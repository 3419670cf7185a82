#pragma once

#include "protocol/wirenames.h"

namespace mimamori {

/// How an agent may use a tool: freely, or once a person has approved the call.
enum class Grant { Allow, Ask };
constexpr auto wireNames(Grant)
{
    return std::array{"allow", "ask"};
}

} // namespace mimamori
