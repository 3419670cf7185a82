#include "server/servicenotifier.h"

#include "protocol/text.h"

#include <QFile>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace mimamori {
namespace {

// systemd ignores a message of over 4096 bytes.
constexpr qsizetype maxCauseLength = 1000;
constexpr int feedsPerWatchdogPeriod = 4;

QString takeVariable(QProcessEnvironment &environment, const char *name)
{
    QString value = environment.value(QLatin1StringView(name));
    environment.remove(QLatin1StringView(name));
    qunsetenv(name);
    return value;
}

} // namespace

ServiceNotifier::ServiceNotifier(QProcessEnvironment &environment)
    : m_address(QFile::encodeName(takeVariable(environment, "NOTIFY_SOCKET")))
{
    if (m_address.startsWith('@'))
        m_address[0] = '\0';
    const std::chrono::microseconds period(takeVariable(environment, "WATCHDOG_USEC").toLongLong());
    const qint64 watchedPid = takeVariable(environment, "WATCHDOG_PID").toLongLong();
    if (watchedPid == 0 || watchedPid == ::getpid())
        m_watchdog.setInterval(std::chrono::ceil<std::chrono::milliseconds>(period / feedsPerWatchdogPeriod));
    QObject::connect(&m_watchdog, &QTimer::timeout, &m_watchdog, [this] { send("WATCHDOG=1"); });
}

ServiceNotifier::~ServiceNotifier() = default;

void ServiceNotifier::announce(ServiceState phase)
{
    if (phase == ServiceState::Stopping)
        send("STOPPING=1");
    if (phase != ServiceState::Running)
        return;
    send("READY=1");
    if (m_watchdog.interval() > 0)
        m_watchdog.start();
}

void ServiceNotifier::reportFailure(const QString &cause) const
{
    send("STATUS=" + statusText(cause).toUtf8());
}

QString ServiceNotifier::statusText(const QString &cause)
{
    return escapeControls(cause.simplified()).left(maxCauseLength);
}

void ServiceNotifier::send(const QByteArray &message) const
{
    sockaddr_un address{.sun_family = AF_UNIX};
    if (m_address.isEmpty() || m_address.size() >= std::ssize(address.sun_path))
        return;
    std::ranges::copy(m_address, std::begin(address.sun_path));
    const auto length = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + m_address.size());

    // A manager that hangs must not hold up the server.
    const int descriptor = ::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    ::sendto(descriptor, message.constData(), message.size(), MSG_NOSIGNAL,
             reinterpret_cast<const sockaddr *>(&address), length);
    ::close(descriptor);
}

} // namespace mimamori
