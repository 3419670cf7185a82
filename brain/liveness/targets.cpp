#include "liveness/targets.h"

namespace mimamori {
namespace {

Fulfillment fulfillmentOf(DisplayState state)
{
    if (fulfils(state))
        return Fulfillment::Fulfilled;
    return state == DisplayState::Unknown ? Fulfillment::Unknown : Fulfillment::Unfulfilled;
}

} // namespace

Targets::Targets(const QList<Registration> &registrations, const Census &census, const CrashWindow &crashes,
                 const LivenessLimits &limits, Timestamp now)
    : m_census(census)
    , m_crashes(crashes)
    , m_limits(limits)
{
    for (const Registration &registration : registrations) {
        m_keys.insert(registration.key);
        m_hostNames.insert(registration.key.hostId, {});
        m_targets.emplace(registration.key,
                          Target{.registration = registration, .history = {{now, DisplayState::Unknown}}});
    }
}

void Targets::setRegistrations(const QList<Registration> &registrations, Timestamp now)
{
    auto former = std::exchange(m_targets, {});
    const auto formerNames = std::exchange(m_hostNames, {});
    m_keys.clear();
    for (const Registration &registration : registrations) {
        m_keys.insert(registration.key);
        m_hostNames.insert(registration.key.hostId, formerNames.value(registration.key.hostId));
        if (m_targets.insert(former.extract(registration.key)).inserted)
            continue;
        // Only a key that was observed can be registered.
        m_targets.emplace(registration.key, Target{.registration = registration, .wasSeen = true});
        update(registration.key, now);
    }
    for (const auto &[key, target] : former)
        m_changes.push_back({.key = key, .change = {now, DisplayState::Unknown}, .isUnregistered = true});
}

void Targets::update(const TargetKey &key, Timestamp now)
{
    const auto found = m_targets.find(key);
    if (found == m_targets.end())
        return;
    Target &target = found->second;
    target.wasSeen |= m_census.group(key) != nullptr;
    record(target, displayState(target), now);
}

void Targets::remember(const Process &process, Ending ending, std::optional<qint64> exitCode)
{
    const auto found = m_targets.find(process.key);
    if (found == m_targets.end() || found->second.observedMessage > process.lastMessage)
        return;
    found->second.observedMessage = process.lastMessage;
    found->second.observation = {process.lastSeenAt, process.id, ending, exitCode};
}

void Targets::noteCrash(const TargetKey &key)
{
    if (const auto found = m_targets.find(key); found != m_targets.end())
        ++found->second.crashesSinceStart;
}

void Targets::noteHostName(const QString &hostId, const QString &name)
{
    if (const auto known = m_hostNames.find(hostId); known != m_hostNames.end() && !name.isEmpty())
        *known = name;
}

void Targets::endGracePeriod(Timestamp now)
{
    m_isInGracePeriod = false;
    for (auto &[key, target] : m_targets)
        record(target, displayState(target), now);
}

void Targets::noteUnobserved(Timestamp from, Timestamp to)
{
    for (auto &[key, target] : m_targets) {
        record(target, DisplayState::Unknown, from);
        record(target, displayState(target), to);
    }
}

QList<TargetStatus> Targets::describe() const
{
    QList<TargetStatus> statuses;
    statuses.reserve(std::ssize(m_targets));
    for (const auto &[key, target] : m_targets)
        statuses.append(describe(target));
    return statuses;
}

DisplayState Targets::displayState(const Target &target) const
{
    const KeyGroup *group = m_census.group(target.registration.key);
    if (!group)
        return m_isInGracePeriod && !target.wasSeen ? DisplayState::Unknown : DisplayState::NotRunning;
    if (group->running > 0)
        return group->runningCompatible > 0 ? DisplayState::Running : DisplayState::Unsupported;
    const bool wentSilent = std::ranges::any_of(
        group->members, [&](const auto &member) { return member.second->lastMessage > group->lastGoodbye; });
    return wentSilent ? DisplayState::NotResponding : DisplayState::NotRunning;
}

TargetStatus Targets::describe(const Target &target) const
{
    const DisplayState state = displayState(target);
    const CrashWindow::Tally crashes = m_crashes.of(target.registration.key);
    TargetStatus status{.key = target.registration.key,
                        .hostName = hostNameOf(target),
                        .registeredAt = target.registration.registeredAt,
                        .displayState = state,
                        .fulfillment = fulfillmentOf(state),
                        .lastObservation = target.observation,
                        .history = target.history,
                        .crashes = crashes.count,
                        .crashLoop = crashes.count >= m_limits.crashLoopCount,
                        .lastCrashExitCode = crashes.lastExitCode,
                        .crashesSinceStart = target.crashesSinceStart};
    if (target.observation)
        status.lastSeenAt = target.observation->lastSeenAt;

    const KeyGroup *group = m_census.group(status.key);
    if (!group)
        return status;
    Sequence latest = target.observedMessage;
    for (const auto &[firstMessage, process] : group->members) {
        status.processes.append(describeProcess(*process, m_census));
        status.duplicate |= status.processes.last().duplicate;
        if (process->isAlive() && !process->labels.hostName.isEmpty())
            status.hostName = process->labels.hostName;
        if (process->lastMessage > latest) {
            latest = process->lastMessage;
            status.lastSeenAt = process->lastSeenAt;
        }
    }
    return status;
}

QString Targets::hostNameOf(const Target &target) const
{
    const QString latest = m_hostNames.value(target.registration.key.hostId);
    return latest.isEmpty() ? target.registration.hostName : latest;
}

void Targets::record(Target &target, DisplayState state, Timestamp at)
{
    if (!target.history.isEmpty() && target.history.constLast().state == state)
        return;
    target.history.append({at, state});
    if (target.history.size() > m_limits.historyLength)
        target.history.removeFirst();

    TargetTransition change{target.registration.key, {at, state}};
    if (const KeyGroup *group = m_census.group(change.key)) {
        change.processId = group->members.rbegin()->second->id;
        change.labels = group->members.rbegin()->second->labels;
    }
    change.labels.hostName = hostNameOf(target);
    m_changes.push_back(change);
}

ProcessStatus describeProcess(const Process &process, const Census &census)
{
    return {.id = process.id,
            .key = process.key,
            .labels = process.labels,
            .state = process.state,
            .duplicate = census.isDuplicate(process),
            .policy = process.policy,
            .protocolVersion = process.protocolVersion,
            .compatible = process.isCompatible(),
            .lastSeenAt = process.lastSeenAt,
            .interval = process.terms.interval,
            .expiry = process.terms.expiry,
            .link = process.link,
            .exitRequestedAt = process.exitRequestedAt,
            .presumedDead = process.isPresumedDead};
}

} // namespace mimamori
