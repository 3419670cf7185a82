#include "liveness/monitor.h"

namespace mimamori {
namespace {

constexpr Duration longestSleep = 1s;
/// A tick that is later than this was not merely delayed by other work.
constexpr Duration allowedLateness = 250ms;
/// A shorter gap would crowd real changes out of a history.
constexpr Duration shortestGapInHistory = 2s;
/// Under WSL only the wall clock shows that the host has slept. A smaller step is a correction.
constexpr Duration shortestSleep = 10s;

} // namespace

Monitor::Monitor(const LivenessLimits &limits, const QUuid &instanceId,
                 const QList<Registration> &registrations, Now now)
    : m_limits(limits)
    , m_instanceId(instanceId)
    , m_now(now)
    , m_crashes(limits.crashWindow)
    , m_targets(registrations, m_census, m_crashes, limits, now.wall)
{ }

void Monitor::tick(Now now)
{
    const Duration elapsed = now.monotonic - m_now.monotonic;
    const bool wasPaused = now.monotonic > nextTick() + allowedLateness;
    const Duration elapsedOnWall = now.wall - m_now.wall;
    m_now = now;
    if (!wasPaused)
        m_uptime += elapsed;
    if ((wasPaused && elapsed >= shortestGapInHistory) || elapsedOnWall - elapsed >= shortestSleep) {
        const Duration gap = std::max(elapsed, elapsedOnWall);
        m_targets.noteUnobserved(now.wall - gap, now.wall);
        m_events.changed = true;
        if (gap >= shortestSleep)
            m_events.absences.push_back({now.wall - gap, now.wall});
    }

    if (m_targets.isInGracePeriod() && m_uptime >= m_limits.expiryMax) {
        applyDeadlines(m_limits.expiryMax);
        m_targets.endGracePeriod(wallTimeOf(m_limits.expiryMax));
        m_events.changed = true;
    }
    applyDeadlines(m_uptime);
    m_ended.forget(m_uptime);
    m_events.changed |= m_crashes.forget(m_uptime);
}

Monitor::Events Monitor::takeEvents()
{
    m_events.targetChanges = m_targets.takeChanges();
    return std::exchange(m_events, {});
}

Instant Monitor::nextTick() const
{
    const Uptime graceEnd = m_targets.isInGracePeriod() ? m_limits.expiryMax : Uptime::max();
    return m_now.monotonic
           + std::min({m_deadlines.earliest(), m_crashes.nextDeadline(), graceEnd, m_uptime + longestSleep})
           - m_uptime;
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
        // One that was presumed dead has been counted, perhaps wrongly.
        if (!isCrash(goodbye, *process))
            takeBackCrash(*process);
        else
            countCrash(*process, goodbye.exitCode, m_uptime);
        drop(*process, Ending::Goodbye, goodbye.exitCode, now.wall);
    }
}

void Monitor::loseLink(const QUuid &processId, Now now)
{
    const bool wasHeld = find(processId) && endHold(*find(processId));
    tick(now);
    Process *process = find(processId);
    if (!wasHeld || !process)
        return;
    m_census.uncount(*process);
    process->link = Link::Lost;
    m_census.recount(*process);
    m_events.changed = true;
    settle(TargetKey(process->key), m_uptime);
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
    if (!process->isAlive())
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
            expire(*process, deadline);
            m_deadlines.schedule(*process);
            settle(TargetKey(process->key), deadline);
            continue;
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

Result<> Monitor::makeRoomFor(const TargetKey &key)
{
    if (std::ssize(m_processes) < m_limits.maxProcesses)
        return {};
    if (!m_deadByLastMessage.empty()) {
        drop(*m_deadByLastMessage.begin()->second, Ending::Expired, {}, m_now.wall);
        return {};
    }
    if (!m_targets.contains(key)) {
        return Error{ErrorCode::TooManyProcesses,
                     u"%1 processes are running, which is the limit. End some, or raise "
                     "liveness.max_processes."_s.arg(m_limits.maxProcesses)};
    }
    // A target may go beyond the limit, but not without end.
    if (const KeyGroup *group = m_census.group(key);
        group && std::ssize(group->members) >= m_limits.deadRecordsPerKey)
        drop(*find(group->members.begin()->second->id), Ending::Expired, {}, m_now.wall);
    return {};
}

Result<Process *> Monitor::admit(const Heartbeat &heartbeat)
{
    if (m_ended.contains(heartbeat.processId)) {
        return Error{
            ErrorCode::ProcessEnded,
            u"This process has said goodbye. To go on, start afresh with a new process_instance_id."_s};
    }
    if (const auto room = makeRoomFor(heartbeat.key); !room)
        return room.error();

    Process &process = m_processes[heartbeat.processId];
    copyFrom(heartbeat, process);
    process.id = heartbeat.processId;
    process.key = heartbeat.key;
    process.firstMessage = process.lastMessage;
    m_census.add(process);
    settle(process.key, m_uptime);
    note(Milestone::Kind::FirstSeen, process, m_now.wall);
    noteIfDuplicate(process);
    return &process;
}

void Monitor::renew(Process &process, const Heartbeat &heartbeat)
{
    if (process.isAlive() && process.link != Link::Lost && process.policy == heartbeat.policy
        && process.protocolVersion == heartbeat.protocolVersion)
        return copyFrom(heartbeat, process);

    m_census.uncount(process);
    const bool wasDead = !process.isAlive();
    m_deadByLastMessage.erase(process.lastMessage);
    takeBackCrash(process);
    process.state = ProcessState::Running;
    process.isPresumedDead = false;
    process.link = Link::None;
    copyFrom(heartbeat, process);
    m_census.recount(process);
    if (wasDead) {
        note(Milestone::Kind::Revived, process, m_now.wall);
        noteIfDuplicate(process);
    }
    m_targets.update(process.key, m_now.wall);
    m_events.changed = true;
}

void Monitor::copyFrom(const Heartbeat &heartbeat, Process &process)
{
    const Terms terms = applyLimits(heartbeat, m_limits);
    if (process.labels != heartbeat.labels) {
        process.labels = heartbeat.labels;
        m_targets.noteHostName(heartbeat.key.hostId, heartbeat.labels.hostName);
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

void Monitor::expire(Process &process, Uptime at)
{
    m_census.uncount(process);
    process.state = ProcessState::Expired;
    // Its last hold ran out and no heartbeat followed, so nothing is held any more.
    if (process.link == Link::Held)
        process.link = Link::Lost;
    m_census.recount(process);
    m_deadByLastMessage.emplace(process.lastMessage, &process);
    setStopWait(process, std::nullopt);
    m_events.changed = true;
    if (!process.isPresumedDead)
        note(Milestone::Kind::Expired, process, wallTimeOf(at));
}

void Monitor::settle(const TargetKey &key, Uptime at)
{
    const KeyGroup *group = m_census.group(key);
    for (const auto unlinked = group->unlinked; const auto &[firstMessage, process] : unlinked) {
        if (process->lastMessage < group->lastArrival)
            presumeDead(*find(process->id), at);
    }
    const auto dead = [&]() -> const auto & { return m_census.group(key)->dead; };
    // A record whose time is up at this very instant pushes out no other.
    const auto stays = [at](const auto &entry) { return entry.second->dropsAt() > at; };
    while (std::ranges::count_if(dead(), stays) > m_limits.deadRecordsPerKey)
        drop(*find(std::ranges::find_if(dead(), stays)->second->id), Ending::Expired, {}, wallTimeOf(at));
    m_targets.update(key, wallTimeOf(at));
}

void Monitor::presumeDead(Process &process, Uptime at)
{
    m_census.uncount(process);
    process.isPresumedDead = true;
    m_census.recount(process);
    m_deadByLastMessage.emplace(process.lastMessage, &process);
    setStopWait(process, std::nullopt);
    if (!process.exitRequestedAt)
        countCrash(process, std::nullopt, at);
    note(Milestone::Kind::PresumedDead, process, wallTimeOf(at));
}

void Monitor::countCrash(Process &process, std::optional<qint64> exitCode, Uptime at)
{
    if (std::exchange(process.isCountedAsCrash, true))
        m_crashes.takeBack(process);
    else
        m_targets.noteCrash(process.key);
    m_crashes.add(process, exitCode, at);
}

void Monitor::takeBackCrash(Process &process)
{
    if (std::exchange(process.isCountedAsCrash, false))
        m_crashes.takeBack(process);
}

void Monitor::noteIfDuplicate(const Process &process)
{
    if (m_census.isDuplicate(process))
        note(Milestone::Kind::Duplicate, process, m_now.wall);
}

void Monitor::drop(Process &process, Ending ending, std::optional<qint64> exitCode, Timestamp at)
{
    release(process);
    setStopWait(process, std::nullopt);
    m_deadlines.remove(process);
    m_deadByLastMessage.erase(process.lastMessage);
    m_census.remove(process);
    m_targets.remember(process, ending, exitCode);
    m_targets.update(process.key, at);
    note(ending == Ending::Goodbye ? Milestone::Kind::Goodbye : Milestone::Kind::Dropped, process, at,
         exitCode);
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
    const bool isAwaited = process.isAlive() && !process.hasAcknowledgedStop && until > m_uptime;
    setStopWait(process, isAwaited ? std::optional(until) : std::nullopt);
}

void Monitor::setStopWait(Process &process, std::optional<Uptime> until)
{
    m_awaitedCount += (until ? 1 : 0) - (process.awaitedUntil ? 1 : 0);
    process.awaitedUntil = until;
}

void Monitor::note(Milestone::Kind kind, const Process &process, Timestamp at, std::optional<qint64> exitCode)
{
    m_events.changed = true;
    m_events.milestones.push_back({kind, process.key, process.id, process.labels.commit, process.lastSeenAt,
                                   exitCode, at, process.labels.hostName, m_targets.contains(process.key),
                                   process.isCountedAsCrash, process.exitRequestedAt.has_value()});
}

} // namespace mimamori
