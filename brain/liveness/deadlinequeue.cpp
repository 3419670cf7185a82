#include "liveness/deadlinequeue.h"

namespace mimamori {

void DeadlineQueue::schedule(Process &process)
{
    const Uptime deadline = process.nextDeadline();
    if (process.queuedFor && *process.queuedFor <= deadline)
        return;
    remove(process);
    process.queuedFor = deadline;
    m_entries.emplace(std::pair(deadline, process.firstMessage), &process);
}

void DeadlineQueue::remove(Process &process)
{
    if (const auto place = std::exchange(process.queuedFor, std::nullopt))
        m_entries.erase({*place, process.firstMessage});
}

Uptime DeadlineQueue::earliest() const
{
    return m_entries.empty() ? Uptime::max() : m_entries.begin()->first.first;
}

Process *DeadlineQueue::takeDue(Uptime limit)
{
    while (earliest() <= limit) {
        Process &process = *m_entries.begin()->second;
        const bool isDue = process.nextDeadline() == process.queuedFor;
        remove(process);
        if (isDue)
            return &process;
        schedule(process);
    }
    return nullptr;
}

} // namespace mimamori
