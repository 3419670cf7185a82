#include "control/systemd/systemdbus.h"

#include "protocol/causes/services.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QFileInfo>
#include <QLocalSocket>
#include <QRegularExpression>
#include <QTimer>
#include <QUrl>
#include <QUuid>

#include <unistd.h>

namespace mimamori {
namespace {

constexpr Duration readTimeout = 2s;
constexpr Duration requestTimeout = 20s;

constexpr QLatin1StringView managerService = "org.freedesktop.systemd1"_L1;
constexpr QLatin1StringView managerPath = "/org/freedesktop/systemd1"_L1;
constexpr QLatin1StringView managerInterface = "org.freedesktop.systemd1.Manager"_L1;
constexpr QLatin1StringView propertiesInterface = "org.freedesktop.DBus.Properties"_L1;

/// Reading from this path loads the unit, also one that systemd dropped when it stopped.
QString objectPathOf(const QString &unit)
{
    QByteArray label;
    for (const QByteArray name = unit.toUtf8(); const char byte : name) {
        const bool isLetter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
        const bool isDigit = byte >= '0' && byte <= '9';
        const QByteArray character(1, byte);
        label += isLetter || (isDigit && !label.isEmpty()) ? character : '_' + character.toHex();
    }
    return managerPath + "/unit/"_L1 + QString::fromLatin1(label);
}

QString pathInAddress(const QString &address)
{
    static const QRegularExpression path(u"^unix:path=([^,;]+)"_s);
    return QUrl::fromPercentEncoding(path.match(address).captured(1).toUtf8());
}

uint jobNumber(const QVariant &job)
{
    uint number = 0;
    if (job.canConvert<QDBusArgument>()) {
        const auto fields = job.value<QDBusArgument>();
        QDBusObjectPath path;
        fields.beginStructure();
        fields >> number >> path;
        fields.endStructure();
    }
    return number;
}

} // namespace

SystemdBus::SystemdBus(UnitScope scope, const QProcessEnvironment &environment)
    : m_scope(scope)
    , m_environment(environment)
{ }

SystemdBus::~SystemdBus()
{
    if (!m_connectionName.isEmpty())
        QDBusConnection::disconnectFromBus(m_connectionName);
}

void SystemdBus::callManager(const QString &method, const QVariantList &arguments, const Callback<> &done)
{
    auto message = QDBusMessage::createMethodCall(managerService, managerPath, managerInterface, method);
    message.setArguments(arguments);
    call(message, requestTimeout,
         [done](const Result<QVariantList> &reply) { done(reply ? Result<>() : reply.error()); });
}

void SystemdBus::readUnit(const QString &unit, const Callback<QVariantMap> &done)
{
    auto message =
        QDBusMessage::createMethodCall(managerService, objectPathOf(unit), propertiesInterface, u"GetAll"_s);
    message.setArguments({u""_s});
    call(message, readTimeout, [done](const Result<QVariantList> &reply) {
        if (!reply)
            return done(reply.error());
        auto properties = qdbus_cast<QVariantMap>(reply->value(0));
        properties.insert(u"Job"_s, jobNumber(properties.value(u"Job"_s)));
        done(properties);
    });
}

void SystemdBus::subscribe(const QString &unit)
{
    if (!isConnected())
        return;
    // Naming the sender would make Qt ask the bus for it, and block. Qt ignores a repeated connection.
    QDBusConnection bus(m_connectionName);
    bus.connect({}, objectPathOf(unit), propertiesInterface, u"PropertiesChanged"_s, this,
                SIGNAL(unitChanged()));
    bus.connect({}, managerPath, managerInterface, u"Reloading"_s, this, SIGNAL(unitChanged()));
    callManager(u"Subscribe"_s, {}, [this](const Result<> &subscribed) {
        if (subscribed)
            Q_EMIT unitChanged();
    });
}

void SystemdBus::call(const QDBusMessage &message, Duration limit, const Callback<QVariantList> &done)
{
    // It owns all that belongs to this call, and runs until the call is answered.
    auto *deadline = new QTimer(this);
    const auto finish = [deadline, done](const Result<QVariantList> &outcome) {
        if (!deadline->isActive())
            return;
        deadline->stop();
        deadline->deleteLater();
        done(outcome);
    };
    connect(deadline, &QTimer::timeout, this, [this, finish] { finish(unreachable(causes::busSilent())); });
    deadline->start(limit);

    whenConnected(deadline, [this, message, deadline, finish](const Result<> &connection) {
        if (!connection)
            return finish(connection.error());
        if (!deadline->isActive())
            return;
        const QDBusPendingCall pending = QDBusConnection(m_connectionName).asyncCall(message);
        const auto conclude = [this, pending, finish] {
            pending.isError() ? finish(errorOf(pending.reply())) : finish(pending.reply().arguments());
        };
        if (pending.isFinished())
            return conclude();
        connect(new QDBusPendingCallWatcher(pending, deadline), &QDBusPendingCallWatcher::finished, this,
                conclude);
    });
}

// Qt connects to a bus only by blocking, and without a limit. So the bus must first show that it answers.
void SystemdBus::whenConnected(QObject *context, const Callback<> &done)
{
    if (isConnected())
        return done({});
    const QString path = socketPath();
    auto *probe = new QLocalSocket(context);
    connect(probe, &QLocalSocket::connected, this, [probe] { probe->write('\0' + "AUTH\r\n"_ba); });
    connect(probe, &QLocalSocket::errorOccurred, this,
            [this, path, done] { done(unreachable(causes::busMissing(path))); });
    connect(probe, &QLocalSocket::readyRead, this, [this, probe, path, done] {
        probe->disconnect(this);
        if (isConnected())
            return done({});
        QDBusConnection::disconnectFromBus(std::exchange(m_connectionName, QUuid::createUuid().toString()));
        const QDBusConnection bus = QDBusConnection::connectToBus(
            "unix:path="_L1 + QString::fromLatin1(QUrl::toPercentEncoding(path, "/", "~")), m_connectionName);
        if (!bus.isConnected())
            return done(unreachable(bus.lastError().message()));
        Q_EMIT connected();
        done({});
    });
    probe->connectToServer(path);
}

bool SystemdBus::isConnected() const
{
    return !m_connectionName.isEmpty() && QDBusConnection(m_connectionName).isConnected();
}

QString SystemdBus::socketPath() const
{
    if (m_scope == UnitScope::System) {
        const QString named = pathInAddress(m_environment.value(u"DBUS_SYSTEM_BUS_ADDRESS"_s));
        return named.isEmpty() ? u"/run/dbus/system_bus_socket"_s : named;
    }
    // The session's bus comes second: it may be one of dbus-launch's, which has no manager.
    const QString usual =
        m_environment.value(u"XDG_RUNTIME_DIR"_s, u"/run/user/%1"_s.arg(::getuid())) + "/bus"_L1;
    const QString named = pathInAddress(m_environment.value(u"DBUS_SESSION_BUS_ADDRESS"_s));
    return named.isEmpty() || QFileInfo::exists(usual) ? usual : named;
}

Error SystemdBus::unreachable(const Cause &reason) const
{
    if (m_scope == UnitScope::System) {
        return Error::of(ErrorCode::ServiceUnavailable, causes::systemdUnreachable(reason));
    }
    return Error::of(ErrorCode::ServiceUnavailable, causes::userManagerUnreachable(reason, ::getuid()));
}

Error SystemdBus::errorOf(const QDBusMessage &reply) const
{
    const QString name = reply.errorName();
    if (name.endsWith(".AccessDenied"_L1) || name.endsWith(".InteractiveAuthorizationRequired"_L1)) {
        return Error::of(ErrorCode::ServiceUnavailable, causes::systemdForbids());
    }
    if (name.startsWith(managerService) || name.endsWith(".InvalidArgs"_L1))
        return Error::of(ErrorCode::ServiceUnavailable, causes::systemdRefuses(reply.errorMessage()));
    return unreachable(reply.errorMessage());
}

} // namespace mimamori
