#include "access/devices.h"

#include "protocol/causes/devices.h"

#include <QFileInfo>

namespace mimamori {
namespace {

constexpr Duration precisionOfUses = 10min;
constexpr Duration delayOfHeartbeatUses = 1h;

std::pair<QDateTime, qint64> stampOf(const QString &path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

} // namespace

Devices::Devices(const HomePaths &paths, Clock clock, QObject *parent)
    : QObject(parent)
    , m_home(paths.stateFolder)
    , m_file(paths.devices())
    , m_clock(std::move(clock))
{
    m_poll.setInterval(3s);
    m_poll.callOnTimeout(this, &Devices::catchUp);
    m_usesDue.setSingleShot(true);
    m_usesDue.callOnTimeout(this, &Devices::storeUses);
    reload();
}

Result<DeviceRoll> Devices::roll()
{
    reload();
    if (m_roll)
        return m_roll;
    const Error &error = m_roll.error();
    const bool isDamaged = error.code == ErrorCode::InvalidJson;
    return Error::of(ErrorCode::StorageFailed,
                     error.why().followedBy(isDamaged ? causes::devicesUnusable() : Cause()));
}

std::optional<Actor> Devices::identify(QByteArrayView token)
{
    // The watcher may report later than the request that follows another program's change.
    if (const Instant instant = m_clock().monotonic; std::exchange(m_lastLook, instant) != instant)
        catchUp();
    const auto actor = m_actorsByDigest.constFind(DeviceRoll::digestOf(token));
    return actor == m_actorsByDigest.cend() ? std::nullopt : std::optional(*actor);
}

std::optional<QString> Devices::codeOf(QByteArrayView token) const
{
    const QByteArray digest = DeviceRoll::digestOf(token);
    for (const DeviceRoll roll = m_roll ? *m_roll : DeviceRoll();
         const DeviceRoll::Device &device : roll.devices) {
        if (!device.isAllowed() && device.isWaiting(now()) && std::ranges::count(device.digests, digest) > 0)
            return device.code;
    }
    return std::nullopt;
}

void Devices::noteUse(const QString &deviceId, Use use)
{
    const Timestamp time = now();
    if (std::chrono::abs(time - m_storedUses.value(deviceId)) < precisionOfUses)
        return;
    m_newUses.insert(deviceId, time);
    if (use == Use::Request)
        storeUses();
    else if (!m_usesDue.isActive())
        m_usesDue.start(delayOfHeartbeatUses);
}

// If it fails, the next use tries again, ten minutes on.
void Devices::storeUses()
{
    m_usesDue.stop();
    m_storedUses.insert(m_newUses);
    const auto note = [uses = std::exchange(m_newUses, {})](DeviceRoll &roll) {
        roll.noteUses(uses);
        return Result<>();
    };
    update(note, [](const Result<> &) { });
}

void Devices::join(const JoinRequest &request, const QString &address, const Callback<JoinTicket> &done)
{
    catchUp();
    // A stranger is told nothing of the file.
    if (const auto room = (m_roll ? *m_roll : DeviceRoll()).checkRoom(now()); !room)
        return done(room.error());
    if (m_joinsUnderWay >= DeviceRoll::mostWaiting)
        return done(Error::of(ErrorCode::TooManyWaiting, causes::tooManyWaiting(DeviceRoll::mostWaiting)));
    ++m_joinsUnderWay;
    const auto ticket = std::make_shared<Result<JoinTicket>>();
    const auto enter = [=, time = now()](DeviceRoll &roll) {
        *ticket = roll.join(request, address, time);
        return *ticket ? Result<>() : ticket->error();
    };
    update(enter, [this, ticket, done](const Result<> &stored) {
        --m_joinsUnderWay;
        if (stored || !*ticket)
            return done(*ticket);
        done(Error::of(ErrorCode::StorageFailed, causes::joinNotStored()));
    });
}

void Devices::update(const DeviceFile::Change &change, const Callback<> &done,
                     DeviceFile::IfDamaged ifDamaged)
{
    m_disk.post([=, file = m_file, time = now()] { return file.update(change, time, ifDamaged); },
                [this, done](const Result<> &stored) {
                    reload();
                    done(stored);
                });
}

void Devices::setWatching(bool isWatching)
{
    m_watcher.reset(isWatching ? new QFileSystemWatcher : nullptr);
    if (!isWatching)
        return m_poll.stop();
    connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, this, &Devices::reload);
    connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, &Devices::catchUp);
    m_poll.start();
    reload();
}

void Devices::catchUp()
{
    if (stampOf(m_file.path()) != m_stamp || (!m_roll && m_roll.error().code == ErrorCode::StorageFailed))
        reload();
}

// A watch ends when its file or folder is replaced.
void Devices::renewWatches()
{
    if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
        m_watcher->removePaths(watched);
    m_watcher->addPaths({m_home, m_file.path()});
}

void Devices::reload()
{
    // Like the shared tokens, the devices stay while their whole home is missing.
    if (!QFileInfo::exists(m_home))
        return;
    if (m_watcher)
        renewWatches();
    m_stamp = stampOf(m_file.path());
    if (const auto read = m_file.read(); std::exchange(m_roll, read) == read)
        return;

    const auto former = std::exchange(m_actorsByDigest, {});
    for (const DeviceRoll roll = m_roll ? *m_roll : DeviceRoll();
         const DeviceRoll::Device &device : roll.devices) {
        if (!device.isAllowed())
            continue;
        for (const auto &[role, digest] : device.digests.asKeyValueRange())
            m_actorsByDigest.insert(digest, {role, device.name, device.id});
        if (device.lastUsedAt > m_storedUses.value(device.id))
            m_storedUses.insert(device.id, *device.lastUsedAt);
    }
    QSet<QString> ended;
    for (const auto &[digest, actor] : former.asKeyValueRange()) {
        if (!m_actorsByDigest.contains(digest))
            ended.insert(actor.deviceId);
    }
    const auto announce = [this, ended] {
        for (const QString &id : ended)
            Q_EMIT revoked(id);
        Q_EMIT changed();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

} // namespace mimamori
