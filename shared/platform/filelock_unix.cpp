#include "platform/filelock.h"

#include "platform/fileaccess.h"
#include "platform/files.h"
#include "protocol/causes/files.h"

#include <QFileInfo>
#include <QMutex>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mimamori {
namespace {

// A record lock, because only that kind tells a probe who holds it.
struct flock wholeFile()
{
    struct flock range{};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    return range;
}

/// The files that this process has locked.
class OwnLocks
{
public:
    void add(QFile &file)
    {
        struct stat facts{};
        ::fstat(file.handle(), &facts);
        const Identity identity(facts.st_dev, facts.st_ino);
        const QMutexLocker guard(&m_mutex);
        m_files << identity;
        QObject::connect(&file, &QObject::destroyed, [this, identity] {
            const QMutexLocker guardLater(&m_mutex);
            m_files.removeOne(identity);
        });
    }

    [[nodiscard]] bool contains(const QString &path)
    {
        struct stat facts{};
        const bool exists = ::stat(QFile::encodeName(path).constData(), &facts) == 0;
        const QMutexLocker guard(&m_mutex);
        return exists && m_files.contains(Identity(facts.st_dev, facts.st_ino));
    }

private:
    using Identity = std::pair<dev_t, ino_t>;

    QMutex m_mutex;
    QList<Identity> m_files;
};

OwnLocks ownLocks;

} // namespace

Result<FileLock> FileLock::acquire(const QString &path)
{
    if (const auto folder = Files::makeFolder(QFileInfo(path).absolutePath()); !folder)
        return folder.error();
    FileLock lock;
    lock.m_file = std::make_unique<QFile>(path);
    if (!openPrivately(*lock.m_file, QIODevice::ReadWrite))
        return Files::writeError(path, lock.m_file->errorString());
    auto range = wholeFile();
    if (::fcntl(lock.m_file->handle(), F_SETLK, &range) == 0) {
        ownLocks.add(*lock.m_file);
        return lock;
    }
    if (errno == EACCES || errno == EAGAIN)
        return Error::of(ErrorCode::AlreadyRunning, causes::lockHeld(path));
    return Files::writeError(path, qt_error_string(errno));
}

Result<std::optional<qint64>> FileLock::holder(const QString &path)
{
    if (ownLocks.contains(path))
        return std::optional<qint64>(::getpid());
    QFile file(path);
    auto range = wholeFile();
    if (file.open(QIODevice::ReadOnly) && ::fcntl(file.handle(), F_GETLK, &range) == 0)
        return range.l_type == F_UNLCK ? std::nullopt : std::optional<qint64>(std::max(range.l_pid, 0));
    if (errno == ENOENT)
        return std::optional<qint64>();
    return Error::of(ErrorCode::Failed, causes::lockHolderUnknown(path, qt_error_string(errno)));
}

bool tryLockOpenFile(QFile &file)
{
    return ::flock(file.handle(), LOCK_EX | LOCK_NB) == 0;
}

} // namespace mimamori
