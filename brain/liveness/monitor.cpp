#include "liveness/monitor.h"

namespace mimamori {
namespace {

constexpr Duration longestSleep = 1s;
/// A tick that is later than this was not merely delayed by other work.
constexpr Duration allowedLateness = 250ms;
/// A shorter gap would crowd real changes out of a history.
constexpr Duration shortestGapInHistory = 2s;

} // namespace

Monitor::Monitor(const LivenessLimits &limits, const QUuid &instanceId,
                 const QList<Registration> &registrations, Now now)
    : m_limits(limits)
    , m_instanceId(instanceId)
    , m_now(now)
    , m_targets(registrations, m_census, limits.historyLength, now.wall)
{ }

void Monitor::tick(Now now)
{
    const Duration elapsed = now.monotonic - m_now.monotonic;
    const bool wasPaused = now.monotonic > nextTick() + allowedLateness;
    m_now = now;
    if (!wasPaused) {
        m_uptime += elapsed;
    } else if (elapsed >= shortestGapInHistory) {
        m_targets.noteUnobserved(now.wall - elapsed, now.wall);
        m_events.changed = true;
    }

    if (m_targets.isInGracePeriod() && m_uptime >= m_limits.expiryMax) {
        applyDeadlines(m_limits.expiryMax);
        m_targets.endGracePeriod(wallTimeOf(m_limits.expiryMax));
        m_events.changed = true;
    }
    applyDeadlines(m_uptime);
    m_ended.forget(m_uptime);
}

Instant Monitor::nextTick() const
{
    const Uptime graceEnd = m_targets.isInGracePeriod() ? m_limits.expiryMax : Uptime::max();
    return m_now.monotonic + std::min({m_deadlines.earliest(), graceEnd, m_uptime + longestSleep}) - m_uptime;
}

Result<std::optional<HeartbeatReply>> Monitor::receive(const Heartbeat &heartbeat, Now now)
{
    tick(now);
    Process *process = find(heartbeat.processId);
    if (!process) {
        const auto admitted = admit(heartbeat);
        if (!admitted)
            return admitted.error();
        process = *admitted;
    } else if (process->key != heartbeat.key) {
        return Error{ErrorCode::IdentityConflict,
                     u"This process_instance_id is known under another host_id, ui_kind or target_id. "
                     "Make a new UUID at each start."_s};
    } else {
        release(*process);
        renew(*process, heartbeat);
    }

    process->hasAcknowledgedStop |= isStopping() && heartbeat.shutdownAck;
    updateStopWait(*process);
    const Link link = mayHold(*process, heartbeat) ? Link::Held : Link::None;
    m_events.changed |= std::exchange(process->link, link) != link;
    if (link == Link::Held) {
        process->heldUntil = m_uptime + process->terms.hold;
        ++m_heldCount;
    }
    m_deadlines.schedule(*process);
    return link == Link::Held ? std::nullopt : std::optional(tell(*process));
}

void Monitor::receive(const Goodbye &goodbye, Now now)
{
    tick(now);
    m_ended.add(goodbye.processId, m_uptime + m_limits.expiryMax);
    if (Process *process = find(goodbye.processId)) {
        m_census.noteGoodbye(process->key, ++m_lastMessage);
        drop(*process, Ending::Goodbye, goodbye.exitCode, now.wall);
    }
}

void Monitor::loseLink(const QUuid &processId, Now now)
{
    if (Process *process = find(processId); process && endHold(*process)) {
        process->link = Link::Lost;
        m_events.changed = true;
    }
    tick(now);
}

void Monitor::setRegistrations(const QList<Registration> &registrations, Now now)
{
    tick(now);
    m_targets.setRegistrations(registrations, now.wall);
    m_events.changed = true;
}

Result<ProcessStatus> Monitor::checkExitRequest(const QUuid &processId, Now now)
{
    tick(now);
    if (isStopping())
        return Error{ErrorCode::BrainStopping,
                     u"The Brain is stopping. Ask again once it has been started."_s};
    const Process *process = find(processId);
    if (!process)
        return Error{ErrorCode::UnknownProcess, u"No process has this id. Take one from the status."_s};
    if (!process->isRunning())
        return Error{ErrorCode::NotRunning, u"The process is not responding, so no request can reach it."_s};
    if (!process->isCompatible() || process->protocolVersion < exitRequestProtocolVersion) {
        return Error{ErrorCode::ExitUnsupported,
                     u"The process speaks protocol version %1, in which the Brain cannot ask it to exit. "
                     "End it on its own host."_s.arg(process->protocolVersion)};
    }
    return describeProcess(*process, m_census);
}

Result<> Monitor::requestExit(const QUuid &processId, Now now)
{
    if (const auto possible = checkExitRequest(processId, now); !possible)
        return possible.error();
    if (Process &process = *find(processId); !process.exitRequestedAt) {
        process.exitRequestedAt = now.wall;
        m_events.changed = true;
        release(process);
    }
    return {};
}

void Monitor::beginStop(Now now)
{
    tick(now);
    if (isStopping())
        return;
    m_stoppingSince = m_uptime;
    m_events.changed = true;
    for (auto &[id, process] : m_processes) {
        updateStopWait(process);
        m_deadlines.schedule(process);
    }
    releaseAll();
}

void Monitor::releaseAll()
{
    for (auto &[id, process] : m_processes)
        release(process);
}

QList<ProcessStatus> Monitor::unregistered() const
{
    std::vector<const Process *> found;
    for (const auto &[id, process] : m_processes) {
        if (!m_targets.contains(process.key))
            found.push_back(&process);
    }
    std::ranges::sort(found, {}, &Process::firstMessage);

    QList<ProcessStatus> statuses;
    statuses.reserve(std::ssize(found));
    for (const Process *process : found)
        statuses.append(describeProcess(*process, m_census));
    return statuses;
}

std::optional<Timestamp> Monitor::graceUntil() const
{
    return m_targets.isInGracePeriod() ? std::optional(wallTimeOf(m_limits.expiryMax)) : std::nullopt;
}

std::optional<QString> Monitor::observedHostName(const TargetKey &key) const
{
    const KeyGroup *group = m_census.group(key);
    return group ? std::optional(group->members.rbegin()->second->labels.hostName) : std::nullopt;
}

void Monitor::applyDeadlines(Uptime limit)
{
    while (Process *process = m_deadlines.takeDue(limit)) {
        const Uptime deadline = process->nextDeadline();
        if (deadline == process->heldUntil) {
            release(*process);
        } else if (deadline == process->awaitedUntil) {
            setStopWait(*process, std::nullopt);
        } else if (process->isRunning()) {
            expire(*process, wallTimeOf(deadline));
        } else {
            drop(*process, Ending::Expired, {}, wallTimeOf(deadline));
            continue;
        }
        m_deadlines.schedule(*process);
    }
}

Process *Monitor::find(const QUuid &processId)
{
    const auto found = m_processes.find(processId);
    return found == m_processes.end() ? nullptr : &found->second;
}

Result<Process *> Monitor::admit(const Heartbeat &heartbeat)
{
    if (m_ended.contains(heartbeat.processId)) {
        return Error{
            ErrorCode::ProcessEnded,
            u"This process has said goodbye. To go on, start afresh with a new process_instance_id."_s};
    }
    if (std::ssize(m_processes) >= m_limits.maxProcesses) {
        if (m_expiredByLastMessage.empty()) {
            return Error{ErrorCode::TooManyProcesses,
                         u"%1 processes are running, which is the limit. End some, or raise "
                         "liveness.max_processes."_s.arg(m_limits.maxProcesses)};
        }
        drop(*m_expiredByLastMessage.begin()->second, Ending::Expired, {}, m_now.wall);
    }

    Process &process = m_processes[heartbeat.processId];
    copyFrom(heartbeat, process);
    process.id = heartbeat.processId;
    process.key = heartbeat.key;
    process.firstMessage = process.lastMessage;
    m_census.add(process);
    m_targets.update(process.key, m_now.wall);
    note(Milestone::Kind::FirstSeen, process);
    return &process;
}

void Monitor::renew(Process &process, const Heartbeat &heartbeat)
{
    if (process.isRunning() && process.policy == heartbeat.policy
        && process.protocolVersion == heartbeat.protocolVersion)
        return copyFrom(heartbeat, process);

    m_census.uncount(process);
    if (!process.isRunning()) {
        m_expiredByLastMessage.erase(process.lastMessage);
        note(Milestone::Kind::Revived, process);
    }
    process.state = ProcessState::Running;
    copyFrom(heartbeat, process);
    m_census.recount(process);
    m_targets.update(process.key, m_now.wall);
    m_events.changed = true;
}

void Monitor::copyFrom(const Heartbeat &heartbeat, Process &process)
{
    const Terms terms = applyLimits(heartbeat, m_limits);
    if (process.labels != heartbeat.labels) {
        process.labels = heartbeat.labels;
        m_events.changed = true;
    }
    m_events.changed |= terms.interval != process.terms.interval || terms.expiry != process.terms.expiry;
    process.terms = terms;
    process.policy = heartbeat.policy;
    process.protocolVersion = heartbeat.protocolVersion;
    process.ignored = heartbeat.ignored;
    process.lastMessage = ++m_lastMessage;
    process.lastSeen = m_uptime;
    process.lastSeenAt = m_now.wall;
}

void Monitor::expire(Process &process, Timestamp at)
{
    m_census.uncount(process);
    process.state = ProcessState::Expired;
    // Its last hold ran out and no heartbeat followed, so nothing is held any more.
    if (process.link == Link::Held)
        process.link = Link::Lost;
    m_expiredByLastMessage.emplace(process.lastMessage, &process);
    setStopWait(process, std::nullopt);
    m_targets.update(process.key, at);
    note(Milestone::Kind::Expired, process);
}

void Monitor::drop(Process &process, Ending ending, std::optional<qint64> exitCode, Timestamp at)
{
    release(process);
    setStopWait(process, std::nullopt);
    m_deadlines.remove(process);
    m_expiredByLastMessage.erase(process.lastMessage);
    m_census.remove(process);
    m_targets.remember(process, ending, exitCode);
    m_targets.update(process.key, at);
    note(ending == Ending::Goodbye ? Milestone::Kind::Goodbye : Milestone::Kind::Dropped, process, exitCode);
    m_processes.erase(QUuid(process.id));
}

bool Monitor::mayHold(const Process &process, const Heartbeat &heartbeat) const
{
    const bool isFirst = process.lastMessage == process.firstMessage;
    const bool hasNews =
        (process.exitRequestedAt && !process.wasToldToExit) || (isStopping() && !process.wasToldOfStop);
    return process.terms.hold > 0ms && !isFirst && !hasNews && !heartbeat.shutdownAck
           && m_heldCount < m_limits.maxHeld;
}

HeartbeatReply Monitor::tell(Process &process)
{
    process.wasToldToExit = process.exitRequestedAt.has_value();
    process.wasToldOfStop = isStopping();
    return {.brainState = isStopping() ? BrainState::Stopping : BrainState::Running,
            .brainInstanceId = m_instanceId,
            .compatible = process.isCompatible(),
            .interval = process.terms.interval,
            .expiry = process.terms.expiry,
            .retention = process.terms.retention,
            .exitRequested = process.wasToldToExit,
            .ignored = process.ignored};
}

bool Monitor::endHold(Process &process)
{
    const bool wasHeld = std::exchange(process.heldUntil, std::nullopt).has_value();
    m_heldCount -= wasHeld ? 1 : 0;
    return wasHeld;
}

void Monitor::release(Process &process)
{
    if (endHold(process))
        m_events.releases.push_back({process.id, tell(process)});
}

void Monitor::updateStopWait(Process &process)
{
    if (!isStopping())
        return;
    const Uptime until = *m_stoppingSince + process.terms.shutdownWait;
    const bool isAwaited = process.isRunning() && !process.hasAcknowledgedStop && until > m_uptime;
    setStopWait(process, isAwaited ? std::optional(until) : std::nullopt);
}

void Monitor::setStopWait(Process &process, std::optional<Uptime> until)
{
    m_awaitedCount += (until ? 1 : 0) - (process.awaitedUntil ? 1 : 0);
    process.awaitedUntil = until;
}

void Monitor::note(Milestone::Kind kind, const Process &process, std::optional<qint64> exitCode)
{
    m_events.changed = true;
    m_events.milestones.push_back(
        {kind, process.key, process.id, process.labels.commit, process.lastSeenAt, exitCode});
}

} // namespace mimamori
