#pragma once

#include "settings/settings.h"

namespace mimamori {

/// Its Brain is another host's, so none may be started here.
[[nodiscard]] bool isConnectedHost(const Settings &settings, const HomePaths &paths);
/// Connected to that Brain's own port, through which neither its service nor its Ollama can be reached.
[[nodiscard]] bool isConnectedWithoutWeb(const Settings &settings, const HomePaths &paths);

} // namespace mimamori
