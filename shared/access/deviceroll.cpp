#include "access/deviceroll.h"

#include "access/tokenstore.h"
#include "protocol/causes/devices.h"
#include "protocol/identity.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace mimamori {
namespace {

/// A clock that is set back must not hold the door open.
bool isWithinOpening(std::optional<Timestamp> end, Timestamp now)
{
    return end && now < *end && *end - now <= DeviceRoll::openingTime + 1min;
}

} // namespace

bool DeviceRoll::Device::isWaiting(Timestamp now) const
{
    return !isAllowed() && (!expiresAt || isWithinOpening(expiresAt, now));
}

QByteArray DeviceRoll::digestOf(QByteArrayView token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256);
}

DeviceList DeviceRoll::list(Timestamp now) const
{
    DeviceList all{.openUntil = isWithinOpening(openUntil, now) ? openUntil : std::nullopt,
                   .generatedAt = now};
    for (const Device &device : devices) {
        const QList<Role> roles = device.digests.keys();
        if (device.isAllowed()) {
            all.devices.append(
                {device.id, device.name, roles, device.pairedAt.value_or(now), device.lastUsedAt});
        } else if (device.isWaiting(now)) {
            const QString shownCode = roles.contains(Role::Admin) ? QString() : device.code;
            all.waiting.append({device.id, device.name, device.address, shownCode, roles, device.expiresAt});
        }
    }
    return all;
}

Result<DeviceRoll::Device> DeviceRoll::find(const QString &id, Timestamp now) const
{
    const auto device = std::ranges::find(devices, id, &Device::id);
    if (device != devices.end() && (device->isAllowed() || device->isWaiting(now)))
        return *device;
    return Error::of(ErrorCode::UnknownDevice, causes::noSuchDevice());
}

Result<DeviceRoll::Device> DeviceRoll::findWaiting(const QString &code, Timestamp now) const
{
    const auto device = std::ranges::find(devices, code, &Device::code);
    if (device != devices.end() && device->isWaiting(now))
        return *device;
    return Error::of(ErrorCode::UnknownDevice, causes::noDeviceWithCode());
}

Result<> DeviceRoll::checkRoom(Timestamp now) const
{
    if (!isWithinOpening(openUntil, now))
        return Error::of(ErrorCode::PairingClosed, causes::pairingClosed());
    const auto hasAsked = [now](const Device &device) { return device.expiresAt && device.isWaiting(now); };
    if (std::ranges::count_if(devices, hasAsked) >= mostWaiting)
        return Error::of(ErrorCode::TooManyWaiting, causes::tooManyWaiting(mostWaiting));
    return {};
}

Result<JoinTicket> DeviceRoll::join(const JoinRequest &request, const QString &address, Timestamp now)
{
    if (const auto room = checkRoom(now); !room)
        return room.error();
    JoinTicket ticket{toString(QUuid::createUuid()), unusedCode(), {}, now + openingTime};
    Device device{ticket.deviceId, request.name, address, {}, ticket.code, ticket.expiresAt};
    for (const Role role : request.roles) {
        const QByteArray token = deviceTokenPrefix + TokenStore::generate().trimmed();
        ticket.tokens.insert(role, token);
        device.digests.insert(role, digestOf(token));
    }
    devices.append(device);
    return ticket;
}

Result<> DeviceRoll::allow(const QString &id, const QList<Role> &roles, Timestamp now)
{
    const auto device = std::ranges::find(devices, id, &Device::id);
    if (device == devices.end() || !device->isWaiting(now))
        return Error::of(ErrorCode::UnknownDevice, causes::noDeviceWithCode());
    if (!std::ranges::all_of(roles, [&](Role role) { return device->digests.contains(role); }))
        return refuseField(u"roles"_s, causes::expectAskedRoles());
    for (const Role role : allValues<Role>()) {
        if (!roles.isEmpty() && !roles.contains(role))
            device->digests.remove(role);
    }
    device->code.clear();
    device->expiresAt.reset();
    device->pairedAt = now;
    return {};
}

void DeviceRoll::revoke(const QString &id)
{
    devices.removeIf([&](const Device &device) { return device.id == id; });
}

void DeviceRoll::noteUses(const QHash<QString, Timestamp> &usesById)
{
    for (Device &device : devices) {
        if (usesById.contains(device.id))
            device.lastUsedAt = usesById.value(device.id);
    }
}

void DeviceRoll::distrustAll()
{
    openUntil.reset();
    devices.removeIf([](const Device &device) { return device.expiresAt.has_value(); });
    for (Device &device : devices)
        device.code = unusedCode();
}

void DeviceRoll::forgetExpired(Timestamp now)
{
    devices.removeIf([now](const Device &device) { return !device.isAllowed() && !device.isWaiting(now); });
}

QString DeviceRoll::unusedCode() const
{
    for (;;) {
        QString code = u"%1"_s.arg(QRandomGenerator::system()->bounded(1'000'000), 6, 10, QChar(u'0'));
        if (std::ranges::count(devices, code, &Device::code) == 0)
            return code;
    }
}

} // namespace mimamori
