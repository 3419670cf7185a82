#include "platform/filelock.h"

#include "protocol/causes/files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace mimamori {

Result<> waitForLock(QFile &file, Duration patience)
{
    for (const QDeadlineTimer deadline(patience); !tryLockOpenFile(file); QThread::msleep(5)) {
        if (deadline.hasExpired())
            return Error::of(ErrorCode::StorageFailed,
                             causes::fileLocked(QDir::toNativeSeparators(file.fileName())));
    }
    return {};
}

} // namespace mimamori
