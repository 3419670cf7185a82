#include "platform/api_windows.h"
#include "platform/fileaccess.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "protocol/causes/files.h"

#include <QDir>

#include <io.h>

// Windows does not tell who holds a lock. So the holder locks one byte, which is the place itself, writes its
// pid into the file, and then locks a second byte, which says that this pid counts. A probe touches only the
// second, and so never makes a start fail.

namespace mimamori {
namespace {

enum class Byte : DWORD { Place, Presence };

/// Far beyond any content, since a locked range can be neither read nor written by others.
OVERLAPPED positionOf(Byte byte)
{
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(byte);
    position.OffsetHigh = 0x4000'0000;
    return position;
}

bool lock(QFile &file, Byte byte, DWORD flags)
{
    OVERLAPPED position = positionOf(byte);
    return ::LockFileEx(reinterpret_cast<HANDLE>(::_get_osfhandle(file.handle())), flags, 0, 1, 0, &position);
}

} // namespace

Result<FileLock> FileLock::acquire(const QString &path)
{
    if (const auto folder = Files::makeFolder(QFileInfo(path).absolutePath()); !folder)
        return folder.error();
    FileLock held;
    held.m_file = std::make_unique<QFile>(path);
    QFile &file = *held.m_file;
    if (!openPrivately(file, QIODevice::ReadWrite | QIODevice::Unbuffered))
        return Files::writeError(path, file.errorString());
    if (!tryLockOpenFile(file)) {
        if (::GetLastError() != ERROR_LOCK_VIOLATION)
            return Files::writeError(path, win::errorText());
        return Error::of(ErrorCode::AlreadyRunning, causes::lockHeld(QDir::toNativeSeparators(path)));
    }
    if (!file.resize(0) || file.write(QByteArray::number(QCoreApplication::applicationPid())) < 0)
        return Files::writeError(path, file.errorString());
    if (!lock(file, Byte::Presence, LOCKFILE_EXCLUSIVE_LOCK))
        return Files::writeError(path, win::errorText());
    return held;
}

Result<std::optional<qint64>> FileLock::holder(const QString &path)
{
    const auto failure = [&](const QString &reason) {
        return Error::of(ErrorCode::Failed,
                         causes::lockHolderUnknown(QDir::toNativeSeparators(path), reason));
    };
    QFile file(path);
    if (!file.exists())
        return std::optional<qint64>();
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    if (lock(file, Byte::Presence, LOCKFILE_FAIL_IMMEDIATELY))
        return std::optional<qint64>();
    if (::GetLastError() != ERROR_LOCK_VIOLATION)
        return failure(win::errorText());
    return std::optional(file.readAll().toLongLong());
}

bool tryLockOpenFile(QFile &file)
{
    return lock(file, Byte::Place, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY);
}

} // namespace mimamori
