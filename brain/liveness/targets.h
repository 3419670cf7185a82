#pragma once

#include "liveness/census.h"

#include <QSet>

namespace mimamori {

/// The registered targets, with what the Brain has observed of each since its start.
class Targets
{
public:
    /// These registrations predate the Brain, so each is unknown until it is seen or the grace period ends.
    Targets(const QList<Registration> &registrations, const Census &census, int historyLength, Timestamp now);

    /// Targets that stay keep their history.
    void setRegistrations(const QList<Registration> &registrations, Timestamp now);
    /// Call after any change among the key's processes.
    void update(const TargetKey &key, Timestamp now);
    /// Keeps a summary of a record that is about to be dropped.
    void remember(const Process &process, Ending ending, std::optional<qint64> exitCode);
    void endGracePeriod(Timestamp now);
    void noteUnobserved(Timestamp from, Timestamp to);

    [[nodiscard]] bool isInGracePeriod() const { return m_isInGracePeriod; }
    [[nodiscard]] bool contains(const TargetKey &key) const { return m_keys.contains(key); }
    [[nodiscard]] QList<TargetStatus> describe() const;

private:
    struct Target
    {
        Registration registration;
        bool wasSeen = false;
        std::optional<Observation> observation;
        Sequence observedMessage = 0;
        QList<StateChange> history;
    };

    [[nodiscard]] DisplayState displayState(const Target &target) const;
    [[nodiscard]] TargetStatus describe(const Target &target) const;
    void record(Target &target, DisplayState state, Timestamp at) const;

    const Census &m_census;
    int m_historyLength;
    bool m_isInGracePeriod = true;
    std::map<TargetKey, Target> m_targets;
    QSet<TargetKey> m_keys; ///< A status asks for every process, for which the map is too slow.
};

[[nodiscard]] ProcessStatus describeProcess(const Process &process, const Census &census);

} // namespace mimamori
