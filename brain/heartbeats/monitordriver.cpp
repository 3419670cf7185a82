#include "heartbeats/monitordriver.h"

#include "storage/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcLiveness, "mimamori.liveness", QtInfoMsg)

LogLine lineFor(const Monitor::Milestone &milestone)
{
    return LogLine(wireName(milestone.kind).data())
        .with("host_id", milestone.key.hostId)
        .with("ui_kind", milestone.key.uiKind)
        .with("target_id", milestone.key.targetId)
        .with("process_instance_id", toString(milestone.processId))
        .with("commit", milestone.commit)
        .with("last_seen_at", toRfc3339(milestone.lastSeenAt))
        .with("exit_code", milestone.exitCode ? QString::number(*milestone.exitCode) : QString());
}

} // namespace

MonitorDriver::MonitorDriver(const LivenessLimits &limits, const QUuid &instanceId,
                             const QList<Registration> &registrations, Clock clock)
    : m_clock(std::move(clock))
    , m_monitor(limits, instanceId, registrations, m_clock())
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &MonitorDriver::tick);
    tick();
}

MonitorDriver::~MonitorDriver()
{
    blockSignals(true);
    apply([](Monitor &monitor, Now) { monitor.releaseAll(); });
}

Result<> MonitorDriver::receive(const Heartbeat &heartbeat, const http::Responder &responder)
{
    const auto reply = apply([&](Monitor &monitor, Now now) { return monitor.receive(heartbeat, now); });
    if (!reply)
        return reply.error();
    ++m_heartbeatCount;
    if (*reply) {
        responder.send({serialize(**reply)});
        return {};
    }

    m_held.insert_or_assign(heartbeat.processId, responder);
    responder.keepOpen([this, id = heartbeat.processId] {
        m_held.erase(id);
        apply([&](Monitor &monitor, Now now) { monitor.loseLink(id, now); });
    });
    return {};
}

const Monitor &MonitorDriver::current()
{
    tick();
    return m_monitor;
}

void MonitorDriver::tick()
{
    apply([](Monitor &monitor, Now now) { monitor.tick(now); });
}

void MonitorDriver::carryOutEvents(Now now)
{
    const Monitor::Events events = m_monitor.takeEvents();
    for (const Monitor::Release &release : events.releases) {
        if (const auto held = m_held.extract(release.processId))
            held.mapped().send({serialize(release.reply)});
    }
    for (const Monitor::Milestone &milestone : events.milestones)
        log(milestone, now.monotonic);
    if (!events.milestones.empty() || !events.targetChanges.empty() || !events.absences.empty())
        Q_EMIT happened(events);

    // A timer that is due sooner is left alone, so that most heartbeats do not touch it.
    if (const Instant due = m_monitor.nextTick(); !m_timer.isActive() || due < m_timerDue) {
        m_timerDue = due;
        m_timer.start(std::max(due - now.monotonic, 0ms));
    }
    if (events.changed)
        Q_EMIT changed();
    if (m_monitor.isStopping() && !m_monitor.isWaitingForUis())
        Q_EMIT readyToStop();
}

void MonitorDriver::log(const Monitor::Milestone &milestone, Instant now)
{
    if (const auto leftOut = m_logLimiter.admit(milestone.key.toString() + wireName(milestone.kind), now))
        qCInfo(lcLiveness) << lineFor(milestone).with("left_out",
                                                      *leftOut > 0 ? QString::number(*leftOut) : QString());
}

} // namespace mimamori
