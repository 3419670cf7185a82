#pragma once

#include "protocol/literals.h"

#include <QProcessEnvironment>

namespace mimamori::win {

/// Where, under HKEY_LOCAL_MACHINE, "mimamori service install" notes the home that it has made. Only an
/// administrator can write there, whereas any user could plant a folder in ProgramData.
inline constexpr QLatin1StringView machineKey = "SOFTWARE\\Mimamori"_L1;
inline constexpr QLatin1StringView serviceHomeValue = "ServiceHome"_L1;

/// A file in that home, written once all of the former home has been copied. Until then programs use the
/// former.
inline constexpr QLatin1StringView movedInMark = "moved-in"_L1;

/// Empty if there is none, or if another user's folder has taken its place.
[[nodiscard]] QString notedServiceHome();
/// Where it is made.
[[nodiscard]] QString usualServiceHome();
/// This user's own, whether or not there is one of the services.
[[nodiscard]] QString userHome(const QProcessEnvironment &environment);

} // namespace mimamori::win
