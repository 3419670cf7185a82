#include "liveness/targets.h"

namespace mimamori {
namespace {

Fulfillment fulfillmentOf(DisplayState state)
{
    if (state == DisplayState::Running || state == DisplayState::Unsupported)
        return Fulfillment::Fulfilled;
    return state == DisplayState::Unknown ? Fulfillment::Unknown : Fulfillment::Unfulfilled;
}

} // namespace

Targets::Targets(const QList<Registration> &registrations, const Census &census, int historyLength,
                 Timestamp now)
    : m_census(census)
    , m_historyLength(historyLength)
{
    for (const Registration &registration : registrations) {
        m_keys.insert(registration.key);
        m_targets.emplace(registration.key,
                          Target{.registration = registration, .history = {{now, DisplayState::Unknown}}});
    }
}

void Targets::setRegistrations(const QList<Registration> &registrations, Timestamp now)
{
    auto former = std::exchange(m_targets, {});
    m_keys.clear();
    for (const Registration &registration : registrations) {
        m_keys.insert(registration.key);
        if (m_targets.insert(former.extract(registration.key)).inserted)
            continue;
        // Only a key that was observed can be registered.
        m_targets.emplace(registration.key, Target{.registration = registration, .wasSeen = true});
        update(registration.key, now);
    }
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
    TargetStatus status{.key = target.registration.key,
                        .hostName = target.registration.hostName,
                        .registeredAt = target.registration.registeredAt,
                        .displayState = state,
                        .fulfillment = fulfillmentOf(state),
                        .lastObservation = target.observation,
                        .history = target.history};
    if (target.observation)
        status.lastSeenAt = target.observation->lastSeenAt;

    const KeyGroup *group = m_census.group(status.key);
    if (!group)
        return status;
    Sequence latest = target.observedMessage;
    for (const auto &[firstMessage, process] : group->members) {
        status.processes.append(describeProcess(*process, m_census));
        status.duplicate |= status.processes.last().duplicate;
        if (!process->labels.hostName.isEmpty())
            status.hostName = process->labels.hostName;
        if (process->lastMessage > latest) {
            latest = process->lastMessage;
            status.lastSeenAt = process->lastSeenAt;
        }
    }
    return status;
}

void Targets::record(Target &target, DisplayState state, Timestamp at) const
{
    if (!target.history.isEmpty() && target.history.constLast().state == state)
        return;
    target.history.append({at, state});
    if (target.history.size() > m_historyLength)
        target.history.removeFirst();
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
            .exitRequestedAt = process.exitRequestedAt};
}

} // namespace mimamori
