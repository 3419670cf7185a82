#pragma once

#include "platform/homepaths.h"

namespace mimamori {

/// Whether a window can be opened. Without a display, Qt aborts a program that tries.
[[nodiscard]] bool hasDisplay(const QProcessEnvironment &environment);

/// The FileLock that a home's mimamori-dashboard holds.
[[nodiscard]] inline QString dashboardLockPath(const HomePaths &paths)
{
    return paths.stateFolder + "/dashboard.lock"_L1;
}

} // namespace mimamori
