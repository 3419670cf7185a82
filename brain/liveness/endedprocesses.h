#pragma once

#include "liveness/process.h"

#include <deque>
#include <unordered_set>

namespace mimamori {

/// The ids that said goodbye lately, so that a heartbeat which the goodbye overtook revives nothing.
class EndedProcesses
{
public:
    [[nodiscard]] bool contains(const QUuid &id) const { return m_ids.contains(id); }

    void add(const QUuid &id, Uptime until)
    {
        if (m_ids.insert(id).second)
            m_byAge.emplace_back(until, id);
    }

    void forget(Uptime now)
    {
        while (!m_byAge.empty() && (m_byAge.front().first <= now || m_byAge.size() > capacity)) {
            m_ids.erase(m_byAge.front().second);
            m_byAge.pop_front();
        }
    }

private:
    /// A goodbye needs no record, so max_processes does not bound these.
    static constexpr std::size_t capacity = 100'000;

    std::unordered_set<QUuid, UuidHash> m_ids;
    std::deque<std::pair<Uptime, QUuid>> m_byAge;
};

} // namespace mimamori
