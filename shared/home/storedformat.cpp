#include "home/storedformat.h"

#include "platform/files.h"
#include "protocol/json.h"
#include "protocol/text.h"

#include <QDir>
#include <QJsonDocument>

namespace mimamori {

Result<QJsonObject> StoredFormat::parse(const QByteArray &bytes, int knownVersion, const QString &path)
{
    if (bytes.count('\0') == bytes.size())
        return damageError(path, tr("It is empty or holds only zero bytes."));
    const auto text = decodeText(bytes);
    const auto object = parseJsonObject(text ? text->toUtf8() : bytes);
    if (!object)
        return damageError(path, object.error().message);
    const qint64 version = (*object)["version"_L1].toInteger();
    if (version > knownVersion)
        return newerError(path, version);
    if (!object->contains("version"_L1))
        return damageError(path, tr("It states no format version."));
    if (version < 1)
        return damageError(path, tr("Its \"version\" must be a whole number from 1, without quotes."));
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
    return {ErrorCode::NewerFormat,
            tr("%1 is in format version %2, which is newer than this release knows. It was left untouched; "
               "update Mimamori to use it.")
                .arg(QDir::toNativeSeparators(path), QString::number(version))};
}

Error StoredFormat::damageError(const QString &path, const QString &reason)
{
    return {ErrorCode::InvalidJson, tr("%1 is damaged. %2").arg(QDir::toNativeSeparators(path), reason)};
}

} // namespace mimamori
