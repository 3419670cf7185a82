#pragma once

#include "platform/homepaths.h"
#include "protocol/result.h"

#include <QCoreApplication>
#include <QUrl>

namespace mimamori {

class BrainAddress
{
    Q_DECLARE_TR_FUNCTIONS(BrainAddress)

public:
    /// The first that is set of: the given address, BRAIN_URL, config.toml's [client] brain_url, its [brain]
    /// listen, and the default port on this host. Fails with InvalidSettings, naming where the fault is.
    [[nodiscard]] static Result<QUrl> find(const QString &given, const QProcessEnvironment &environment,
                                           const HomePaths &paths);

private:
    [[nodiscard]] static Result<QUrl> fromConfig(const QString &path);
    [[nodiscard]] static Result<QUrl> parse(const QString &text, const QString &origin);
};

} // namespace mimamori
