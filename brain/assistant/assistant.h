#pragma once

#include "access/auditor.h"
#include "assistant/answerhealth.h"
#include "assistant/gpuguard.h"
#include "mcp/servertools.h"
#include "providers/configuredproviders.h"
#include "providers/readinessprobe.h"
#include "sessions/conversations.h"

namespace mimamori {

/// What a generation is built from.
struct AssistantSetup
{
    Settings settings;
    ProviderKeys keys;

    /// In all that a reload takes up.
    [[nodiscard]] bool isLike(const AssistantSetup &other) const;
};

/// The half of the Brain that answers: the runtime, with the providers, tools and storage that the settings
/// name.
class Assistant : public QObject
{
    Q_OBJECT

public:
    /// The parts of the newest generation, for what is passed on to a provider without a turn.
    struct Lineup
    {
        std::shared_ptr<ConfiguredProviders> providers;
        ConfiguredProviders::Watchers watchers;
        std::shared_ptr<Observer> observer;
        std::shared_ptr<mcp::ServerTools> tools;
    };

    Assistant(const Settings &settings, const HomePaths &paths, const QProcessEnvironment &environment,
              Auditor &auditor, const Clock &clock);

    [[nodiscard]] Conversations &conversations() { return m_conversations; }
    [[nodiscard]] TurnGate &gate() { return m_gate; }
    [[nodiscard]] GpuGuard &gpu() { return m_gpu; }
    [[nodiscard]] const Lineup &lineup() const { return m_lineup; }
    [[nodiscard]] const SessionLimits &limits() const { return m_limits; }
    [[nodiscard]] const MemoryBudget &memory() const { return m_memory; }
    [[nodiscard]] QStringList agentNames() const { return m_setup.settings.agents.keys(); }
    /// It has a tool that acts or needs approval, so a question to it must say whether it is a dry run.
    [[nodiscard]] bool needsDryRun(const QString &agent) const { return !m_runtime.checkTurn(agent, {}); }
    /// A turn that keeps no session. Fails at once if the Brain is halted, stopping or at its limit.
    [[nodiscard]] Result<Turn *> relay(const QString &agent, const CompletionRequest &request);
    /// Begins to load the agent's model. Fails wherever a question would be refused.
    [[nodiscard]] Result<> warm(const QString &agent);

    /// The refusals of test(). Its value is false while a test of that agent is under way.
    [[nodiscard]] Result<bool> checkTest(const QString &agent);
    /// Asks the agent a fixed question for a few tokens. The outcome appears among the answers.
    Result<> test(const QString &agent);

    /// It starts the MCP servers to ask them, unless no turn may begin.
    void listTools(const Callback<ToolList> &done);
    [[nodiscard]] Answers answers() const;
    [[nodiscard]] QList<AgentHealth> agents() const { return m_health.agents(); }
    [[nodiscard]] const QMap<QString, TurnCounters> &turnCounters() const { return m_health.counters(); }
    [[nodiscard]] ConversationCounts counts() const { return {m_history.sessionCount(), m_gate.inFlight()}; }
    /// Why it could not answer now; nothing when it is ready.
    [[nodiscard]] std::optional<Error> obstacle() const;

    /// From the files as they are now, on any thread. Fails with InvalidSettings.
    [[nodiscard]] Result<AssistantSetup> readSetup() const;
    [[nodiscard]] const AssistantSetup &setup() const { return m_setup; }
    void reload(const AssistantSetup &setup);

    void setHalt(std::optional<HaltLevel> level);
    /// While there is one, no turn begins: it could not be halted by a file, nor stored.
    void setHomeFault(const std::optional<Error> &fault);
    /// Takes no more questions, and gives the running ones the time in the settings to finish.
    void drain();
    void abortAll();
    void probeStorage() { m_history.probe(); }
    [[nodiscard]] bool isIdle() const { return m_gate.inFlight() == 0 && m_conversations.isIdle(); }

Q_SIGNALS:
    /// The counts, the answers or the obstacle.
    void changed();
    void reloaded();
    void becameIdle();
    /// For the MCP servers of every generation.
    void aborted();

private:
    [[nodiscard]] Capabilities buildCapabilities();
    /// Fails with UnknownAgent, or as the gate does.
    [[nodiscard]] Result<> admitFor(const QString &agent) const;
    void updateGate();
    void followReservation();
    /// The default agent, or the one that stands in for it.
    [[nodiscard]] QString usualAnswerer() const;

    HomePaths m_paths;
    QProcessEnvironment m_environment;
    Auditor &m_auditor;
    SessionLimits m_limits;
    Duration m_drainTime;
    AssistantSetup m_setup;
    bool m_isDraining = false;
    std::optional<Error> m_homeFault;
    MemoryBudget m_memory{m_limits.maxHeldBytes};
    AnswerHealth m_health;
    ReadinessProbe m_probe;
    History m_history;
    TurnGate m_gate;
    GpuGuard m_gpu;
    Lineup m_lineup;
    Cancellation m_warming;
    Runtime m_runtime;
    Conversations m_conversations;
};

} // namespace mimamori
