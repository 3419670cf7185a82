#include "brain.h"

namespace mimamori {

Brain::Brain(Build build, const Settings &settings, const HomePaths &paths, const TokenStore &tokens,
             Auditor &auditor, const Clock &clock, const QProcessEnvironment &environment)
    : m_build(std::move(build))
    , m_clock(clock)
    , m_instanceId(QUuid::createUuid())
    , m_startedAt(clock().wall)
    , m_registry(paths, settings.generations, clock)
    , m_driver(settings.liveness, m_instanceId, m_registry.state().registrations, clock)
    , m_actions(tokens, auditor, m_registry, m_driver)
    , m_assistant(settings, paths, environment, auditor, clock)
    , m_killSwitch(paths.halt())
    , m_control(tokens, auditor, m_assistant, m_killSwitch)
{
    connect(&m_registry, &Registry::changed, this, [this] {
        m_driver.apply([this](Monitor &monitor, Now now) {
            monitor.setRegistrations(m_registry.state().registrations, now);
        });
    });
    connect(&m_driver, &MonitorDriver::changed, this, &Brain::changed);
    connect(&m_assistant, &Assistant::changed, this, &Brain::changed);
    connect(&m_killSwitch, &KillSwitch::changed, this, &Brain::followKillSwitch);
    connect(&m_assistant, &Assistant::becameIdle, this, &Brain::stopIfDone);
    connect(&m_control, &ControlActions::becameIdle, this, &Brain::stopIfDone);
    connect(&m_actions, &ActionQueue::becameIdle, this, &Brain::stopIfDone);
    connect(&m_driver, &MonitorDriver::readyToStop, this, [this] {
        m_areUisDone = true;
        stopIfDone();
    });
    followKillSwitch();
}

BrainStatus Brain::describeSelf()
{
    const Monitor &monitor = m_driver.current();
    const auto obstacle = m_assistant.obstacle();
    return {.instanceId = m_instanceId,
            .state = monitor.isStopping() ? BrainState::Stopping : BrainState::Running,
            .readiness = readinessBy(obstacle),
            .notReady = obstacle,
            .startedAt = m_startedAt,
            .commit = m_build.commit,
            .version = m_build.version,
            .graceUntil = monitor.graceUntil(),
            .halt = m_killSwitch.level()};
}

Status Brain::status()
{
    const Monitor &monitor = m_driver.current();
    Status status{.generatedAt = m_clock().wall,
                  .brain = describeSelf(),
                  .conversations = m_assistant.counts(),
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
        m_areUisDone = true;
        m_assistant.abortAll();
        return stopIfDone();
    }
    Q_EMIT stopping();
    m_assistant.drain();
    m_driver.apply([](Monitor &monitor, Now now) { monitor.beginStop(now); });
}

void Brain::followKillSwitch()
{
    m_assistant.setHalt(m_killSwitch.level());
    if (m_killSwitch.level() == HaltLevel::Stop && !m_driver.current().isStopping())
        stop();
}

void Brain::stopIfDone()
{
    if (m_areUisDone && m_actions.isIdle() && m_control.isIdle() && m_assistant.isIdle())
        Q_EMIT stopped();
}

} // namespace mimamori
