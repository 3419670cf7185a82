#include "registry/warningsformat.h"

#include "protocol/causes/files.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

namespace mimamori {
namespace {

constexpr int formatVersion = 1;

} // namespace

Result<QList<Warning>> parseWarnings(const QByteArray &content, const QString &path)
{
    const auto object = StoredFormat::parse(content, formatVersion, path);
    if (!object)
        return object.error();
    const QJsonValue list = (*object)["warnings"_L1];
    const QList<Warning> warnings = readList(list, warningFromJson);
    if (!list.isArray() || std::ranges::any_of(warnings, &QString::isEmpty, &Warning::id))
        return StoredFormat::damageError(path, causes::noWarningList());
    return warnings;
}

QByteArray serializeWarnings(const QList<Warning> &warnings)
{
    QJsonArray list;
    for (const Warning &warning : warnings)
        list.append(toJson(warning));
    return StoredFormat::serialize({{u"warnings"_s, list}}, formatVersion);
}

} // namespace mimamori
