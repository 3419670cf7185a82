#pragma once

#include "control/servicemanager.h"
#include "control/systemd/systemdbus.h"

#include <QTimer>

namespace mimamori {

/// The back end for one user or system unit.
class SystemdService : public ServiceManager
{
    Q_OBJECT

public:
    SystemdService(UnitScope scope, QString unit, const QProcessEnvironment &environment);

    void readStatus(const StatusCallback &done) override;
    void start(const Callback<> &done) override;
    void stop(const Callback<> &done) override { request(u"StopUnit"_s, done); }
    void restart(const Callback<> &done) { request(u"RestartUnit"_s, done); }
    void setWatching(bool isWatching) override;
    [[nodiscard]] bool isRetrying() const override { return m_isRetrying; }

private:
    void request(const QString &method, const Callback<> &done);
    [[nodiscard]] Cause recordedCause() const;
    void lookForChange();
    void announce(const ServiceStatus &status);

    UnitScope m_scope;
    QString m_unit;
    QString m_brainRecord;
    SystemdBus m_bus;
    bool m_isRetrying = false;
    bool m_isWatching = false;
    bool m_isLooking = false;
    bool m_mustLookAgain = false;
    /// Nothing announces that the bus has gone, that it is back, or that the manager hangs.
    QTimer m_nextLook;
    ServiceStatus m_announced;
};

} // namespace mimamori
