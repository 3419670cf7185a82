#pragma once

#include "access/auditor.h"
#include "access/tokenstore.h"
#include "control/controller.h"
#include "platform/httpclient.h"
#include "settings/settings.h"

namespace mimamori {

/// A Controller, with all that must outlive it.
struct Source
{
    /// The settings that it was built on, and cannot take up anew by itself.
    struct Basis
    {
        std::optional<QUrl> brainUrl;
        std::optional<QUrl> webUrl;
        bool isConnectedHost = false;
        ServiceBackend serviceBackend = ServiceBackend::Auto;
        QString serviceName;

        bool operator==(const Basis &) const = default;
    };

    Basis basis;
    std::unique_ptr<TokenStore> tokens;
    std::unique_ptr<Auditor> auditor;
    std::unique_ptr<Controller> controller;
    QString otherHost;             ///< Where this host's settings lead, if that is not here.
    std::optional<HomePaths> home; ///< Only where the servers are this computer's.
    std::unique_ptr<HttpClient> client;

    /// Empty unless this dashboard has joined as a device.
    void readOwnDeviceId(const Callback<QString> &done);
    /// As far as can be told from here.
    [[nodiscard]] bool isWebUp() const;

    /// With this host's settings and tokens. On a connected host, that is another's mimamori-web.
    [[nodiscard]] static Result<std::shared_ptr<Source>> thisComputer(const HomePaths &paths,
                                                                      const QProcessEnvironment &environment);
    [[nodiscard]] static std::shared_ptr<Source> remote(const QUrl &webUrl, const QByteArray &token);
};

} // namespace mimamori
