#pragma once

#include "liveness/process.h"

#include <map>

namespace mimamori {

/// Each process stands here once, at or before its next deadline. A heartbeat mostly moves that deadline
/// later, which costs nothing: the entry is moved only when it comes up.
class DeadlineQueue
{
public:
    /// Call when the process's deadline may have come nearer.
    void schedule(Process &process);
    void remove(Process &process);

    /// No deadline is earlier than this.
    [[nodiscard]] Uptime earliest() const;
    /// Takes out the process with the earliest deadline, if that is not after the limit.
    [[nodiscard]] Process *takeDue(Uptime limit);

private:
    std::map<std::pair<Uptime, Sequence>, Process *> m_entries;
};

} // namespace mimamori
