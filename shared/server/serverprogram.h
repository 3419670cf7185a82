#pragma once

#include "access/tokenstore.h"
#include "platform/terminationwatcher.h"
#include "server/homekeeper.h"
#include "server/servicenotifier.h"
#include "server/servicerecord.h"
#include "settings/settings.h"
#include "storage/diskqueue.h"

namespace mimamori {

/// What the two servers' main() have in common: flags, the log, the lock on the home, settings and tokens,
/// the record of how the run went, and the exit code.
class ServerProgram
{
public:
    /// Runs the server until it has stopped.
    using Serve = std::function<Result<>(ServerProgram &)>;

    /// Call before the application object exists.
    static void prepareProcess();
    [[nodiscard]] static int run(ServerKind server, const QString &description, const Serve &serve);

    [[nodiscard]] const HomePaths &paths() const { return m_paths; }
    [[nodiscard]] const QProcessEnvironment &environment() const { return m_environment; }
    [[nodiscard]] const Settings &settings() const { return m_settings; }
    /// Without what the command line overrides.
    [[nodiscard]] const Settings &storedSettings() const { return m_storedSettings; }
    [[nodiscard]] TokenStore &tokens() { return m_tokens; }
    [[nodiscard]] const HomeKeeper &home() const { return *m_home; }
    /// Watching since before the lock was taken, so that an early stop is a clean one too.
    [[nodiscard]] const TerminationWatcher &termination() const { return m_termination; }

    /// Tells the service manager, or the process back end, that the server is Running, or Stopping.
    void announce(ServiceState phase);

private:
    ServerProgram(ServerKind server, const QProcessEnvironment &environment);
    [[nodiscard]] Result<> runAlone(const std::optional<QUrl> &listen, const Serve &serve);
    void recordPhase();
    [[nodiscard]] Result<> configure(const std::optional<QUrl> &listen);

    ServerKind m_server;
    QProcessEnvironment m_environment;
    ServiceNotifier m_notifier;
    HomePaths m_paths;
    ServerFiles m_files;
    Settings m_settings;
    Settings m_storedSettings;
    TokenStore m_tokens;
    TerminationWatcher m_termination;
    std::optional<HomeKeeper> m_home;
    ServiceState m_phase = ServiceState::Starting;
    std::optional<DiskQueue> m_recordQueue;
};

} // namespace mimamori
