#pragma once

#include "liveness/deadlinequeue.h"
#include "liveness/endedprocesses.h"
#include "liveness/targets.h"

#include <unordered_map>

namespace mimamori {

/// The liveness rules. Time and messages go in; state and events come out. It has no socket, file, timer or
/// clock: each call is told the time, and first applies whatever has come due.
class Monitor
{
public:
    /// A step in a process's life, for the log and the timeline.
    struct Milestone
    {
        enum class Kind { FirstSeen, Expired, Revived, Goodbye, Dropped, PresumedDead, Duplicate };

        Kind kind;
        TargetKey key;
        QUuid processId;
        QString commit;
        Timestamp lastSeenAt;
        std::optional<qint64> exitCode;
        Timestamp at;
        QString hostName;
        bool isRegistered = false;
        bool isCrash = false;
        bool wasAskedToExit = false;
    };

    /// Time in which the Brain did not run, though it had been started.
    struct Absence
    {
        Timestamp from;
        Timestamp until;
    };

    /// A held heartbeat that is to be answered now.
    struct Release
    {
        QUuid processId;
        HeartbeatReply reply;
    };

    struct Events
    {
        bool changed = false; ///< Something other than a last-seen time.
        std::vector<Milestone> milestones;
        std::vector<Release> releases;
        std::vector<TargetTransition> targetChanges;
        std::vector<Absence> absences;
    };

    Monitor(const LivenessLimits &limits, const QUuid &instanceId, const QList<Registration> &registrations,
            Now now);
    Q_DISABLE_COPY_MOVE(Monitor)

    /// Call by nextTick(). A call that comes much later means that the Brain was not running meanwhile, and
    /// that gap is not held against any UI.
    void tick(Now now);
    [[nodiscard]] Instant nextTick() const;
    [[nodiscard]] Events takeEvents();

    /// The reply, or nothing if the heartbeat is held until a Release.
    [[nodiscard]] Result<std::optional<HeartbeatReply>> receive(const Heartbeat &heartbeat, Now now);
    void receive(const Goodbye &goodbye, Now now);
    /// The connection of a held heartbeat broke.
    void loseLink(const QUuid &processId, Now now);

    void setRegistrations(const QList<Registration> &registrations, Now now);
    /// The process as it stands, if it can be asked to exit.
    [[nodiscard]] Result<ProcessStatus> checkExitRequest(const QUuid &processId, Now now);
    Result<> requestExit(const QUuid &processId, Now now);

    void beginStop(Now now);
    [[nodiscard]] bool isStopping() const { return m_stoppingSince.has_value(); }
    [[nodiscard]] bool isWaitingForUis() const { return m_awaitedCount > 0; }
    void releaseAll();

    // As of the last call that was told the time.
    [[nodiscard]] QList<TargetStatus> targets() const { return m_targets.describe(); }
    [[nodiscard]] QList<ProcessStatus> unregistered() const;
    [[nodiscard]] std::optional<Timestamp> graceUntil() const;
    /// The host name, which may be empty, if a process with this key is in the list.
    [[nodiscard]] std::optional<QString> observedHostName(const TargetKey &key) const;

private:
    void applyDeadlines(Uptime limit);
    [[nodiscard]] Timestamp wallTimeOf(Uptime moment) const { return m_now.wall - (m_uptime - moment); }
    [[nodiscard]] Process *find(const QUuid &processId);

    [[nodiscard]] Result<> makeRoomFor(const TargetKey &key);
    [[nodiscard]] Result<Process *> admit(const Heartbeat &heartbeat);
    void renew(Process &process, const Heartbeat &heartbeat);
    void copyFrom(const Heartbeat &heartbeat, Process &process);
    void expire(Process &process, Uptime at);
    /// Call after a link was lost or a process has appeared. The key's oldest dead records may be dropped.
    void settle(const TargetKey &key, Uptime at);
    void presumeDead(Process &process, Uptime at);
    void countCrash(Process &process, std::optional<qint64> exitCode, Uptime at);
    void takeBackCrash(Process &process);
    void noteIfDuplicate(const Process &process);
    void drop(Process &process, Ending ending, std::optional<qint64> exitCode, Timestamp at);

    [[nodiscard]] bool mayHold(const Process &process, const Heartbeat &heartbeat) const;
    [[nodiscard]] HeartbeatReply tell(Process &process);
    bool endHold(Process &process);
    void release(Process &process);
    void updateStopWait(Process &process);
    void setStopWait(Process &process, std::optional<Uptime> until);
    void note(Milestone::Kind kind, const Process &process, Timestamp at,
              std::optional<qint64> exitCode = {});

    LivenessLimits m_limits;
    QUuid m_instanceId;
    Now m_now;
    Uptime m_uptime{};
    Sequence m_lastMessage = 0;
    std::optional<Uptime> m_stoppingSince;
    int m_heldCount = 0;
    int m_awaitedCount = 0;

    std::unordered_map<QUuid, Process, UuidHash> m_processes;
    std::map<Sequence, Process *> m_deadByLastMessage;
    DeadlineQueue m_deadlines;
    EndedProcesses m_ended;
    Census m_census;
    CrashWindow m_crashes;
    Targets m_targets;
    Events m_events;
};

constexpr auto wireNames(Monitor::Milestone::Kind)
{
    return std::array{"first_seen", "expired", "revived", "goodbye", "dropped", "presumed_dead", "duplicate"};
}

} // namespace mimamori
