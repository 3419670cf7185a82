#include "protocol/status.h"

#include "protocol/json.h"
#include "protocol/jsonwriter.h"

namespace mimamori {
namespace {

Timestamp readTimeOrEpoch(const QJsonValue &value)
{
    return readTimestamp(value).value_or(Timestamp{});
}

void writeFields(JsonWriter &json, const ProcessStatus &process)
{
    json.field("process_instance_id", process.id);
    writeFields(json, process.key);
    json.field("host_name", process.labels.hostName);
    json.field("state", process.state);
    json.field("duplicate", process.duplicate);
    json.field("instance_policy", process.policy.toString());
    json.field("protocol_version", process.protocolVersion);
    json.field("compatible", process.compatible);
    json.field("started_at", process.labels.startedAt);
    json.field("commit", process.labels.commit);
    json.field("version", process.labels.version);
    json.field("last_seen_at", process.lastSeenAt);
    json.field("heartbeat_interval_s", process.interval);
    json.field("expiry_s", process.expiry);
    json.field("link", process.link);
    json.field("exit_requested_at", process.exitRequestedAt);
    json.field("presumed_dead", process.presumedDead);
}

ProcessStatus readProcess(const QJsonObject &object)
{
    return {
        .id = QUuid::fromString(object["process_instance_id"_L1].toString()),
        .key = readKey(object),
        .labels = {readTimestamp(object["started_at"_L1]), object["commit"_L1].toString(),
                   object["version"_L1].toString(), object["host_name"_L1].toString()},
        .state = readEnum(object["state"_L1], ProcessState::Expired),
        .duplicate = object["duplicate"_L1].toBool(),
        .policy = InstancePolicy::parse(object["instance_policy"_L1].toString()).value_or(InstancePolicy{}),
        .protocolVersion = object["protocol_version"_L1].toInteger(),
        .compatible = object["compatible"_L1].toBool(),
        .lastSeenAt = readTimeOrEpoch(object["last_seen_at"_L1]),
        .interval = fromSeconds(object["heartbeat_interval_s"_L1].toDouble()),
        .expiry = fromSeconds(object["expiry_s"_L1].toDouble()),
        .link = readEnum(object["link"_L1], Link::None),
        .exitRequestedAt = readTimestamp(object["exit_requested_at"_L1]),
        .presumedDead = object["presumed_dead"_L1].toBool(),
    };
}

std::optional<Observation> readObservation(const QJsonValue &value)
{
    if (!value.isObject())
        return std::nullopt;
    return Observation{readTimeOrEpoch(value["last_seen_at"_L1]),
                       QUuid::fromString(value["process_instance_id"_L1].toString()),
                       readEnum(value["ended"_L1], Ending::Expired), readExitCode(value["exit_code"_L1])};
}

void writeFields(JsonWriter &json, const TargetStatus &target)
{
    writeFields(json, target.key);
    json.field("host_name", target.hostName);
    json.field("registered_at", target.registeredAt);
    json.field("display_state", target.displayState);
    json.field("fulfillment", target.fulfillment);
    json.field("duplicate", target.duplicate);
    json.field("crashes", target.crashes);
    json.field("crash_loop", target.crashLoop);
    json.field("last_crash_exit_code", target.lastCrashExitCode);
    json.field("crashes_since_start", target.crashesSinceStart);
    json.field("last_seen_at", target.lastSeenAt);
    json.list("matching_processes", target.processes,
              [&](const ProcessStatus &process) { writeFields(json, process); });
    json.optionalObject("last_observation", target.lastObservation, [&](const Observation &observation) {
        json.field("last_seen_at", observation.lastSeenAt);
        json.field("process_instance_id", observation.processId);
        json.field("ended", observation.ended);
        json.field("exit_code", observation.exitCode);
    });
    json.list("history", target.history, [&](const StateChange &change) {
        json.field("at", change.at);
        json.field("display_state", change.state);
    });
}

StateChange readStateChange(const QJsonObject &object)
{
    return {readTimeOrEpoch(object["at"_L1]), readEnum(object["display_state"_L1], DisplayState::Unknown)};
}

TargetStatus readTarget(const QJsonObject &object)
{
    return {
        .key = readKey(object),
        .hostName = object["host_name"_L1].toString(),
        .registeredAt = readTimestamp(object["registered_at"_L1]),
        .displayState = readEnum(object["display_state"_L1], DisplayState::Unknown),
        .fulfillment = readEnum(object["fulfillment"_L1], Fulfillment::Unknown),
        .duplicate = object["duplicate"_L1].toBool(),
        .lastSeenAt = readTimestamp(object["last_seen_at"_L1]),
        .processes = readList(object["matching_processes"_L1], readProcess),
        .lastObservation = readObservation(object["last_observation"_L1]),
        .history = readList(object["history"_L1], readStateChange),
        .crashes = object["crashes"_L1].toInt(),
        .crashLoop = object["crash_loop"_L1].toBool(),
        .lastCrashExitCode = readExitCode(object["last_crash_exit_code"_L1]),
        .crashesSinceStart = object["crashes_since_start"_L1].toInteger(),
    };
}

void writeFields(JsonWriter &json, const BrainStatus &brain)
{
    const auto &reason = brain.notReady;
    json.field("instance_id", brain.instanceId);
    json.field("state", brain.state);
    json.field("live", true);
    json.field("readiness", brain.readiness);
    json.field("not_ready_reason", reason ? reason->message : QString());
    json.field("not_ready_code", reason ? QString(wireName(reason->code)) : QString());
    json.field("not_ready_subject", reason ? reason->subject : QString());
    json.field("not_ready_why", reason ? reason->cause : Cause());
    json.field("started_at", brain.startedAt);
    json.field("commit", brain.commit);
    json.field("version", brain.version);
    json.field("grace_until", brain.graceUntil);
    json.field("halt", brain.halt);
    json.field("pending", brain.pending);
    json.field("settings_fault", brain.settingsFault.english());
    json.field("settings_fault_why", brain.settingsFault);
    json.field("timeline_fault", brain.timelineFault.english());
    json.field("timeline_fault_why", brain.timelineFault);
    json.field("token_fault", brain.tokenFault.english());
    json.field("token_fault_why", brain.tokenFault);
    json.field("monitor_only", brain.monitorOnly);
}

BrainStatus readBrain(const QJsonObject &object)
{
    BrainStatus brain{
        .instanceId = QUuid::fromString(object["instance_id"_L1].toString()),
        .state = readEnum(object["state"_L1], BrainState::Running),
        .readiness = readEnum(object["readiness"_L1], Readiness::Unknown),
        .startedAt = readTimeOrEpoch(object["started_at"_L1]),
        .commit = object["commit"_L1].toString(),
        .version = object["version"_L1].toString(),
        .graceUntil = readTimestamp(object["grace_until"_L1]),
        .halt = fromWireName<HaltLevel>(object["halt"_L1].toString()),
        .pending = fromWireName<Pending>(object["pending"_L1].toString()),
        .settingsFault =
            Cause::fromJson(object["settings_fault_why"_L1], object["settings_fault"_L1].toString()),
        .timelineFault =
            Cause::fromJson(object["timeline_fault_why"_L1], object["timeline_fault"_L1].toString()),
        .tokenFault = Cause::fromJson(object["token_fault_why"_L1], object["token_fault"_L1].toString()),
        .monitorOnly = object["monitor_only"_L1].toBool(),
    };
    if (const QJsonValue reason = object["not_ready_reason"_L1]; reason.isString()) {
        brain.notReady = Error{.code = errorCodeFromWireName(object["not_ready_code"_L1].toString()),
                               .message = reason.toString(),
                               .subject = object["not_ready_subject"_L1].toString(),
                               .cause = Cause::fromJson(object["not_ready_why"_L1])};
    }
    return brain;
}

} // namespace

void writeFields(JsonWriter &json, const TargetKey &key)
{
    json.field("host_id", key.hostId);
    json.field("ui_kind", key.uiKind);
    json.field("target_id", key.targetId);
}

TargetKey readKey(const QJsonObject &object)
{
    return {object["host_id"_L1].toString(), object["ui_kind"_L1].toString(),
            object["target_id"_L1].toString()};
}

int severity(DisplayState state)
{
    using enum DisplayState;
    constexpr std::array bestFirst{Running, Unknown, Unsupported, NotResponding, NotRunning};
    return static_cast<int>(std::ranges::find(bestFirst, state) - bestFirst.begin());
}

DisplayState ProcessStatus::displayState() const
{
    return isAlive() ? DisplayState::Running : DisplayState::NotResponding;
}

bool TargetStatus::needsAttention() const
{
    return duplicate || crashLoop
           || (displayState != DisplayState::Running && displayState != DisplayState::Unknown);
}

std::optional<Error> obstacleOf(const BrainStatus &brain, const Answers &answers)
{
    if (brain.readiness == Readiness::NotReady && brain.notReady)
        return brain.notReady;
    return answers.agent() ? answers.agent()->obstacle() : std::nullopt;
}

QList<AgentHealth> Status::failingAgents() const
{
    QList<AgentHealth> failing = answers.agents;
    failing.removeIf([this](const AgentHealth &agent) { return brain.monitorOnly || !agent.isFailing(); });
    return failing;
}

int Status::countAttention() const
{
    return static_cast<int>(std::ranges::count_if(targets, &TargetStatus::needsAttention)
                            + std::ranges::count_if(unregistered, &ProcessStatus::duplicate) + warnings.size()
                            + std::ranges::count_if(mcpServers, &McpServerStatus::hasFault)
                            + failingAgents().size() + (brain.tokenFault.isEmpty() ? 0 : 1));
}

QJsonObject toJson(const Warning &warning)
{
    return {
        {u"id"_s, warning.id},
        {u"kind"_s, wireName(warning.kind)},
        {u"occurred_at"_s, toRfc3339(warning.occurredAt)},
        {u"file"_s, stringOrNull(warning.file)},
        {u"restored_from"_s, stringOrNull(warning.restoredFrom)},
        {u"quarantined_as"_s, stringOrNull(warning.quarantinedAs)},
        {u"detail"_s, stringOrNull(warning.detail.english())},
        {u"why"_s, warning.detail.toJson()},
    };
}

Warning warningFromJson(const QJsonObject &object)
{
    return {
        .id = object["id"_L1].toString(),
        .kind = readEnum(object["kind"_L1], WarningKind::Unreadable),
        .occurredAt = readTimeOrEpoch(object["occurred_at"_L1]),
        .file = object["file"_L1].toString(),
        .restoredFrom = object["restored_from"_L1].toString(),
        .quarantinedAs = object["quarantined_as"_L1].toString(),
        .detail = Cause::fromJson(object["why"_L1], object["detail"_L1].toString()),
    };
}

Result<Status> parseStatus(const QJsonObject &object)
{
    if (!object["brain"_L1].isObject() || !object["targets"_L1].isArray()
        || !object["unregistered"_L1].isArray())
        return Error{ErrorCode::BadReply, u"The answer is not a Brain's status."_s};
    const QJsonValue conversations = object["conversations"_L1];
    return Status{
        .generatedAt = readTimeOrEpoch(object["generated_at"_L1]),
        .attention = object["attention"_L1].toInt(),
        .brain = readBrain(object["brain"_L1].toObject()),
        .conversations = {conversations["sessions"_L1].toInt(), conversations["in_flight"_L1].toInt()},
        .targets = readList(object["targets"_L1], readTarget),
        .unregistered = readList(object["unregistered"_L1], readProcess),
        .warnings = readList(object["warnings"_L1], warningFromJson),
        .answers = answersFromJson(object["answers"_L1].toObject()),
        .mcpServers = readList(object["mcp_servers"_L1], mcpServerFromJson),
    };
}

void writeFields(JsonWriter &json, const Status &status)
{
    json.field("generated_at", status.generatedAt);
    json.field("attention", status.attention);
    json.field("brain", [&] { writeFields(json, status.brain); });
    json.field("conversations", [&] {
        json.field("sessions", status.conversations.sessions);
        json.field("in_flight", status.conversations.inFlight);
    });
    json.field("answers", [&] { writeFields(json, status.answers); });
    json.list("mcp_servers", status.mcpServers,
              [&](const McpServerStatus &server) { writeFields(json, server); });
    json.list("targets", status.targets, [&](const TargetStatus &target) { writeFields(json, target); });
    json.list("unregistered", status.unregistered, [&](const ProcessStatus &process) {
        writeFields(json, process);
        json.field("display_state", process.displayState());
    });
    QList<QJsonObject> warnings;
    for (const Warning &warning : status.warnings)
        warnings.append(toJson(warning));
    json.field("warnings", warnings);
}

QByteArray serialize(const Status &status)
{
    JsonWriter json(1024 * (1 + status.targets.size()) + 600 * status.unregistered.size());
    json.value([&] { writeFields(json, status); });
    return json.take();
}

} // namespace mimamori
