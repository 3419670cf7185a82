#pragma once

#include "platform/clock.h"
#include "platform/filelock.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mimamori {

/// Holds a server's lock on its home, and follows the ground that the server stands on: it takes the lock
/// anew in a home that was replaced, notices one that is missing, and logs steps of the clock.
class HomeKeeper : public QObject
{
    Q_OBJECT

public:
    HomeKeeper(QString lockPath, FileLock lock);

    /// Why the server has no home now. Its code is StorageFailed.
    [[nodiscard]] const std::optional<Error> &fault() const { return m_fault; }

Q_SIGNALS:
    void faultChanged();
    /// The lock is now held in another home, which knows nothing of this server yet.
    void retaken();

private:
    void look();
    [[nodiscard]] Result<> keepLock();

    QString m_lockPath;
    FileLock m_lock;
    std::optional<Error> m_fault;
    std::optional<Instant> m_lockMissingSince;
    ClockSteps m_clockSteps{systemNow()};
    QFileSystemWatcher m_watcher;
    QTimer m_poll;
};

} // namespace mimamori
