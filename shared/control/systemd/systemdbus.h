#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

#include <QProcessEnvironment>
#include <QVariant>

class QDBusMessage;

namespace mimamori {

enum class UnitScope { User, System };

/// Calls to one systemd manager over D-Bus. Each is answered in time, whatever hangs, and connects anew if
/// the bus was lost. They fail with ServiceUnavailable.
class SystemdBus : public QObject
{
    Q_OBJECT

public:
    SystemdBus(UnitScope scope, const QProcessEnvironment &environment);
    ~SystemdBus() override;
    Q_DISABLE_COPY_MOVE(SystemdBus)

    void callManager(const QString &method, const QVariantList &arguments, const Callback<> &done);
    /// The properties of the unit and of its service. "Job" is the number of the pending job, or 0.
    void readUnit(const QString &unit, const Callback<QVariantMap> &done);
    /// Asks for unitChanged(). It lasts as long as the connection and the manager do, and may be repeated.
    void subscribe(const QString &unit);

Q_SIGNALS:
    /// Only a cue to read again: systemd also announces states that it merely passes through.
    void unitChanged();
    void connected();

private:
    void call(const QDBusMessage &message, Duration limit, const Callback<QVariantList> &done);
    void whenConnected(QObject *context, const Callback<> &done);
    [[nodiscard]] bool isConnected() const;
    [[nodiscard]] QString socketPath() const;
    [[nodiscard]] Error unreachable(const Cause &reason) const;
    [[nodiscard]] Error errorOf(const QDBusMessage &reply) const;

    UnitScope m_scope;
    QProcessEnvironment m_environment;
    QString m_connectionName;
};

} // namespace mimamori
