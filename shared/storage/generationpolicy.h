#pragma once

#include "protocol/time.h"

namespace mimamori {

struct GenerationPolicy
{
    Duration maxAge = std::chrono::days{30};
    int keep = 5;

    bool operator==(const GenerationPolicy &) const = default;
};

} // namespace mimamori
