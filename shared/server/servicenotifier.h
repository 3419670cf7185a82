#pragma once

#include "protocol/overview.h"

#include <QProcessEnvironment>
#include <QTimer>

namespace mimamori {

/// The flag by which a Windows service's command line says that it is one.
inline constexpr QLatin1StringView serviceOption = "service"_L1;

/// Tells the service manager that started this process how it is doing. Without one, it does nothing.
class ServiceNotifier
{
public:
    /// Takes the manager's variables out of this environment and the process's own, so that no child can
    /// speak for the service. Call before any thread is started.
    explicit ServiceNotifier(QProcessEnvironment &environment);
    ~ServiceNotifier();
    Q_DISABLE_COPY_MOVE(ServiceNotifier)

    /// From Running on, the manager's watchdog is fed for as long as the event loop turns.
    void announce(ServiceState phase);
    /// Before a failing exit.
    void reportFailure(const QString &cause) const;
    /// What systemd is told of a cause.
    [[nodiscard]] static QString statusText(const QString &cause);
    /// For a manager that does not read the process's own.
    void setExitCode(int exitCode) { m_exitCode = exitCode; }

private:
    void send(const QByteArray &message) const;

    QByteArray m_address;
    QTimer m_watchdog;
    int m_exitCode = ExitDone;
};

} // namespace mimamori
