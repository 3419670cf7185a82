#include "service/loginui_windows.h"

#include "platform/files.h"
#include "storage/storedformat.h"

#include <QJsonArray>

namespace mimamori {
namespace {

constexpr int formatVersion = 1;

} // namespace

Result<std::optional<LoginUi>> LoginUi::read(const QString &path)
{
    const auto bytes = Files::read(path);
    if (!bytes)
        return bytes.error();
    if (!*bytes)
        return std::optional<LoginUi>();
    const auto object = StoredFormat::parse(**bytes, formatVersion, path);
    if (!object)
        return object.error();
    return std::optional(LoginUi{
        (*object)["arguments"_L1].toVariant().toStringList(), (*object)["working_folder"_L1].toString(),
        (*object)["variables"_L1].toVariant().toStringList(), (*object)["output_file"_L1].toString()});
}

Result<> LoginUi::write(const QString &path) const
{
    const QJsonObject object{{u"arguments"_s, QJsonArray::fromStringList(arguments)},
                             {u"working_folder"_s, workingFolder},
                             {u"variables"_s, QJsonArray::fromStringList(variables)},
                             {u"output_file"_s, outputFile}};
    return Files::replace(path, StoredFormat::serialize(object, formatVersion));
}

} // namespace mimamori
