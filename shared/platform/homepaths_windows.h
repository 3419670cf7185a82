#pragma once

#include "protocol/literals.h"

namespace mimamori::win {

/// Where, under HKEY_LOCAL_MACHINE, "mimamori service install" notes the home that it has made. Only an
/// administrator can write there, whereas any user could plant a folder in ProgramData.
inline constexpr QLatin1StringView machineKey = "SOFTWARE\\Mimamori"_L1;
inline constexpr QLatin1StringView serviceHomeValue = "ServiceHome"_L1;

/// Empty if there is none.
[[nodiscard]] QString notedServiceHome();
/// Where it is made.
[[nodiscard]] QString usualServiceHome();

} // namespace mimamori::win
