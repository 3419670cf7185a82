#pragma once

#include "protocol/causes/requests.h"
#include "protocol/identity.h"

// What parseTargetKey() and parseProcessId() do, for a QJsonObject or a FlatJsonObject.

namespace mimamori {

template <typename Object>
[[nodiscard]] Result<TargetKey> readTargetKey(const Object &object, const QString &fieldPrefix = {})
{
    const auto target = object["target_id"_L1];
    TargetKey key{object["host_id"_L1].toString(), object["ui_kind"_L1].toString(),
                  target.isUndefined() || target.isNull() ? QString(defaultTargetId) : target.toString()};
    // Qt's parser drops a leading BOM unless it is escaped, so a key with one would not survive being stored.
    for (QString *part : {&key.hostId, &key.uiKind, &key.targetId}) {
        while (part->startsWith(QChar::ByteOrderMark))
            part->remove(0, 1);
    }
    const auto refuse = [&](QLatin1StringView field) {
        return refuseField(fieldPrefix + field, causes::expectKeyPart());
    };
    if (!isValidKeyPart(key.hostId))
        return refuse("host_id"_L1);
    if (!isValidKeyPart(key.uiKind))
        return refuse("ui_kind"_L1);
    if (!isValidKeyPart(key.targetId))
        return refuse("target_id"_L1);
    return key;
}

template <typename Object>
[[nodiscard]] Result<QUuid> readProcessId(const Object &object)
{
    if (const auto id = parseUuid(object["process_instance_id"_L1].toString()))
        return *id;
    return invalidField(u"process_instance_id"_s, u"a UUID, such as 1b4e28ba-2fa1-41d2-883f-0016d3cca427"_s);
}

} // namespace mimamori
