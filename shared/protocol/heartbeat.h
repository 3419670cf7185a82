#pragma once

#include "protocol/identity.h"
#include "protocol/time.h"
#include "protocol/wirenames.h"

#include <QStringList>

namespace mimamori {

inline constexpr int oldestProtocolVersion = 1;
inline constexpr int exitRequestProtocolVersion = 2;
inline constexpr int currentProtocolVersion = 2;

inline constexpr QLatin1StringView heartbeatPath = "/runtime/heartbeat"_L1;
inline constexpr QLatin1StringView goodbyePath = "/runtime/goodbye"_L1;

[[nodiscard]] constexpr bool isSupportedProtocol(qint64 version)
{
    return version >= oldestProtocolVersion && version <= currentProtocolVersion;
}

/// What a UI says about itself for people to read. An empty string is unknown.
struct ProcessLabels
{
    std::optional<Timestamp> startedAt;
    QString commit;
    QString version;
    QString hostName;

    bool operator==(const ProcessLabels &) const = default;
};

struct Heartbeat
{
    qint64 protocolVersion = currentProtocolVersion;
    TargetKey key;
    QUuid processId;
    Duration interval{};
    Duration expiry{};
    InstancePolicy policy;

    ProcessLabels labels;
    std::optional<Duration> retention;
    std::optional<Duration> shutdownWait;
    std::optional<Duration> hold;
    bool shutdownAck = false;

    QStringList ignored; ///< Filled by parseHeartbeat(): optional fields that could not be read.

    bool operator==(const Heartbeat &) const = default;
};

[[nodiscard]] Result<Heartbeat> parseHeartbeat(const QByteArray &body);
[[nodiscard]] QByteArray serialize(const Heartbeat &heartbeat);

enum class BrainState { Running, Stopping };
constexpr auto wireNames(BrainState)
{
    return std::array{"running", "stopping"};
}

struct HeartbeatReply
{
    BrainState brainState = BrainState::Running;
    QUuid brainInstanceId;
    bool compatible = true;
    Duration interval{};
    Duration expiry{};
    Duration retention{};
    bool exitRequested = false;
    QStringList ignored;

    bool operator==(const HeartbeatReply &) const = default;
};

[[nodiscard]] Result<HeartbeatReply> parseHeartbeatReply(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const HeartbeatReply &reply);

struct Goodbye
{
    QUuid processId;
    std::optional<qint64> exitCode;
    bool wasAskedToStop =
        false; ///< As by Ctrl+C or its service manager, so that no exit code makes it a crash.
};

[[nodiscard]] Result<Goodbye> parseGoodbye(const QByteArray &body);
[[nodiscard]] QByteArray serialize(const Goodbye &goodbye);

/// A whole number, wide enough for the unsigned 32-bit exit codes of Windows.
[[nodiscard]] std::optional<qint64> readExitCode(const QJsonValue &value);

} // namespace mimamori
