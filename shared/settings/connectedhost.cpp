#include "settings/connectedhost.h"

#include "protocol/address.h"

namespace mimamori {

bool isConnectedHost(const Settings &settings, const HomePaths &paths)
{
    return settings.clientWebUrl || isConnectedWithoutWeb(settings, paths);
}

bool isConnectedWithoutWeb(const Settings &settings, const HomePaths &paths)
{
    if (settings.clientWebUrl || !settings.clientBrainUrl)
        return false;
    // BRAIN_URL does not count: it is often set for the UIs on the Brain's own host.
    const auto stored = Settings::load(paths, QProcessEnvironment());
    return stored && stored->clientBrainUrl && stored->clientBrainUrl != reachableUrl(settings.brainListen);
}

} // namespace mimamori
