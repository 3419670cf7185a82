#include "storage/registryformat.h"

#include "platform/files.h"
#include "protocol/causes/files.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

#include <QDir>

#include <map>

namespace mimamori {
namespace {

constexpr int formatVersion = 1;

} // namespace

Result<Registrations> readRegistryFile(const QString &path)
{
    const auto bytes = Files::read(path);
    if (!bytes)
        return bytes.error();
    if (!*bytes)
        return Error::of(ErrorCode::NotFound, causes::fileMissing(QDir::toNativeSeparators(path)));
    const auto object = StoredFormat::parse(**bytes, formatVersion, path);
    if (!object)
        return object.error();
    if (!(*object)["targets"_L1].isArray())
        return StoredFormat::damageError(path, causes::noTargetList());

    std::map<TargetKey, Registration> byKey;
    for (const QJsonArray targets = (*object)["targets"_L1].toArray(); const auto &target : targets) {
        const auto key = parseTargetKey(target.toObject());
        if (!key)
            return StoredFormat::damageError(path, key.error().why());
        byKey.try_emplace(*key, Registration{*key, target["host_name"_L1].toString(),
                                             readTimestamp(target["registered_at"_L1])});
    }
    Registrations registrations;
    for (const auto &[key, registration] : byKey)
        registrations.append(registration);
    return registrations;
}

QByteArray serializeRegistry(const Registrations &registrations)
{
    QJsonArray targets;
    for (const Registration &registration : registrations) {
        QJsonObject target = toJson(registration.key);
        target.insert("host_name"_L1, stringOrNull(registration.hostName));
        target.insert("registered_at"_L1,
                      registration.registeredAt ? toRfc3339(*registration.registeredAt) : QJsonValue());
        targets.append(target);
    }
    return StoredFormat::serialize({{u"targets"_s, targets}}, formatVersion);
}

} // namespace mimamori
