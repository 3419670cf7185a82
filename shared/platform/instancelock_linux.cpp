#include "platform/instancelock.h"

#include <QSocketNotifier>

#include <cerrno>
#include <cstddef>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace mimamori {
namespace {

class AbstractSocket : public QObject
{
public:
    explicit AbstractSocket(const QByteArray &name)
        : m_length(static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + name.size()))
    {
        std::ranges::copy(name, m_address.sun_path + 1);
    }

    ~AbstractSocket() override
    {
        m_notifier.setEnabled(false);
        if (m_descriptor >= 0)
            ::close(m_descriptor);
    }

    /// Sets errno if it fails.
    bool listen()
    {
        if (m_descriptor < 0 || ::bind(m_descriptor, address(), m_length) != 0
            || ::listen(m_descriptor, SOMAXCONN) != 0)
            return false;
        // Whoever asks for the holder leaves a connection behind, and a full queue would end the answers.
        m_notifier.setSocket(m_descriptor);
        m_notifier.setEnabled(true);
        connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
            if (const int visitor = ::accept4(m_descriptor, nullptr, nullptr, SOCK_CLOEXEC); visitor >= 0)
                ::close(visitor);
            else if (errno != EAGAIN)
                m_notifier.setEnabled(false);
        });
        return true;
    }

    std::optional<qint64> listenerPid() const
    {
        ucred listener{};
        socklen_t size = sizeof listener;
        if (::connect(m_descriptor, address(), m_length) != 0
            || ::getsockopt(m_descriptor, SOL_SOCKET, SO_PEERCRED, &listener, &size) != 0
            || listener.pid == 0)
            return std::nullopt;
        return listener.pid;
    }

private:
    const sockaddr *address() const { return reinterpret_cast<const sockaddr *>(&m_address); }

    QSocketNotifier m_notifier{QSocketNotifier::Read};
    sockaddr_un m_address{.sun_family = AF_UNIX};
    socklen_t m_length;
    int m_descriptor = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
};

} // namespace

Result<InstanceLock::Claim> InstanceLock::claim(const QByteArray &name)
{
    auto socket = std::make_unique<AbstractSocket>(name);
    if (socket->listen())
        return Claim(std::move(socket));
    const int cause = errno;
    if (cause == EADDRINUSE)
        return Claim();
    return Error{ErrorCode::Failed,
                 tr("Cannot take the instance lock: %1. Check that this program may open Unix sockets.")
                     .arg(qt_error_string(cause))};
}

std::optional<qint64> InstanceLock::holderOf(const QByteArray &name)
{
    return AbstractSocket(name).listenerPid();
}

} // namespace mimamori
