#pragma once

#include "http/responder.h"
#include "liveness/monitor.h"
#include "platform/clock.h"
#include "storage/repeatlimiter.h"

#include <QTimer>

namespace mimamori {

/// Connects the pure Monitor to the world: the clock, its one timer, the log and the held connections.
class MonitorDriver : public QObject
{
    Q_OBJECT

public:
    MonitorDriver(const LivenessLimits &limits, const QUuid &instanceId,
                  const QList<Registration> &registrations, Clock clock);
    ~MonitorDriver() override;

    /// Answers, at once or later, unless it fails.
    Result<> receive(const Heartbeat &heartbeat, const http::Responder &responder);
    [[nodiscard]] qint64 heartbeatCount() const { return m_heartbeatCount; }

    /// Calls use(monitor, now), and then carries out whatever the monitor has to say.
    template <typename Use>
    auto apply(Use use)
    {
        const Now now = m_clock();
        const auto afterwards = qScopeGuard([&] { carryOutEvents(now); });
        return use(m_monitor, now);
    }

    /// Brought up to the present.
    [[nodiscard]] const Monitor &current();

Q_SIGNALS:
    /// Something other than a last-seen time.
    void changed();
    /// Only if there is something for the timeline among them.
    void happened(const mimamori::Monitor::Events &events);
    /// The Brain is stopping, and waits for no UI. May repeat.
    void readyToStop();

private:
    void tick();
    void carryOutEvents(Now now);
    void log(const Monitor::Milestone &milestone, Instant now);

    Clock m_clock;
    Monitor m_monitor;
    QTimer m_timer;
    Instant m_timerDue;
    std::unordered_map<QUuid, http::Responder, UuidHash> m_held;
    qint64 m_heartbeatCount = 0;
    RepeatLimiter m_logLimiter{10, 10min};
};

} // namespace mimamori
