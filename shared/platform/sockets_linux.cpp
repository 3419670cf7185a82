#include "platform/sockets.h"

#include "platform/files.h"

#include <QDirIterator>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>

namespace mimamori {
namespace {

/// As they appear in /proc/PID/fd: "socket:[1234]".
QStringList listeningSockets(quint16 port)
{
    constexpr int localAddress = 1;
    constexpr int state = 3;
    constexpr int inode = 9;
    QStringList names;
    for (const QString &path : {u"/proc/net/tcp"_s, u"/proc/net/tcp6"_s}) {
        const auto table = Files::readText(path, Files::largestFile);
        for (const QString &row : table ? table->value_or(QString()).split(u'\n') : QStringList()) {
            const QStringList columns = row.split(u' ', Qt::SkipEmptyParts);
            const bool isListening = columns.value(state) == "0A"_L1;
            if (isListening && columns.value(localAddress).section(u':', 1).toUShort(nullptr, 16) == port)
                names.append(u"socket:[%1]"_s.arg(columns.value(inode)));
        }
    }
    return names;
}

} // namespace

void shutDownSending(qintptr socketDescriptor)
{
    ::shutdown(static_cast<int>(socketDescriptor), SHUT_WR);
}

bool hasPeerClosed(qintptr socketDescriptor)
{
    pollfd watched{.fd = static_cast<int>(socketDescriptor), .events = POLLRDHUP};
    return ::poll(&watched, 1, 0) > 0;
}

void limitPeerSilence(qintptr socketDescriptor, std::chrono::seconds limit)
{
    const auto set = [socketDescriptor](int level, int option, int value) {
        ::setsockopt(static_cast<int>(socketDescriptor), level, option, &value, sizeof value);
    };
    const int seconds = static_cast<int>(limit.count());
    set(IPPROTO_TCP, TCP_USER_TIMEOUT, seconds * 1000);
    set(IPPROTO_TCP, TCP_KEEPIDLE, std::max(seconds * 3 / 5, 1));
    set(IPPROTO_TCP, TCP_KEEPINTVL, std::max(seconds / 15, 1));
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
}

int reserveDescriptors(int wanted)
{
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::clamp(static_cast<rlim_t>(wanted), limit.rlim_cur, limit.rlim_max),
                        limit.rlim_max};
    if (::setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;
    return static_cast<int>(std::min(limit.rlim_cur, static_cast<rlim_t>(wanted)));
}

std::optional<qint64> listenerOn(quint16 port)
{
    const QStringList sockets = listeningSockets(port);
    for (QDirIterator processes(u"/proc"_s, {u"[1-9]*"_s}, QDir::Dirs); processes.hasNext();) {
        const QFileInfo process = processes.nextFileInfo();
        for (QDirIterator files(process.filePath() + "/fd"_L1, QDir::Files | QDir::System);
             files.hasNext();) {
            if (sockets.contains(files.nextFileInfo().symLinkTarget().section(u'/', -1)))
                return process.fileName().toLongLong();
        }
    }
    return std::nullopt;
}

} // namespace mimamori
