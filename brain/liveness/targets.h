#pragma once

#include "liveness/census.h"
#include "liveness/crashwindow.h"

#include <QSet>

namespace mimamori {

/// A target has entered a state. One that is no longer registered is unknown.
struct TargetTransition
{
    TargetKey key;
    StateChange change;
    /// Of its newest process, if it has one.
    QUuid processId;
    ProcessLabels labels;
    bool isUnregistered = false;
};

/// The registered targets, with what the Brain has observed of each since its start.
class Targets
{
public:
    /// These registrations predate the Brain, so each is unknown until it is seen or the grace period ends.
    Targets(const QList<Registration> &registrations, const Census &census, const CrashWindow &crashes,
            const LivenessLimits &limits, Timestamp now);

    /// Targets that stay keep their history.
    void setRegistrations(const QList<Registration> &registrations, Timestamp now);
    /// Call after any change among the key's processes.
    void update(const TargetKey &key, Timestamp now);
    /// Keeps a summary of a record that is about to be dropped.
    void remember(const Process &process, Ending ending, std::optional<qint64> exitCode);
    void noteCrash(const TargetKey &key);
    void noteHostName(const QString &hostId, const QString &name);
    void endGracePeriod(Timestamp now);
    void noteUnobserved(Timestamp from, Timestamp to);

    [[nodiscard]] bool isInGracePeriod() const { return m_isInGracePeriod; }
    [[nodiscard]] bool contains(const TargetKey &key) const { return m_keys.contains(key); }
    [[nodiscard]] QList<TargetStatus> describe() const;
    [[nodiscard]] std::vector<TargetTransition> takeChanges() { return std::exchange(m_changes, {}); }

private:
    struct Target
    {
        Registration registration;
        bool wasSeen = false;
        std::optional<Observation> observation;
        Sequence observedMessage = 0;
        QList<StateChange> history;
        qint64 crashesSinceStart = 0;
    };

    [[nodiscard]] DisplayState displayState(const Target &target) const;
    [[nodiscard]] TargetStatus describe(const Target &target) const;
    [[nodiscard]] QString hostNameOf(const Target &target) const;
    void record(Target &target, DisplayState state, Timestamp at);

    const Census &m_census;
    const CrashWindow &m_crashes;
    LivenessLimits m_limits;
    bool m_isInGracePeriod = true;
    std::map<TargetKey, Target> m_targets;
    QHash<QString, QString> m_hostNames; ///< The latest heard from each host that has a target.
    std::vector<TargetTransition> m_changes;
    QSet<TargetKey> m_keys; ///< A status asks for every process, for which the map is too slow.
};

[[nodiscard]] ProcessStatus describeProcess(const Process &process, const Census &census);

} // namespace mimamori
