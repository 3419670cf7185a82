#include "liveness/census.h"

namespace mimamori {
namespace {

template <typename Counts, typename Key>
void adjust(Counts &counts, const Key &key, int change)
{
    int &count = counts[key];
    count += change;
    if (count == 0)
        counts.erase(counts.find(key));
}

bool exceedsStrictest(int count, const std::map<int, int> &limits)
{
    return !limits.empty() && count > limits.begin()->first;
}

} // namespace

void Census::add(const Process &process)
{
    KeyGroup &group = m_groups[process.key];
    group.members.emplace(process.firstMessage, &process);
    group.lastArrival = process.firstMessage;
    count(process, +1);
}

void Census::remove(const Process &process)
{
    count(process, -1);
    const auto group = m_groups.find(process.key);
    group->members.erase(process.firstMessage);
    if (group->members.empty())
        m_groups.erase(group);
}

void Census::noteGoodbye(const TargetKey &key, Sequence message)
{
    m_groups[key].lastGoodbye = message;
}

const KeyGroup *Census::group(const TargetKey &key) const
{
    const auto found = m_groups.constFind(key);
    return found == m_groups.constEnd() ? nullptr : &*found;
}

bool Census::isDuplicate(const Process &process) const
{
    if (!process.isAlive())
        return false;
    const Kind &kind = *m_kinds.constFind(process.key.uiKind);
    return group(process.key)->running > 1
           || exceedsStrictest(kind.runningByHost.value(process.key.hostId), kind.perHostLimits)
           || exceedsStrictest(kind.running, kind.allHostsLimits);
}

void Census::count(const Process &process, int change)
{
    KeyGroup &group = m_groups[process.key];
    const auto list = [&](auto &processes) {
        if (change > 0)
            processes.emplace(process.firstMessage, &process);
        else
            processes.erase(process.firstMessage);
    };
    if (process.link == Link::Lost && !process.isPresumedDead)
        list(group.unlinked);
    if (!process.isAlive())
        return list(group.dead);

    group.running += change;
    group.runningCompatible += process.isCompatible() ? change : 0;

    Kind &kind = m_kinds[process.key.uiKind];
    adjust(kind.runningByHost, process.key.hostId, change);
    if (process.policy.scope == InstancePolicy::Scope::PerHost)
        adjust(kind.perHostLimits, process.policy.limit, change);
    else if (process.policy.scope == InstancePolicy::Scope::AllHosts)
        adjust(kind.allHostsLimits, process.policy.limit, change);
    kind.running += change;
    if (kind.running == 0)
        m_kinds.remove(process.key.uiKind);
}

} // namespace mimamori
