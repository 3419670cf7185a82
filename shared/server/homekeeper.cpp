#include "server/homekeeper.h"

#include "protocol/causes/files.h"
#include "storage/logging.h"

#include <QDir>
#include <QLoggingCategory>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcHome, "mimamori.home", QtInfoMsg)

} // namespace

HomeKeeper::HomeKeeper(QString lockPath, FileLock lock)
    : m_lockPath(std::move(lockPath))
    , m_lock(std::move(lock))
{
    // The folder above, so that a "mimamori down" just after a swap finds the server.
    m_watcher.addPath(QFileInfo(QFileInfo(m_lockPath).absolutePath()).absolutePath());
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &HomeKeeper::look);
    connect(&m_poll, &QTimer::timeout, this, &HomeKeeper::look);
    m_poll.start(1s);
}

void HomeKeeper::look()
{
    if (const auto step = m_clockSteps.take(systemNow()))
        qCWarning(lcHome)
            << LogLine("clock_stepped").with("by_s", std::chrono::round<std::chrono::seconds>(*step).count());

    const Result<> kept = keepLock();
    const auto fault =
        kept ? std::nullopt : std::optional(Error::of(ErrorCode::StorageFailed, kept.error().why()));
    if (std::exchange(m_fault, fault) == fault)
        return;
    qCWarning(lcHome) << (fault ? LogLine("home_lost").with("cause", fault->message) : LogLine("home_back"));
    Q_EMIT faultChanged();
}

Result<> HomeKeeper::keepLock()
{
    const auto missingSince = std::exchange(m_lockMissingSince, std::nullopt);
    if (m_lock.hasItsName())
        return {};
    const QString home = QFileInfo(m_lockPath).absolutePath();
    if (!QFileInfo(home).isDir())
        return Error::of(ErrorCode::StorageFailed, causes::homeMissing(QDir::toNativeSeparators(home)));
    // The home may be in the middle of being removed, which a new file in it would thwart.
    if (!QFile::exists(m_lockPath)) {
        m_lockMissingSince = missingSince.value_or(systemNow().monotonic);
        if (systemNow().monotonic - *m_lockMissingSince < 500ms)
            return m_fault ? *m_fault : Result<>();
    }
    auto lock = FileLock::acquire(m_lockPath);
    if (!lock)
        return lock.error();
    m_lock = std::move(*lock);
    qCWarning(lcHome) << LogLine("home_replaced");
    Q_EMIT retaken();
    return {};
}

} // namespace mimamori
