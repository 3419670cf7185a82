#include "desktop/singleinstance.h"

#include "desktop/launch.h"
#include "platform/desktop.h"
#include "platform/files.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QThread>

namespace mimamori {

SingleInstance::SingleInstance(HomePaths paths)
    : m_paths(std::move(paths))
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *visitor = m_server.nextPendingConnection()) {
            connect(visitor, &QLocalSocket::disconnected, visitor, &QObject::deleteLater);
            visitor->write("raised\n");
            visitor->disconnectFromServer();
        }
        Q_EMIT raiseRequested();
    });
}

Result<> SingleInstance::claim()
{
    if (auto made = Files::makeFolder(m_paths.stateFolder); !made)
        return made;
    auto lock = FileLock::acquire(dashboardLockPath(m_paths));
    if (!lock)
        return lock.error();
    m_lock = std::move(*lock);
    // Whatever is there was left by a crash. Without the socket, a later launch merely cannot raise this one.
    QLocalServer::removeServer(socketName());
    m_server.listen(socketName());
    return {};
}

bool SingleInstance::raiseFirst() const
{
    yieldForeground();
    // The first may hold the lock and not listen yet.
    for (const QDeadlineTimer deadline(5s); !deadline.hasExpired(); QThread::msleep(50)) {
        QLocalSocket socket;
        socket.connectToServer(socketName());
        if (socket.waitForConnected(1000))
            return socket.waitForReadyRead(10'000);
    }
    return false;
}

// Not in the home itself, whose path may be too long for a socket.
QString SingleInstance::socketName() const
{
    const QByteArray home = QDir(m_paths.stateFolder).canonicalPath().toUtf8();
    return "mimamori-dashboard-"_L1
           + QString::fromLatin1(
               QCryptographicHash::hash(home, QCryptographicHash::Sha256).toHex().first(16));
}

} // namespace mimamori
