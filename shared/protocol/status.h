#pragma once

#include "protocol/answers.h"
#include "protocol/haltlevel.h"
#include "protocol/heartbeat.h"
#include "protocol/toollist.h"

namespace mimamori {

class JsonWriter;

inline constexpr QLatin1StringView statusPath = "/runtime/status"_L1;
inline constexpr QLatin1StringView eventsPath = "/runtime/events"_L1;

enum class ProcessState { Running, Expired };
constexpr auto wireNames(ProcessState)
{
    return std::array{"running", "expired"};
}

enum class Link { None, Held, Lost };
constexpr auto wireNames(Link)
{
    return std::array{"none", "held", "lost"};
}

enum class DisplayState { Running, Unsupported, Unknown, NotResponding, NotRunning };
constexpr auto wireNames(DisplayState)
{
    return std::array{"running", "unsupported", "unknown", "not_responding", "not_running"};
}

/// Higher is worse.
[[nodiscard]] int severity(DisplayState state);

[[nodiscard]] constexpr bool fulfils(DisplayState state)
{
    return state == DisplayState::Running || state == DisplayState::Unsupported;
}

enum class Fulfillment { Fulfilled, Unknown, Unfulfilled };
constexpr auto wireNames(Fulfillment)
{
    return std::array{"fulfilled", "unknown", "unfulfilled"};
}

enum class Ending { Goodbye, Expired };
constexpr auto wireNames(Ending)
{
    return std::array{"goodbye", "expired"};
}

enum class WarningKind { Corrupt, Missing, Unreadable, GenerationFailed };
constexpr auto wireNames(WarningKind)
{
    return std::array{"corrupt", "missing", "unreadable", "generation_failed"};
}

enum class Readiness { Ready, NotReady, Unknown };
constexpr auto wireNames(Readiness)
{
    return std::array{"ready", "not_ready", "unknown"};
}

/// What it takes for the files on disk to be in force.
enum class Pending { Reload, Restart };
constexpr auto wireNames(Pending)
{
    return std::array{"reload", "restart"};
}

struct ProcessStatus
{
    QUuid id;
    TargetKey key;
    ProcessLabels labels;
    ProcessState state = ProcessState::Running;
    bool duplicate = false;
    InstancePolicy policy;
    qint64 protocolVersion = 0;
    bool compatible = true;
    Timestamp lastSeenAt;
    Duration interval{};
    Duration expiry{};
    Link link = Link::None;
    std::optional<Timestamp> exitRequestedAt;
    bool presumedDead = false; ///< Its link broke, and a successor has appeared since it was last heard.

    bool operator==(const ProcessStatus &) const = default;
    [[nodiscard]] bool isAlive() const { return state == ProcessState::Running && !presumedDead; }
    [[nodiscard]] DisplayState displayState() const;
};

/// What a target remembers of a process whose record is gone.
struct Observation
{
    Timestamp lastSeenAt;
    QUuid processId;
    Ending ended = Ending::Expired;
    std::optional<qint64> exitCode;

    bool operator==(const Observation &) const = default;
};

struct StateChange
{
    Timestamp at;
    DisplayState state = DisplayState::Unknown;

    bool operator==(const StateChange &) const = default;
};

/// A target as the registry keeps it.
struct Registration
{
    TargetKey key;
    QString hostName;
    std::optional<Timestamp> registeredAt;

    bool operator==(const Registration &) const = default;
};

struct TargetStatus
{
    TargetKey key;
    QString hostName;
    std::optional<Timestamp> registeredAt;
    DisplayState displayState = DisplayState::Unknown;
    Fulfillment fulfillment = Fulfillment::Unknown;
    bool duplicate = false;
    std::optional<Timestamp> lastSeenAt;
    QList<ProcessStatus> processes;
    std::optional<Observation> lastObservation;
    QList<StateChange> history;
    int crashes = 0; ///< Within the crash window.
    bool crashLoop = false;
    std::optional<qint64> lastCrashExitCode;
    qint64 crashesSinceStart = 0;

    bool operator==(const TargetStatus &) const = default;
    [[nodiscard]] bool needsAttention() const;
};

struct Warning
{
    QString id;
    WarningKind kind = WarningKind::Corrupt;
    Timestamp occurredAt;
    QString file; ///< The name of the file in trouble.
    QString restoredFrom;
    QString quarantinedAs;
    Cause detail;

    bool operator==(const Warning &) const = default;
};

[[nodiscard]] QJsonObject toJson(const Warning &warning);
[[nodiscard]] Warning warningFromJson(const QJsonObject &object);

struct BrainStatus
{
    QUuid instanceId;
    BrainState state = BrainState::Running;
    Readiness readiness = Readiness::Unknown;
    std::optional<Error> notReady;
    Timestamp startedAt;
    QString commit;
    QString version;
    std::optional<Timestamp> graceUntil; ///< Nothing once the grace period is over.
    std::optional<HaltLevel> halt;
    std::optional<Pending> pending;
    Cause settingsFault; ///< Why config.toml, as it now is, cannot be put in force.
    Cause timelineFault; ///< Why the timeline cannot be written.
    Cause tokenFault;    ///< Why one of its tokens admits nobody.
    bool monitorOnly = false;

    bool operator==(const BrainStatus &) const = default;
};

[[nodiscard]] std::optional<Error> obstacleOf(const BrainStatus &brain, const Answers &answers);

struct ConversationCounts
{
    int sessions = 0;
    int inFlight = 0;

    bool operator==(const ConversationCounts &) const = default;
};

struct Status
{
    Timestamp generatedAt;
    int attention = 0;
    BrainStatus brain;
    ConversationCounts conversations;
    QList<TargetStatus> targets;
    QList<ProcessStatus> unregistered;
    QList<Warning> warnings;
    Answers answers;
    QList<McpServerStatus> mcpServers{};

    bool operator==(const Status &) const = default;

    /// Why the Brain cannot answer. Unlike its readiness, this lasts for as long as the default agent is
    /// failing.
    [[nodiscard]] std::optional<Error> obstacle() const { return obstacleOf(brain, answers); }
    /// None for a Brain that only monitors.
    [[nodiscard]] QList<AgentHealth> failingAgents() const;
    [[nodiscard]] int countAttention() const;
};

void writeFields(JsonWriter &json, const TargetKey &key);
/// As it stands, unchecked.
[[nodiscard]] TargetKey readKey(const QJsonObject &object);

[[nodiscard]] Result<Status> parseStatus(const QJsonObject &object);
void writeFields(JsonWriter &json, const Status &status);
[[nodiscard]] QByteArray serialize(const Status &status);

} // namespace mimamori
