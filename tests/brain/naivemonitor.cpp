#include "naivemonitor.h"

namespace mimamori::test {

NaiveMonitor::NaiveMonitor(const LivenessLimits &limits, const QList<TargetKey> &targets)
    : m_limits(limits)
{
    for (const TargetKey &key : targets)
        m_targets.insert(key, {});
}

void NaiveMonitor::pass(Duration duration)
{
    // Every time in a story is a whole half second.
    for (const Duration end = m_time + duration; m_time < end; settle()) {
        m_time += 500ms;
        for (qsizetype index = m_records.size() - 1; index >= 0; --index) {
            if (const Record &record = m_records[index];
                m_time >= record.seenAt + record.expiry + record.retention)
                drop(index, Ending::Expired);
        }
    }
    m_endedAt.removeIf([this](auto entry) { return m_time >= entry.value() + m_limits.expiryMax; });
}

QString NaiveMonitor::heartbeat(const Heartbeat &heartbeat, bool isHeld)
{
    if (m_endedAt.contains(heartbeat.processId))
        return u"process_ended"_s;
    for (const Record &record : std::as_const(m_records)) {
        if (record.last.processId == heartbeat.processId && record.last.key != heartbeat.key)
            return u"identity_conflict"_s;
    }
    const auto known = std::ranges::find(m_records, heartbeat.processId,
                                         [](const Record &record) { return record.last.processId; });
    int firstTurn = m_turn + 1;
    bool wasAskedToExit = false;
    if (known != m_records.end()) {
        firstTurn = known->firstTurn;
        wasAskedToExit = known->wasAskedToExit;
        forgive(*known);
        m_records.erase(known);
    } else if (makeRoom(heartbeat.key)) {
        m_lastArrivalTurn[heartbeat.key] = firstTurn;
    } else {
        return u"too_many_processes"_s;
    }

    const Duration interval = qBound(m_limits.intervalMin, heartbeat.interval, m_limits.intervalMax);
    const Duration expiry =
        qMax(qBound(m_limits.expiryMin, heartbeat.expiry, m_limits.expiryMax), interval + m_limits.tolerance);
    const Duration retention =
        qBound(m_limits.retentionMin, heartbeat.retention.value_or(m_limits.retentionDefault),
               m_limits.retentionMax);
    m_records.append({heartbeat, m_time, ++m_turn, expiry, retention, firstTurn, isHeld, wasAskedToExit});
    settle();
    if (m_targets.contains(heartbeat.key))
        m_targets[heartbeat.key].wasSeen = true;
    return u"ok"_s;
}

void NaiveMonitor::goodbye(const Goodbye &goodbye)
{
    const QUuid processId = goodbye.processId;
    m_endedAt.insert(processId, m_endedAt.value(processId, m_time));
    for (qsizetype index = 0; index < m_records.size(); ++index) {
        if (m_records[index].last.processId == processId) {
            const Record &record = m_records[index];
            forgive(record);
            const bool isFailure = !QList<qint64>{0, 129, 130, 143}.contains(goodbye.exitCode.value_or(0));
            if (isFailure && !goodbye.wasAskedToStop && !record.wasAskedToExit)
                m_crashes.append({record.last.key, record.firstTurn, m_time});
            m_lastGoodbyeTurn[m_records[index].last.key] = ++m_turn;
            drop(index, Ending::Goodbye);
        }
    }
}

void NaiveMonitor::loseLink(const QUuid &processId)
{
    for (Record &record : m_records)
        record.isLinkBroken |= record.last.processId == processId;
    settle();
}

void NaiveMonitor::requestExit(const QUuid &processId)
{
    for (Record &record : m_records)
        record.wasAskedToExit |=
            record.last.processId == processId && runs(record) && record.last.protocolVersion == 2;
}

bool NaiveMonitor::isPresumedDead(const Record &record) const
{
    const bool isLinkLost = record.isLinkBroken || (record.wasHeld && hasExpired(record));
    return isLinkLost && m_lastArrivalTurn.value(record.last.key) > record.seenTurn;
}

bool NaiveMonitor::makeRoom(const TargetKey &key)
{
    if (m_records.size() < m_limits.maxProcesses)
        return true;
    // The list is in the order of last sight.
    const auto oldestDead =
        std::ranges::find_if(m_records, [this](const Record &record) { return !runs(record); });
    if (oldestDead != m_records.end()) {
        drop(oldestDead - m_records.begin(), Ending::Expired);
        return true;
    }
    if (m_targets.contains(key))
        keepNewest(
            m_limits.deadRecordsPerKey - 1, [&](const Record &record) { return record.last.key == key; }, 1);
    return m_targets.contains(key);
}

void NaiveMonitor::settle()
{
    for (const Record &record : std::as_const(m_records)) {
        const bool isCounted = std::ranges::count(m_crashes, record.firstTurn, &Crash::firstTurn) > 0;
        if (isPresumedDead(record) && !record.wasAskedToExit && !isCounted)
            m_crashes.append({record.last.key, record.firstTurn, m_time});
    }
    for (const QList<TargetKey> keys = m_lastArrivalTurn.keys(); const TargetKey &key : keys)
        keepNewest(
            m_limits.deadRecordsPerKey,
            [&](const Record &record) { return record.last.key == key && !runs(record); },
            m_limits.maxProcesses);
}

void NaiveMonitor::keepNewest(int count, const std::function<bool(const Record &)> &isAmong, int mostDropped)
{
    for (; mostDropped > 0 && std::ranges::count_if(m_records, isAmong) > count; --mostDropped) {
        const auto oldest = std::ranges::min_element(m_records, {}, [&](const Record &record) {
            return std::pair(!isAmong(record), record.firstTurn);
        });
        drop(oldest - m_records.begin(), Ending::Expired);
    }
}

void NaiveMonitor::forgive(const Record &record)
{
    m_crashes.removeIf([&](const Crash &crash) { return crash.firstTurn == record.firstTurn; });
}

bool NaiveMonitor::isObserved(const TargetKey &key) const
{
    return std::ranges::any_of(m_records, [&](const Record &record) { return record.last.key == key; });
}

void NaiveMonitor::drop(qsizetype index, Ending ending)
{
    const Record record = m_records.takeAt(index);
    const auto target = m_targets.find(record.last.key);
    if (target != m_targets.end() && record.seenTurn > target->summaryTurn) {
        target->summaryTurn = record.seenTurn;
        target->summary = Observation{.processId = record.last.processId, .ended = ending};
    }
}

bool NaiveMonitor::isDuplicate(const Record &record) const
{
    QList<Record> ofKind = m_records;
    ofKind.removeIf(
        [&](const Record &other) { return !runs(other) || other.last.key.uiKind != record.last.key.uiKind; });
    const auto count = [&](auto matches) { return std::ranges::count_if(ofKind, matches); };
    const auto onHost =
        count([&](const Record &other) { return other.last.key.hostId == record.last.key.hostId; });
    const auto withKey = count([&](const Record &other) { return other.last.key == record.last.key; });
    const auto brokenPolicies = count([&](const Record &other) {
        const InstancePolicy policy = other.last.policy;
        return (policy.scope == InstancePolicy::Scope::PerHost && onHost > policy.limit)
               || (policy.scope == InstancePolicy::Scope::AllHosts && ofKind.size() > policy.limit);
    });
    return runs(record) && (withKey > 1 || brokenPolicies > 0);
}

DisplayState NaiveMonitor::displayState(const TargetKey &key) const
{
    const auto any = [&](auto holds) {
        return std::ranges::any_of(
            m_records, [&](const Record &record) { return record.last.key == key && holds(record); });
    };
    if (any([this](const Record &record) { return runs(record) && record.last.protocolVersion <= 2; }))
        return DisplayState::Running;
    if (any([this](const Record &record) { return runs(record); }))
        return DisplayState::Unsupported;
    if (m_time < m_limits.expiryMax && !m_targets[key].wasSeen)
        return DisplayState::Unknown;
    if (any([&](const Record &record) { return m_lastGoodbyeTurn.value(key) < record.seenTurn; }))
        return DisplayState::NotResponding;
    return DisplayState::NotRunning;
}

QStringList NaiveMonitor::describe() const
{
    QMap<TargetKey, TargetStatus> targets;
    for (const auto &[key, target] : m_targets.asKeyValueRange()) {
        const DisplayState state = displayState(key);
        const Fulfillment otherwise =
            state == DisplayState::Unknown ? Fulfillment::Unknown : Fulfillment::Unfulfilled;
        targets[key] = {
            .key = key, .displayState = state, .fulfillment = otherwise, .lastObservation = target.summary};
        for (const Crash &crash : m_crashes)
            targets[key].crashes += crash.key == key && m_time < crash.at + m_limits.crashWindow ? 1 : 0;
        targets[key].crashLoop = targets[key].crashes >= m_limits.crashLoopCount;
    }
    QList<ProcessStatus> unregistered;
    for (const Record &record : m_records) {
        const ProcessStatus process{.id = record.last.processId,
                                    .key = record.last.key,
                                    .state =
                                        hasExpired(record) ? ProcessState::Expired : ProcessState::Running,
                                    .duplicate = isDuplicate(record),
                                    .policy = record.last.policy,
                                    .protocolVersion = record.last.protocolVersion,
                                    .expiry = record.expiry,
                                    .presumedDead = isPresumedDead(record)};
        const auto target = targets.find(process.key);
        if (target == targets.end()) {
            unregistered.append(process);
            continue;
        }
        target->processes.append(process);
        target->duplicate |= process.duplicate;
        if (runs(record))
            target->fulfillment = Fulfillment::Fulfilled;
    }
    return describe(targets.values(), unregistered);
}

QStringList NaiveMonitor::describe(const QList<TargetStatus> &targets,
                                   const QList<ProcessStatus> &unregistered)
{
    QStringList lines;
    const auto flag = [](bool isDuplicate) { return isDuplicate ? u"duplicate"_s : u"single"_s; };
    const auto addProcess = [&](const QString &place, const ProcessStatus &process) {
        lines << QStringList{place,
                             process.key.toString(),
                             toString(process.id),
                             wireName(process.state),
                             flag(process.duplicate),
                             process.presumedDead ? u"presumed dead"_s : QString(),
                             process.policy.toString(),
                             QString::number(process.protocolVersion),
                             QString::number(process.expiry.count())}
                     .join(u' ');
    };
    for (const TargetStatus &target : targets) {
        const auto &summary = target.lastObservation;
        lines << QStringList{u"target"_s,
                             target.key.toString(),
                             wireName(target.displayState),
                             wireName(target.fulfillment),
                             flag(target.duplicate),
                             QString::number(target.crashes),
                             target.crashLoop ? u"crash loop"_s : QString(),
                             summary ? toString(summary->processId) + wireName(summary->ended) : QString()}
                     .join(u' ');
        for (const ProcessStatus &process : target.processes)
            addProcess(u"matching"_s, process);
    }
    for (const ProcessStatus &process : unregistered)
        addProcess(u"unregistered"_s, process);
    lines.sort();
    return lines;
}

} // namespace mimamori::test
