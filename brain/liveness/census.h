#pragma once

#include "liveness/process.h"

#include <QHash>

#include <map>

namespace mimamori {

/// The processes with one key.
struct KeyGroup
{
    std::map<Sequence, const Process *> members;  ///< In the order of first sight.
    std::map<Sequence, const Process *> dead;     ///< Expired, or presumed dead.
    std::map<Sequence, const Process *> unlinked; ///< Their links are lost, and no successor has appeared.
    int running = 0; ///< Here and below, one that is presumed dead does not count as running.
    int runningCompatible = 0;
    Sequence lastArrival = 0;
    Sequence lastGoodbye = 0;
};

/// Counts of the processes by key, host and kind, kept up as they come and go so that no rule needs a scan.
class Census
{
public:
    /// A process's state, policy, protocol version and loss of link must not change while it is counted.
    void add(const Process &process);
    void remove(const Process &process);
    /// Between these two they may.
    void uncount(const Process &process) { count(process, -1); }
    void recount(const Process &process) { count(process, +1); }

    void noteGoodbye(const TargetKey &key, Sequence message);

    /// Null if no process has the key. Valid until the next change.
    [[nodiscard]] const KeyGroup *group(const TargetKey &key) const;
    [[nodiscard]] bool isDuplicate(const Process &process) const;

private:
    struct Kind
    {
        int running = 0;
        QHash<QString, int> runningByHost;
        /// How many running processes declare each limit.
        std::map<int, int> perHostLimits;
        std::map<int, int> allHostsLimits;
    };

    void count(const Process &process, int change);

    QHash<TargetKey, KeyGroup> m_groups;
    QHash<QString, Kind> m_kinds;
};

} // namespace mimamori
