#pragma once

#include <QString>

#include <chrono>

namespace mimamori {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

} // namespace mimamori
