#pragma once

#include "server/servicerecord.h"

namespace mimamori {

/// What a Windows service runs.
struct ServiceCommandLine
{
    QString program;
    QString home; ///< Empty if it names none.

    /// For the server beside this program.
    [[nodiscard]] static ServiceCommandLine of(ServerKind server, const HomePaths &paths);
    /// From the registry, which answers also while the Service Control Manager does not.
    [[nodiscard]] static std::optional<ServiceCommandLine> ofInstalled(const QString &name);

    [[nodiscard]] QString text() const;
    [[nodiscard]] bool serves(const HomePaths &paths) const;
    /// Nothing for another program than the two servers, or without a home.
    [[nodiscard]] std::optional<ServerFiles> files() const;
};

} // namespace mimamori
