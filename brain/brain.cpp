#include "brain.h"

#include "access/devices.h"

#include <QCoreApplication>

namespace mimamori {

Brain::Brain(Build build, const Settings &settings, const Settings &storedSettings, const HomePaths &paths,
             const TokenStore &tokens, Auditor &auditor, const Clock &clock,
             const QProcessEnvironment &environment)
    : m_build(std::move(build))
    , m_clock(clock)
    , m_tokens(tokens)
    , m_instanceId(QUuid::createUuid())
    , m_startedAt(clock().wall)
    , m_timeline(paths, m_build.commit, clock)
    , m_registry(paths, settings.generations, clock)
    , m_driver(settings.liveness, m_instanceId, m_registry.state().registrations, clock)
    , m_monitorActions(m_registry, m_driver)
    , m_assistant(settings, paths, environment, auditor, clock)
    , m_killSwitch(paths.halt())
    , m_control(m_assistant, m_killSwitch)
    , m_pending(storedSettings, paths, environment, QCoreApplication::applicationFilePath())
    , m_pipeline(tokens, auditor)
{
    connect(&m_registry, &Registry::changed, this, [this] {
        m_driver.apply([this](Monitor &monitor, Now now) {
            monitor.setRegistrations(m_registry.state().registrations, now);
        });
        m_timeline.noteWarnings(m_registry.state().warnings);
    });
    connect(&m_driver, &MonitorDriver::changed, this, &Brain::changed);
    connect(&m_assistant, &Assistant::changed, this, &Brain::changed);
    connect(&m_pending, &PendingWatcher::changed, this, &Brain::changed);
    connect(&m_timeline, &TimelineRecorder::changed, this, &Brain::changed);
    connect(&m_timeline, &TimelineRecorder::changed, this, [this] {
        if (!m_timeline.fault().isEmpty())
            m_assistant.probeStorage();
    });
    connect(&m_driver, &MonitorDriver::happened, &m_timeline, &TimelineRecorder::noteLiveness);
    connect(&m_timeline, &TimelineRecorder::aboutToWrite, this, [this] { std::ignore = m_driver.current(); });
    connect(&m_assistant, &Assistant::changed, this, &Brain::recordCondition);
    connect(&tokens, &TokenStore::changed, this, &Brain::recordCondition);
    connect(&tokens, &TokenStore::changed, this, &Brain::changed);
    connect(&m_assistant, &Assistant::reloaded, this,
            [this] { m_pending.noteReload(m_assistant.setup().settings); });
    connect(&m_killSwitch, &KillSwitch::changed, this, &Brain::followKillSwitch);
    connect(&m_assistant, &Assistant::becameIdle, this, &Brain::stopIfDone);
    connect(&m_pipeline, &ActionPipeline::becameIdle, this, &Brain::stopIfDone);
    connect(&m_driver, &MonitorDriver::readyToStop, this, [this] {
        m_areUisDone = true;
        stopIfDone();
    });
    connect(&tokens, &TokenStore::revoked, this, [this](Role role) {
        if (role == Role::Conversation)
            m_assistant.conversations().cancelAllOf({});
    });
    if (const Devices *devices = tokens.devices()) {
        connect(devices, &Devices::revoked, &m_assistant.conversations(), &Conversations::cancelAllOf);
        connect(devices, &Devices::changed, this, &Brain::warnOfDevices);
    }
    m_timeline.noteWarnings(m_registry.state().warnings);
    followKillSwitch();
}

void Brain::warnOfDevices()
{
    if (const auto roll = m_tokens.devices()->roll(); !roll) {
        const Warning warning{
            .kind = WarningKind::Unreadable, .file = devicesFileName, .detail = roll.error().why()};
        m_registry.post([warning](RegistryStore &store) { return store.warn(warning); },
                        [](const Result<> &) {});
    }
}

std::optional<Error> Brain::obstacle() const
{
    const auto token = m_tokens.token(Role::Conversation);
    return token ? m_assistant.obstacle() : token.error();
}

BrainStatus Brain::describeSelf()
{
    const Monitor &monitor = m_driver.current();
    const auto obstacle = this->obstacle();
    const Result<> tokens = m_tokens.checkComplete();
    return {.instanceId = m_instanceId,
            .state = monitor.isStopping() ? BrainState::Stopping : BrainState::Running,
            .readiness = readinessBy(obstacle),
            .notReady = obstacle,
            .startedAt = m_startedAt,
            .commit = m_build.commit,
            .version = m_build.version,
            .graceUntil = monitor.graceUntil(),
            .halt = m_killSwitch.level(),
            .pending = m_pending.pending(),
            .settingsFault = m_pending.fault(),
            .timelineFault = m_timeline.fault(),
            .tokenFault = tokens ? Cause() : tokens.error().why(),
            .monitorOnly = m_assistant.setup().settings.monitorOnly};
}

Status Brain::status()
{
    const Monitor &monitor = m_driver.current();
    Status status{.generatedAt = m_clock().wall,
                  .brain = describeSelf(),
                  .conversations = m_assistant.counts(),
                  .targets = monitor.targets(),
                  .unregistered = monitor.unregistered(),
                  .warnings = m_registry.state().warnings,
                  .answers = m_assistant.answers(),
                  .mcpServers = m_assistant.lineup().tools->statuses()};
    status.attention = status.countAttention();
    return status;
}

void Brain::perform(const ActionRequest &request)
{
    const auto inTurn = [&](auto plan) {
        m_pipeline.runInTurn(request, std::bind_front(plan, &m_monitorActions));
    };
    const auto atOnce = [&](auto plan) { m_pipeline.run(request, std::bind_front(plan, &m_control)); };
    switch (request.action.kind) {
    case ActionKind::Register:
    case ActionKind::Replace:
    case ActionKind::Unregister:
        return inTurn(&MonitorActions::planTargets);
    case ActionKind::Acknowledge:
        return inTurn(&MonitorActions::planAcknowledgement);
    case ActionKind::RequestExit:
        return inTurn(&MonitorActions::planExitRequest);
    case ActionKind::Reload:
        return atOnce(&ControlActions::planReload);
    case ActionKind::Halt:
        return atOnce(&ControlActions::planHalt);
    case ActionKind::Resume:
        return atOnce(&ControlActions::planResume);
    case ActionKind::Test:
        return atOnce(&ControlActions::planTest);
    default:
        return request.answer(Error{ErrorCode::NotFound, u"This action is not the Brain's."_s});
    }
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

void Brain::recordCondition()
{
    if (!m_assistant.setup().settings.monitorOnly)
        m_timeline.noteCondition(obstacle(), m_assistant.agents());
}

void Brain::stopIfDone()
{
    if (m_areUisDone && m_pipeline.isIdle() && m_assistant.isIdle())
        Q_EMIT stopped();
}

} // namespace mimamori
