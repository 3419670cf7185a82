#pragma once

#include "control/servicemanager.h"
#include "control/stoprequest.h"
#include "server/servicerecord.h"

#include <QTimer>

namespace mimamori {

/// The back end for when no service is installed: a detached server from this program's own folder.
/// The server's lock says whether it runs, and its record in which phase, or how it ended.
class ProcessService : public ServiceManager
{
    Q_OBJECT

public:
    ProcessService(ServerKind server, const HomePaths &paths, const QProcessEnvironment &environment);

    /// Also kills a server whose time to stop is up.
    [[nodiscard]] ServiceStatus status() const;

    void readStatus(const StatusCallback &done) override { done(status()); }
    void start(const Callback<> &done) override;
    void stop(const Callback<> &done) override;
    void setWatching(bool isWatching) override;

private:
    [[nodiscard]] ServiceStatus statusWhileHeldBy(qint64 pid) const;
    [[nodiscard]] ServiceStatus pursue(const StopRequest &request) const;
    [[nodiscard]] Duration stopLimit() const;
    [[nodiscard]] ServiceStatus statusAfterEnd() const;
    [[nodiscard]] ServiceStatus withState(ServiceState state, const Cause &detail = {}) const;
    [[nodiscard]] QString programPath() const;
    [[nodiscard]] Result<qint64> launch() const;
    void awaitLaunch(const Callback<> &done);
    void announceChange();

    ServerKind m_server;
    HomePaths m_paths;
    ServerFiles m_files;
    QProcessEnvironment m_environment;
    // What the server has been told but may not have recorded yet.
    qint64 m_launchedPid = 0;
    std::optional<StopRequest> m_stopRequest;
    QTimer m_poll;
    ServiceStatus m_announced;
};

} // namespace mimamori
