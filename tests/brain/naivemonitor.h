#pragma once

#include "protocol/livenesslimits.h"
#include "protocol/status.h"

#include <QMap>

namespace mimamori::test {

/// The liveness rules as the protocol words them, by scanning everything every time. It shares no code with
/// the real core, and keeps no count or queue that could go stale.
class NaiveMonitor
{
public:
    NaiveMonitor(const LivenessLimits &limits, const QList<TargetKey> &targets);

    void pass(Duration duration);
    /// An error's code, or "ok".
    QString heartbeat(const Heartbeat &heartbeat, bool isHeld);
    void goodbye(const Goodbye &goodbye);
    void loseLink(const QUuid &processId);
    void requestExit(const QUuid &processId);
    [[nodiscard]] bool isObserved(const TargetKey &key) const;
    void addTarget(const TargetKey &key) { m_targets.insert(key, {.wasSeen = true}); }
    void removeTarget(const TargetKey &key) { m_targets.remove(key); }
    [[nodiscard]] QList<TargetKey> targetKeys() const { return m_targets.keys(); }

    /// A line for each target and each process, sorted.
    [[nodiscard]] QStringList describe() const;
    [[nodiscard]] static QStringList describe(const QList<TargetStatus> &targets,
                                              const QList<ProcessStatus> &unregistered);

private:
    struct Record
    {
        Heartbeat last;
        Duration seenAt;
        int seenTurn;
        Duration expiry;
        Duration retention;
        int firstTurn;
        bool wasHeld;
        bool wasAskedToExit;
        bool isLinkBroken = false;
    };

    struct Crash
    {
        TargetKey key;
        int firstTurn;
        Duration at;
    };
    struct Target
    {
        bool wasSeen = false;
        int summaryTurn = 0;
        std::optional<Observation> summary;
    };

    [[nodiscard]] bool hasExpired(const Record &record) const
    {
        return m_time >= record.seenAt + record.expiry;
    }
    [[nodiscard]] bool isPresumedDead(const Record &record) const;
    [[nodiscard]] bool runs(const Record &record) const
    {
        return !hasExpired(record) && !isPresumedDead(record);
    }
    [[nodiscard]] bool makeRoom(const TargetKey &key);
    void settle();
    void keepNewest(int count, const std::function<bool(const Record &)> &isAmong, int mostDropped);
    void forgive(const Record &record);
    [[nodiscard]] bool isDuplicate(const Record &record) const;
    [[nodiscard]] DisplayState displayState(const TargetKey &key) const;
    void drop(qsizetype index, Ending ending);

    LivenessLimits m_limits;
    Duration m_time{};
    int m_turn = 0;
    QList<Record> m_records;
    QMap<TargetKey, Target> m_targets;
    QMap<TargetKey, int> m_lastGoodbyeTurn;
    QMap<QUuid, Duration> m_endedAt;
    QMap<TargetKey, int> m_lastArrivalTurn;
    QList<Crash> m_crashes;
};

} // namespace mimamori::test
