#include "server/servicerecord.h"

#include "platform/filelock.h"
#include "platform/files.h"
#include "protocol/address.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

namespace mimamori {
namespace {

constexpr int formatVersion = 1;

} // namespace

ServerFiles::ServerFiles(ServerKind server, const HomePaths &paths)
    : program("mimamori-"_L1 + wireName(server))
    , lock(paths.stateFolder + u'/' + wireName(server) + ".lock"_L1)
    , record(paths.stateFolder + u'/' + wireName(server) + ".state"_L1)
    , log(paths.logs() + u'/' + wireName(server) + ".log"_L1)
    , stopRequest(paths.stateFolder + u'/' + wireName(server) + ".stop"_L1)
{ }

Result<std::optional<ServiceRecord>> ServiceRecord::read(const QString &path)
{
    const auto bytes = Files::read(path);
    if (!bytes)
        return bytes.error();
    if (!*bytes)
        return std::optional<ServiceRecord>();
    const auto object = StoredFormat::parse(**bytes, formatVersion, path);
    if (!object)
        return object.error();
    return std::optional(ServiceRecord{readEnum((*object)["phase"_L1], ServiceState::Failed),
                                       (*object)["pid"_L1].toInteger(), readInt((*object)["exit_code"_L1]),
                                       Cause::fromJson((*object)["why"_L1], (*object)["cause"_L1].toString()),
                                       Settings::parseListenAddress((*object)["listen"_L1].toString())});
}

Result<> ServiceRecord::write(const QString &path) const
{
    if (const auto former = read(path); !former && former.error().code == ErrorCode::NewerFormat)
        return former.error();
    const QJsonObject object{{u"phase"_s, wireName(phase)},
                             {u"pid"_s, pid},
                             {u"exit_code"_s, exitCode ? QJsonValue(*exitCode) : QJsonValue()},
                             {u"cause"_s, stringOrNull(cause.english())},
                             {u"why"_s, cause.toJson()},
                             {u"listen"_s, listen ? QJsonValue(listen->authority()) : QJsonValue()}};
    // Only an end is worth a sync: after a power cut any other phase, or none, reads as the same failure.
    const bool isEnd = phase == ServiceState::Stopped || phase == ServiceState::Failed;
    return Files::replace(path, StoredFormat::serialize(object, formatVersion),
                          isEnd ? Files::Sync::ToDisk : Files::Sync::No);
}

std::optional<QUrl> ServiceRecord::listenOf(ServerKind server, const HomePaths &paths)
{
    const ServerFiles files(server, paths);
    const auto holder = FileLock::holder(files.lock);
    const auto record = holder && *holder ? read(files.record) : std::optional<ServiceRecord>();
    return record && *record ? (*record)->listen : std::nullopt;
}

QUrl findBrain(const Settings &settings, const HomePaths &paths)
{
    const auto listen =
        settings.clientBrainUrl ? std::nullopt : ServiceRecord::listenOf(ServerKind::Brain, paths);
    return listen ? reachableUrl(*listen) : settings.brainUrl();
}

} // namespace mimamori
