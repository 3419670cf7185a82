#include "assistant/assistant.h"

#include "assistant/turnrecorder.h"
#include "history/storedmemories.h"
#include "providers/serverprovider.h"
#include "tools/configuredtools.h"

namespace mimamori {
namespace {

class SessionChannels : public ChannelSource
{
public:
    explicit SessionChannels(const Conversations *conversations)
        : m_conversations(conversations)
    { }

    std::shared_ptr<Channel> channelFor(const Agent &, const Caller &caller) override
    {
        return m_conversations->promptsFor(caller);
    }

private:
    const Conversations *m_conversations;
};

QList<Agent> agentsIn(const Settings &settings)
{
    QList<Agent> agents;
    for (const QStringList names = settings.agents.keys(); const QString &name : names) {
        const AgentSettings agent = settings.agents.value(name);
        agents.append({name, agent.systemPrompt, agent.tools, agent.maxSteps,
                       agent.maxOutputTokens > 0 ? std::optional(agent.maxOutputTokens) : std::nullopt,
                       agent.think, agent.temperature, agent.topP, agent.tellsTime});
    }
    return agents;
}

} // namespace

bool AssistantSetup::isLike(const AssistantSetup &other) const
{
    return settings.reloadsLike(other.settings) && keys == other.keys;
}

Assistant::Assistant(const Settings &settings, const HomePaths &paths, const QProcessEnvironment &environment,
                     Auditor &auditor, const Clock &clock)
    : m_paths(paths)
    , m_environment(environment)
    , m_auditor(auditor)
    , m_limits(settings.sessions)
    , m_drainTime(settings.drain)
    , m_setup{settings, readProviderKeys(settings, paths, environment)}
    , m_health(clock)
    , m_probe(settings)
    , m_history(paths, std::clamp(m_limits.ttlDefault, m_limits.ttlMin, m_limits.ttlMax), clock)
    , m_gate(m_limits.maxActive)
    , m_gpu(m_setup.settings, paths, m_gate, clock)
    , m_runtime(buildCapabilities())
    , m_conversations(m_limits, m_history, m_runtime, m_gate, m_memory, clock,
                      std::bind_front(&GpuGuard::answererFor, &m_gpu))
{
    const auto reportIfIdle = [this] {
        if (isIdle())
            Q_EMIT becameIdle();
    };
    connect(&m_probe, &ReadinessProbe::changed, this, &Assistant::changed);
    connect(&m_health, &AnswerHealth::changed, this, &Assistant::changed);
    connect(&m_history, &History::changed, this, &Assistant::changed);
    connect(&m_gate, &TurnGate::countChanged, this, &Assistant::changed);
    connect(&m_gate, &TurnGate::countChanged, this, reportIfIdle);
    connect(&m_gate, &TurnGate::closed, this, [this] { std::exchange(m_warming, {}).cancel(); });
    connect(&m_gpu, &GpuGuard::changed, this, &Assistant::followReservation);
    connect(&m_conversations, &Conversations::becameIdle, this, reportIfIdle);
}

Capabilities Assistant::buildCapabilities()
{
    const Settings &settings = m_setup.settings;
    const AnswerHealth::Reporters reporters = m_health.follow(settings, m_setup.keys);
    const auto surroundings = ToolSurroundings::from(m_environment, m_paths.configFolder);
    const auto own = std::make_shared<ConfiguredTools>(
        settings.tools, surroundings, std::bind_front(&Conversations::promptsFor, &m_conversations), this);
    // The last turn of a generation may end from within one of its servers' calls.
    const std::shared_ptr<mcp::ServerTools> tools(new mcp::ServerTools(settings, surroundings, own, this),
                                                  std::mem_fn(&QObject::deleteLater));
    if (m_lineup.tools)
        tools->succeed(*m_lineup.tools);
    connect(tools.get(), &mcp::ServerTools::changed, this, &Assistant::changed);
    connect(this, &Assistant::aborted, tools.get(), &mcp::ServerTools::abort);
    m_lineup = {std::make_shared<ConfiguredProviders>(settings, m_setup.keys, reporters.requests),
                reporters.requests, std::make_shared<TurnRecorder>(m_auditor, reporters.turnEnded), tools};
    m_probe.watch(m_lineup.providers, usualAnswerer());
    return {.agents = agentsIn(settings),
            .providers = m_lineup.providers,
            .memory = std::make_shared<StoredMemories>(m_history),
            .tools = tools,
            .channels = std::make_shared<SessionChannels>(&m_conversations),
            .observer = m_lineup.observer};
}

Result<Turn *> Assistant::relay(const QString &agent, const CompletionRequest &request)
{
    if (const auto admitted = m_gate.admit(); !admitted)
        return admitted.error();
    Turn *turn = m_runtime.relay(agent, request);
    m_gate.track(turn);
    return turn;
}

Result<> Assistant::admitFor(const QString &agent) const
{
    if (!m_setup.settings.agents.contains(agent))
        return RuntimeGeneration({.agents = agentsIn(m_setup.settings)}).agent(agent).error();
    return m_gate.admit();
}

Result<> Assistant::warm(const QString &agent)
{
    if (const auto admitted = admitFor(agent); !admitted)
        return admitted;
    if (m_history.fault())
        return *m_history.fault();
    const auto answerer = m_gpu.answererFor(agent);
    return answerer ? m_lineup.providers->providerOf(*answerer)->warm(m_warming) : answerer.error();
}

Result<bool> Assistant::checkTest(const QString &agent)
{
    if (const auto admitted = admitFor(agent); !admitted)
        return admitted.error();
    const auto isFree = m_gpu.checkProvider(m_setup.settings.agents.value(agent).provider);
    return isFree ? Result(!m_health.isTesting(agent)) : isFree.error();
}

Result<> Assistant::test(const QString &agent)
{
    constexpr int fewTokens = 8;
    if (const auto isDue = checkTest(agent); !isDue || !*isDue)
        return isDue ? Result<>() : isDue.error();
    const auto turn =
        relay(agent, {.messages = {{Speaker::User, {u"Say OK."_s}}}, .maxOutputTokens = fewTokens});
    if (!turn)
        return turn.error();
    m_health.watchTest(agent, *turn);
    return {};
}

void Assistant::listTools(const Callback<ToolList> &done)
{
    const auto report = [tools = m_lineup.tools, settings = m_setup.settings, done] {
        ToolList list = tools->list();
        list.tools = ConfiguredTools::listed(settings.tools) + list.tools;
        for (ToolList::Entry &tool : list.tools) {
            for (const auto &[name, agent] : settings.agents.asKeyValueRange()) {
                if (agent.tools.contains(tool.name) && tool.unusable.isEmpty())
                    tool.grants.insert(name, agent.tools.value(tool.name));
            }
        }
        done(list);
    };
    m_gate.obstacle() ? report() : m_lineup.tools->prepareAll(report);
}

Answers Assistant::answers() const
{
    Answers answers = m_health.answers();
    answers.queued = m_conversations.queuedCount();
    return answers;
}

std::optional<Error> Assistant::obstacle() const
{
    if (m_gate.obstacle())
        return m_gate.obstacle();
    if (m_history.fault())
        return m_history.fault();
    if (const auto answerer = m_gpu.lastAnswererFor(defaultAgentName); !answerer)
        return answerer.error();
    return m_probe.obstacle() ? m_probe.obstacle() : m_health.obstacle(usualAnswerer());
}

QString Assistant::usualAnswerer() const
{
    const auto answerer = m_gpu.lastAnswererFor(defaultAgentName);
    return answerer ? *answerer : defaultAgentName;
}

void Assistant::followReservation()
{
    if (m_gpu.isReserved())
        std::exchange(m_warming, {}).cancel();
    m_probe.watch(m_lineup.providers, usualAnswerer());
    Q_EMIT changed();
}

Result<AssistantSetup> Assistant::readSetup() const
{
    const auto settings = Settings::load(m_paths, m_environment);
    if (!settings)
        return settings.error();
    return AssistantSetup{*settings, readProviderKeys(*settings, m_paths, m_environment)};
}

void Assistant::reload(const AssistantSetup &setup)
{
    m_setup = setup;
    m_runtime.reload(buildCapabilities());
    Q_EMIT reloaded();
    Q_EMIT changed();
}

void Assistant::setHalt(std::optional<HaltLevel> level)
{
    m_runtime.setHalted(level.has_value());
    updateGate();
    if (level > HaltLevel::Pause)
        abortAll();
}

void Assistant::abortAll()
{
    m_runtime.abortAll();
    Q_EMIT aborted();
    // Turns end as aborted. The gateway's protocols have no word for that.
    m_gate.abandonAll(m_gate.obstacle().value_or(Runtime::haltedError()));
}

void Assistant::setHomeFault(const std::optional<Error> &fault)
{
    m_homeFault = fault;
    updateGate();
}

void Assistant::drain()
{
    m_isDraining = true;
    updateGate();
    QTimer::singleShot(std::min<Duration>(m_drainTime, 24h), Qt::PreciseTimer, this, [this] {
        m_gate.abandonAll(
            {ErrorCode::BrainStopping,
             u"The Brain is stopping, and this answer did not finish within drain_s. Ask again, with a new request_id, once it is back."_s});
    });
}

void Assistant::updateGate()
{
    if (m_isDraining)
        m_gate.setObstacle(Error{ErrorCode::BrainStopping, u"The Brain is stopping."_s});
    else
        m_gate.setObstacle(m_runtime.isHalted() ? Runtime::haltedError() : m_homeFault);
    Q_EMIT changed();
}

} // namespace mimamori
