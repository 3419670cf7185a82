#pragma once

#include "protocol/overview.h"

#include <QProcessEnvironment>
#include <QTimer>

namespace mimamori {

/// Tells the service manager that started this process how it is doing. Without one, it does nothing.
class ServiceNotifier
{
public:
    /// Takes the manager's variables out of this environment and the process's own, so that no child can
    /// speak for the service. Call before any thread is started.
    explicit ServiceNotifier(QProcessEnvironment &environment);

    /// From Running on, the manager's watchdog is fed for as long as the event loop turns.
    void announce(ServiceState phase);
    /// Before a failing exit.
    void reportFailure(const QString &cause) const;

private:
    void send(const QByteArray &message) const;

    QByteArray m_address;
    QTimer m_watchdog;
};

} // namespace mimamori
