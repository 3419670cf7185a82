#pragma once

#include "platform/homepaths.h"
#include "protocol/overview.h"
#include "settings/settings.h"
#include <QUrl>

namespace mimamori {

enum class ServerKind { Brain, Web };
constexpr auto wireNames(ServerKind)
{
    return std::array{"brain", "web"};
}

/// Where a server keeps its lock, its record and its log.
struct ServerFiles
{
    ServerFiles(ServerKind server, const HomePaths &paths);

    QString program;
    QString lock;
    QString record;
    QString log;
    QString stopRequest;
};

/// brain.state and web.state: what a server last said of itself. Only its lock says whether that still holds.
struct ServiceRecord
{
    ServiceState phase = ServiceState::Stopped;
    qint64 pid = 0;
    std::optional<int> exitCode;
    Cause cause;
    std::optional<QUrl> listen;

    /// Where the server listens, if it runs and has said so. The settings may have changed since its start.
    [[nodiscard]] static std::optional<QUrl> listenOf(ServerKind server, const HomePaths &paths);

    /// Nothing if the server has never run. Fails with NewerFormat, with InvalidJson or with Failed.
    [[nodiscard]] static Result<std::optional<ServiceRecord>> read(const QString &path);
    /// Leaves a record of a newer format alone, and fails with NewerFormat.
    Result<> write(const QString &path) const;
};

/// As Settings::brainUrl(), but a Brain that runs on this home is found where it really listens.
[[nodiscard]] QUrl findBrain(const Settings &settings, const HomePaths &paths);

} // namespace mimamori
