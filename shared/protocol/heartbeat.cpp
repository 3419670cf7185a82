#include "protocol/heartbeat.h"

#include "protocol/flatjson.h"
#include "protocol/identityfields.h"
#include "protocol/json.h"
#include "protocol/jsonwriter.h"

namespace mimamori {
namespace {

constexpr qsizetype maxLabelLength = 256;

constexpr auto readLabel = [](const auto &value) -> std::optional<QString> {
    QString label = value.toString();
    if (!value.isString() || label.size() > maxLabelLength || !label.isValidUtf16())
        return std::nullopt;
    return label;
};

constexpr auto readTime = [](const auto &value) { return parseRfc3339(value.toString()); };

constexpr auto readDuration = [](const auto &value) {
    return value.isDouble() ? std::optional(fromSeconds(value.toDouble())) : std::nullopt;
};

constexpr auto readFlag = [](const auto &value) {
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
};

template <typename Object>
Result<Duration> parsePositiveDuration(const Object &object, QLatin1StringView field)
{
    if (const double seconds = object[field].toDouble(); seconds > 0)
        return fromSeconds(seconds);
    return invalidField(field, u"a positive number of seconds"_s);
}

template <typename Object>
Result<Heartbeat> parseEnvelope(const Object &object)
{
    const qint64 version = object["protocol_version"_L1].toInteger();
    if (version < 1)
        return invalidField(u"protocol_version"_s, u"a positive integer"_s);
    auto key = readTargetKey(object);
    if (!key)
        return key.error();
    const auto processId = readProcessId(object);
    if (!processId)
        return processId.error();
    const auto interval = parsePositiveDuration(object, "heartbeat_interval_s"_L1);
    if (!interval)
        return interval.error();
    const auto expiry = parsePositiveDuration(object, "expiry_s"_L1);
    if (!expiry)
        return expiry.error();
    const auto policy = InstancePolicy::parse(object["instance_policy"_L1].toString());
    if (!policy)
        return invalidField(u"instance_policy"_s, u"multi, host:N or limit:N, where N is 1 or more"_s);
    return Heartbeat{version, std::move(*key), *processId, *interval, *expiry, *policy};
}

template <typename Object>
void readOptionalFields(const Object &object, Heartbeat &heartbeat)
{
    const auto read = [&](QLatin1StringView field, auto reader, auto &destination, bool understood = true) {
        const auto value = object[field];
        if (value.isUndefined() || value.isNull())
            return;
        if (auto content = reader(value); content && understood)
            destination = std::move(*content);
        else
            heartbeat.ignored.append(field);
    };
    read("started_at"_L1, readTime, heartbeat.labels.startedAt);
    read("commit"_L1, readLabel, heartbeat.labels.commit);
    read("version"_L1, readLabel, heartbeat.labels.version);
    read("host_name"_L1, readLabel, heartbeat.labels.hostName);

    // Another protocol version may mean something else by these, and unlike labels they would be acted on.
    const bool supported = isSupportedProtocol(heartbeat.protocolVersion);
    read("retention_s"_L1, readDuration, heartbeat.retention, supported);
    read("shutdown_wait_s"_L1, readDuration, heartbeat.shutdownWait, supported);
    read("hold_s"_L1, readDuration, heartbeat.hold, supported);
    read("shutdown_ack"_L1, readFlag, heartbeat.shutdownAck, supported);
}

template <typename Object>
Result<Heartbeat> readHeartbeat(const Object &object)
{
    auto heartbeat = parseEnvelope(object);
    if (heartbeat)
        readOptionalFields(object, *heartbeat);
    return heartbeat;
}

} // namespace

Result<Heartbeat> parseHeartbeat(const QByteArray &body)
{
    if (const auto flat = FlatJsonObject::scan(body))
        return readHeartbeat(*flat);
    const auto object = parseJsonObject(body);
    return object ? readHeartbeat(*object) : object.error();
}

QByteArray serialize(const Heartbeat &heartbeat)
{
    JsonWriter json;
    json.value([&] {
        json.field("protocol_version", heartbeat.protocolVersion);
        json.field("host_id", heartbeat.key.hostId);
        json.field("ui_kind", heartbeat.key.uiKind);
        json.field("target_id", heartbeat.key.targetId);
        json.field("process_instance_id", heartbeat.processId);
        json.field("heartbeat_interval_s", heartbeat.interval);
        json.field("expiry_s", heartbeat.expiry);
        json.field("instance_policy", heartbeat.policy.toString());
        json.field("started_at", heartbeat.labels.startedAt);
        json.field("commit", heartbeat.labels.commit);
        json.field("version", heartbeat.labels.version);
        json.field("host_name", heartbeat.labels.hostName);
        json.field("retention_s", heartbeat.retention);
        json.field("shutdown_wait_s", heartbeat.shutdownWait);
        json.field("hold_s", heartbeat.hold);
        json.field("shutdown_ack", heartbeat.shutdownAck);
    });
    return json.take();
}

Result<HeartbeatReply> parseHeartbeatReply(const QJsonObject &object)
{
    const auto state = fromWireName<BrainState>(object["brain_state"_L1].toString());
    const auto interval = parsePositiveDuration(object, "heartbeat_interval_s"_L1);
    if (!state || !interval)
        return Error{ErrorCode::BadReply, u"The answer is not a Brain's reply to a heartbeat."_s};
    return HeartbeatReply{
        .brainState = *state,
        .brainInstanceId = QUuid::fromString(object["brain_instance_id"_L1].toString()),
        .compatible = object["compatible"_L1].toBool(),
        .interval = *interval,
        .expiry = fromSeconds(object["expiry_s"_L1].toDouble()),
        .retention = fromSeconds(object["retention_s"_L1].toDouble()),
        .exitRequested = object["exit_requested"_L1].toBool(),
        .ignored = object["ignored"_L1].toVariant().toStringList(),
    };
}

QByteArray serialize(const HeartbeatReply &reply)
{
    static const QList<int> supportedVersions{oldestProtocolVersion, currentProtocolVersion};
    JsonWriter json;
    json.value([&] {
        json.field("brain_state", reply.brainState);
        json.field("brain_instance_id", reply.brainInstanceId);
        json.field("compatible", reply.compatible);
        json.field("supported_versions", supportedVersions);
        json.field("heartbeat_interval_s", reply.interval);
        json.field("expiry_s", reply.expiry);
        json.field("retention_s", reply.retention);
        json.field("exit_requested", reply.exitRequested);
        json.field("ignored", reply.ignored);
    });
    return json.take();
}

Result<Goodbye> parseGoodbye(const QByteArray &body)
{
    const auto object = parseJsonObject(body);
    if (!object)
        return object.error();
    const auto processId = parseProcessId(*object);
    if (!processId)
        return processId.error();
    return Goodbye{*processId, readExitCode((*object)["exit_code"_L1]),
                   (*object)["asked_to_stop"_L1].toBool()};
}

QByteArray serialize(const Goodbye &goodbye)
{
    JsonWriter json;
    json.value([&] {
        json.field("process_instance_id", goodbye.processId);
        json.field("exit_code", goodbye.exitCode);
        if (goodbye.wasAskedToStop)
            json.field("asked_to_stop", true);
    });
    return json.take();
}

std::optional<qint64> readExitCode(const QJsonValue &value)
{
    return value.toInteger(0) == value.toInteger(1) ? std::optional(value.toInteger()) : std::nullopt;
}

} // namespace mimamori
