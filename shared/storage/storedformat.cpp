#include "storage/storedformat.h"

#include "platform/files.h"
#include "protocol/causes/files.h"
#include "protocol/json.h"
#include "protocol/text.h"

#include <QDir>
#include <QJsonDocument>

namespace mimamori {

Result<QJsonObject> StoredFormat::parse(const QByteArray &bytes, int knownVersion, const QString &path)
{
    if (bytes.count('\0') == bytes.size())
        return damageError(path, causes::fileEmpty());
    const auto text = decodeText(bytes);
    const auto object = parseJsonObject(text ? text->toUtf8() : bytes);
    if (!object)
        return damageError(path, object.error().why());
    const qint64 version = (*object)["version"_L1].toInteger();
    if (version > knownVersion)
        return newerError(path, version);
    if (!object->contains("version"_L1))
        return damageError(path, causes::noFormatVersion());
    if (version < 1)
        return damageError(path, causes::badFormatVersion());
    return object;
}

QByteArray StoredFormat::serialize(QJsonObject object, int version)
{
    object.insert("version"_L1, version);
    return QJsonDocument(object).toJson();
}

QString StoredFormat::quarantinePath(const QString &path, Timestamp now)
{
    return Files::unusedPath(path + ".corrupt-"_L1 + toCompactString(now));
}

Error StoredFormat::newerError(const QString &path, qint64 version)
{
    return Error::of(ErrorCode::NewerFormat, causes::newerFormat(QDir::toNativeSeparators(path), version));
}

Error StoredFormat::damageError(const QString &path, const Cause &reason)
{
    return Error::of(ErrorCode::InvalidJson, causes::fileDamaged(QDir::toNativeSeparators(path), reason));
}

} // namespace mimamori
