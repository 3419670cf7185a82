#include "access/devicefile.h"

#include "platform/fileaccess.h"
#include "platform/filelock.h"
#include "protocol/causes/files.h"
#include "protocol/identity.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

#include <QFileInfo>

namespace mimamori {
namespace {

constexpr int devicesVersion = 1;
constexpr qsizetype digestSize = 32;
constexpr qint64 largestDeviceFile = 4 * 1024 * 1024;

std::optional<DeviceRoll::Device> readDevice(const QJsonObject &object)
{
    DeviceRoll::Device device{.id = object["device_id"_L1].toString(),
                              .name = object["name"_L1].toString(),
                              .address = object["address"_L1].toString(),
                              .code = object["code"_L1].toString(),
                              .expiresAt = readTimestamp(object["expires_at"_L1]),
                              .pairedAt = readTimestamp(object["paired_at"_L1]),
                              .lastUsedAt = readTimestamp(object["last_used_at"_L1])};
    const QJsonObject digests = object["digests"_L1].toObject();
    for (const Role role : allValues<Role>()) {
        const QByteArray digest = QByteArray::fromHex(digests[wireName(role)].toString().toLatin1());
        if (digest.size() == digestSize)
            device.digests.insert(role, digest);
    }
    // Losing a field must never turn a device that waits into one that is allowed.
    const bool isSound = parseUuid(device.id) && isValidKeyPart(device.name) && !digests.isEmpty()
                         && device.digests.size() == digests.size()
                         && (device.isAllowed() ? device.pairedAt && object["code"_L1].isNull()
                                                : parseDeviceCode(device.code) == device.code);
    return isSound ? std::optional(device) : std::nullopt;
}

} // namespace

Result<DeviceRoll> DeviceFile::parse(const QByteArray &bytes, const QString &path)
{
    const auto object = StoredFormat::parse(bytes, devicesVersion, path);
    if (!object)
        return object.error();
    const QJsonValue list = (*object)["devices"_L1];
    const auto devices = readList(list, readDevice);
    if (!list.isArray() || devices.contains(std::nullopt))
        return StoredFormat::damageError(path, causes::notDevices());
    DeviceRoll roll{readTimestamp((*object)["open_until"_L1])};
    for (const auto &device : devices)
        roll.devices.append(*device);
    return roll;
}

QByteArray DeviceFile::serialize(const DeviceRoll &roll)
{
    QJsonArray devices;
    for (const DeviceRoll::Device &device : roll.devices) {
        QJsonObject digests;
        for (const auto &[role, digest] : device.digests.asKeyValueRange())
            digests.insert(wireName(role), QString::fromLatin1(digest.toHex()));
        devices.append(QJsonObject{{u"device_id"_s, device.id},
                                   {u"name"_s, device.name},
                                   {u"address"_s, device.address},
                                   {u"digests"_s, digests},
                                   {u"code"_s, stringOrNull(device.code)},
                                   {u"expires_at"_s, timeOrNull(device.expiresAt)},
                                   {u"paired_at"_s, timeOrNull(device.pairedAt)},
                                   {u"last_used_at"_s, timeOrNull(device.lastUsedAt)}});
    }
    return StoredFormat::serialize({{u"open_until"_s, timeOrNull(roll.openUntil)}, {u"devices"_s, devices}},
                                   devicesVersion);
}

Result<DeviceRoll> DeviceFile::read() const
{
    const auto bytes = Files::read(m_path, largestDeviceFile);
    if (!bytes)
        return Error::of(ErrorCode::StorageFailed, bytes.error().why());
    return *bytes ? parse(**bytes, m_path) : DeviceRoll();
}

Result<> DeviceFile::update(const Change &change, Timestamp now, IfDamaged ifDamaged) const
{
    // The file itself is replaced at each change, and so cannot carry the lock.
    QFile lock(QFileInfo(m_path).absolutePath() + "/devices.lock"_L1);
    if (!openPrivately(lock, QIODevice::ReadWrite))
        return Files::writeError(lock.fileName(), lock.errorString());
    if (auto locked = waitForLock(lock, 5s); !locked)
        return locked;

    const auto stored = read();
    const bool beginsAnew =
        !stored && stored.error().code == ErrorCode::InvalidJson && ifDamaged == IfDamaged::BeginAnew;
    if (!stored && !beginsAnew)
        return Error::of(ErrorCode::StorageFailed, stored.error().why());
    DeviceRoll roll = stored ? *stored : DeviceRoll();
    roll.forgetExpired(now);
    if (auto changed = change(roll); !changed || stored == roll)
        return changed;
    if (auto moved = beginsAnew ? Files::move(m_path, StoredFormat::quarantinePath(m_path, now)) : Result<>();
        !moved)
        return moved;
    return Files::replace(m_path, serialize(roll));
}

} // namespace mimamori
