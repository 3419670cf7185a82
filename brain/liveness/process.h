#pragma once

#include "liveness/terms.h"
#include "protocol/status.h"

namespace mimamori {

/// Time as the rules count it: how long the Brain has actually been running.
using Uptime = Duration;
/// Orders messages, also those that arrive within one millisecond.
using Sequence = quint64;

/// The Brain's record of one UI process.
struct Process
{
    QUuid id;
    TargetKey key;
    Sequence firstMessage = 0;

    Sequence lastMessage = 0;
    Uptime lastSeen{};
    Timestamp lastSeenAt;
    qint64 protocolVersion = 0;
    InstancePolicy policy;
    ProcessLabels labels;
    Terms terms;
    QStringList ignored;

    ProcessState state = ProcessState::Running;
    Link link = Link::None;
    bool isPresumedDead = false;
    bool isCountedAsCrash = false;
    bool wasToldToExit = false;
    bool wasToldOfStop = false;
    bool hasAcknowledgedStop = false;
    std::optional<Timestamp> exitRequestedAt;
    std::optional<Uptime> heldUntil;
    std::optional<Uptime> awaitedUntil; ///< The stop sequence waits for it.
    std::optional<Uptime> queuedFor;    ///< Its place in the DeadlineQueue.

    [[nodiscard]] bool isRunning() const { return state == ProcessState::Running; }
    [[nodiscard]] bool isAlive() const { return isRunning() && !isPresumedDead; }
    [[nodiscard]] bool isCompatible() const { return isSupportedProtocol(protocolVersion); }
    [[nodiscard]] Uptime expiresAt() const { return lastSeen + terms.expiry; }
    [[nodiscard]] Uptime dropsAt() const { return expiresAt() + terms.retention; }
    [[nodiscard]] Uptime nextDeadline() const
    {
        return std::min({isRunning() ? expiresAt() : dropsAt(), heldUntil.value_or(Uptime::max()),
                         awaitedUntil.value_or(Uptime::max())});
    }
};

struct UuidHash
{
    size_t operator()(const QUuid &id) const noexcept
    {
        return qHashBits(&id, sizeof id, QHashSeed::globalSeed());
    }
};

} // namespace mimamori
