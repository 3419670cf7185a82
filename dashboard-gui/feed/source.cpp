#include "feed/source.h"

#include "control/localcontroller.h"
#include "control/remotecontroller.h"
#include "protocol/address.h"
#include "server/servicerecord.h"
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
        source->home = paths;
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
    source->basis.webUrl = webUrl;
    // Whether it is the admin's, the server tells with each overview.
    source->tokens = std::make_unique<TokenStore>(QMap<Role, QByteArray>{{Role::View, token}});
    source->controller = std::make_unique<RemoteController>(webUrl, *source->tokens);
    return source;
}

void Source::readOwnDeviceId(const Callback<QString> &done)
{
    const auto token = tokens->actingToken();
    if (!basis.webUrl || !token)
        return done(QString());
    if (!client)
        client = std::make_unique<HttpClient>();
    client->call({withPath(*basis.webUrl, rolePath), *token}, [done](const Result<QJsonObject> &identity) {
        done(identity ? Result(identity->value("device_id"_L1).toString()) : identity.error());
    });
}

bool Source::isWebUp() const
{
    return !home || ServiceRecord::listenOf(ServerKind::Web, *home);
}

} // namespace mimamori
