#include "feed/source.h"

#include "control/localcontroller.h"
#include "control/remotecontroller.h"
#include "settings/connectedhost.h"

namespace mimamori {

Result<std::shared_ptr<Source>> Source::thisComputer(const HomePaths &paths,
                                                     const QProcessEnvironment &environment)
{
    const auto settings = Settings::load(paths, environment);
    if (!settings)
        return settings.error();
    auto source = std::make_shared<Source>();
    source->basis = {settings->clientBrainUrl, settings->clientWebUrl, isConnectedHost(*settings, paths),
                     settings->serviceBackend, settings->serviceName};
    source->tokens = std::make_unique<TokenStore>(environment, paths);
    if (const auto token = source->tokens->readingToken(); !token)
        return token.error();
    source->tokens->watch();
    if (settings->clientWebUrl) {
        source->otherHost = settings->clientWebUrl->authority();
        source->controller = std::make_unique<RemoteController>(*settings->clientWebUrl, *source->tokens);
    } else {
        source->auditor = std::make_unique<Auditor>(paths, systemNow);
        auto controller = std::make_unique<LocalController>(
            *settings, paths, ServiceManager::forBrain(*settings, paths, environment), *source->tokens,
            *source->auditor);
        controller->followSettings(environment);
        source->controller = std::move(controller);
    }
    return source;
}

std::shared_ptr<Source> Source::remote(const QUrl &webUrl, const QByteArray &token)
{
    auto source = std::make_shared<Source>();
    // Whether it is the admin's, the server tells with each overview.
    source->tokens = std::make_unique<TokenStore>(QMap<Role, QByteArray>{{Role::View, token}});
    source->controller = std::make_unique<RemoteController>(webUrl, *source->tokens);
    return source;
}

} // namespace mimamori
