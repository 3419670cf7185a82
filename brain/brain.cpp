#include "brain.h"

namespace mimamori {

Brain::Brain(Build build, const Settings &settings, const HomePaths &paths, const TokenStore &tokens,
             Auditor &auditor, const Clock &clock)
    : m_build(std::move(build))
    , m_clock(clock)
    , m_instanceId(QUuid::createUuid())
    , m_startedAt(clock().wall)
    , m_registry(paths, settings.generations, clock)
    , m_driver(settings.liveness, m_instanceId, m_registry.state().registrations, clock)
    , m_actions(tokens, auditor, m_registry, m_driver)
    , m_probe(settings)
{
    connect(&m_registry, &Registry::changed, this, [this] {
        m_driver.apply([this](Monitor &monitor, Now now) {
            monitor.setRegistrations(m_registry.state().registrations, now);
        });
    });
    connect(&m_driver, &MonitorDriver::changed, this, &Brain::changed);
    connect(&m_probe, &ReadinessProbe::changed, this, &Brain::changed);
    connect(&m_actions, &ActionQueue::becameIdle, this, &Brain::stopIfDone);
    connect(&m_driver, &MonitorDriver::readyToStop, this, [this] {
        m_areUisDone = true;
        stopIfDone();
    });
}

BrainStatus Brain::describeSelf()
{
    const Monitor &monitor = m_driver.current();
    BrainStatus self{.instanceId = m_instanceId,
                     .readiness = m_probe.readiness(),
                     .notReady = m_probe.obstacle(),
                     .startedAt = m_startedAt,
                     .commit = m_build.commit,
                     .version = m_build.version,
                     .graceUntil = monitor.graceUntil()};
    if (monitor.isStopping()) {
        self.state = BrainState::Stopping;
        self.readiness = Readiness::NotReady;
        self.notReady = Error{ErrorCode::BrainStopping, u"The Brain is stopping."_s};
    }
    return self;
}

Status Brain::status()
{
    const Monitor &monitor = m_driver.current();
    Status status{.generatedAt = m_clock().wall,
                  .brain = describeSelf(),
                  .targets = monitor.targets(),
                  .unregistered = monitor.unregistered(),
                  .warnings = m_registry.state().warnings};
    status.attention = static_cast<int>(
        std::ranges::count_if(status.targets, &TargetStatus::needsAttention)
        + std::ranges::count_if(status.unregistered, &ProcessStatus::duplicate) + status.warnings.size());
    return status;
}

void Brain::stop()
{
    if (m_driver.current().isStopping()) {
        Q_EMIT stopped();
        return;
    }
    Q_EMIT stopping();
    m_driver.apply([](Monitor &monitor, Now now) { monitor.beginStop(now); });
}

void Brain::stopIfDone()
{
    if (m_areUisDone && m_actions.isIdle())
        Q_EMIT stopped();
}

} // namespace mimamori
