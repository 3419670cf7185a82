#pragma once

#include "platform/homepaths.h"
#include "protocol/result.h"

namespace mimamori {

/// Creates the folders, config.toml and the tokens that are missing, and overwrites nothing.
/// Returns the files that it created.
[[nodiscard]] Result<QStringList> initializeHome(const HomePaths &paths,
                                                 const QProcessEnvironment &environment);

/// A config.toml that shows the common keys and sets none.
[[nodiscard]] QString configTemplate();

} // namespace mimamori
