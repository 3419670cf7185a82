#include "platform/instancelock.h"
#include "platform/processes_windows.h"

// The lock is that a mutex of this name exists; nobody ever owns it. Windows does not tell whose it is, so
// the holder keeps a second one, whose name ends in its pid.

namespace mimamori {
namespace {

struct Mutexes : QObject
{
    win::Handle lock;
    win::Handle nameplate;
};

QString lockObject(const QByteArray &name)
{
    return "Global\\"_L1 + QLatin1StringView(name);
}

QString nameplateObject(const QByteArray &name, qint64 pid)
{
    return lockObject(name) + u'.' + QString::number(pid);
}

win::Handle createMutex(const QString &object)
{
    ::SetLastError(ERROR_SUCCESS);
    return win::own(::CreateMutexW(nullptr, FALSE, win::wide(object)));
}

} // namespace

Result<InstanceLock::Claim> InstanceLock::claim(const QByteArray &name)
{
    auto mutexes = std::make_unique<Mutexes>();
    const QString object = lockObject(name);
    mutexes->lock = createMutex(object);
    // Access is denied to another user's.
    const DWORD cause = ::GetLastError();
    if (cause == ERROR_ALREADY_EXISTS || cause == ERROR_ACCESS_DENIED)
        return Claim();
    if (!mutexes->lock) {
        return Error{
            ErrorCode::Failed,
            tr("Cannot take the instance lock: %1. Check that this program may create global objects.")
                .arg(win::errorText(cause))};
    }
    mutexes->nameplate = createMutex(nameplateObject(name, QCoreApplication::applicationPid()));
    return Claim(std::move(mutexes));
}

std::optional<qint64> InstanceLock::holderOf(const QByteArray &name)
{
    for (const QList<qint64> pids = win::runningPrograms().keys(); const qint64 pid : pids) {
        const QString object = nameplateObject(name, pid);
        if (win::own(::OpenMutexW(SYNCHRONIZE, FALSE, win::wide(object)))
            || ::GetLastError() == ERROR_ACCESS_DENIED)
            return pid;
    }
    return std::nullopt;
}

} // namespace mimamori
