#include "control/stoprequest.h"
#include "platform/files.h"
#include "storage/storedformat.h"

#include <QJsonObject>

namespace mimamori {
namespace {

constexpr int stopRequestVersion = 1;

} // namespace

std::optional<StopRequest> StopRequest::read(const QString &path)
{
    const auto bytes = Files::read(path);
    if (!bytes || !*bytes)
        return std::nullopt;
    const auto object = StoredFormat::parse(**bytes, stopRequestVersion, path);
    if (!object || !(*object)["deadline_s"_L1].isDouble())
        return std::nullopt;
    const auto instant = [&](QLatin1StringView field) {
        return Instant(fromSeconds((*object)[field].toDouble()));
    };
    return StopRequest{(*object)["pid"_L1].toInteger(), instant("asked_s"_L1), instant("deadline_s"_L1)};
}

Result<> StopRequest::write(const QString &path) const
{
    const QJsonObject object{{u"pid"_s, pid},
                             {u"asked_s"_s, toSeconds(askedAt.time_since_epoch())},
                             {u"deadline_s"_s, toSeconds(deadline.time_since_epoch())}};
    return Files::replace(path, StoredFormat::serialize(object, stopRequestVersion), Files::Sync::No);
}

} // namespace mimamori
