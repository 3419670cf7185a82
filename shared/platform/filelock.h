#pragma once

#include "platform/files.h"
#include "protocol/result.h"
#include "protocol/time.h"

#include <QFile>

#include <memory>
#include <optional>

namespace mimamori {

/// A place that one process holds until it lets go or dies. The kernel keeps the lock and children do not
/// inherit it; the file has no content, so one that is left behind blocks nobody.
///
/// The holder must not open the same file again, since closing it would end the lock. It may ask holder().
class FileLock
{
public:
    /// Fails with AlreadyRunning if another process has it.
    [[nodiscard]] static Result<FileLock> acquire(const QString &path);
    /// Asks the kernel, without taking the lock. The pid is 0 for a holder in another container.
    [[nodiscard]] static Result<std::optional<qint64>> holder(const QString &path);

    /// False once the file has been moved or removed, after which the lock keeps nobody out.
    [[nodiscard]] bool hasItsName() const { return Files::hasItsName(*m_file); }

private:
    std::unique_ptr<QFile> m_file;
};

/// Locks an open file against other threads and processes until it is closed. False if it is taken.
[[nodiscard]] bool tryLockOpenFile(QFile &file);
/// The same, blocking for so long at most. Fails with StorageFailed.
[[nodiscard]] Result<> waitForLock(QFile &file, Duration patience);

} // namespace mimamori
