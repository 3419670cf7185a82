#pragma once

#include "runtime/agentturn.h"

namespace mimamori {

/// Runs agents' turns on the capabilities that it is handed. It needs an event loop, and no server.
class Runtime : public QObject, private ToolPolicy
{
    Q_OBJECT

public:
    explicit Runtime(Capabilities capabilities, QObject *parent = nullptr);
    ~Runtime() override;

    /// A new generation. A running turn keeps the one it began with, but its calls need the new grants too.
    void reload(Capabilities capabilities);

    /// The refusals of runTurn() that need no provider.
    [[nodiscard]] Result<> checkTurn(const QString &agent, const TurnOptions &options) const;
    Turn *runTurn(const QString &agent, const QString &message, TurnOptions options = {});
    /// Passes one request on as it is, but for the agent's system prompt. The agent's own tools stay out of
    /// it.
    Turn *relay(const QString &agent, CompletionRequest request);

    /// While it is halted, a new turn fails with Halted, and no tool begins that cannot be interrupted.
    void setHalted(bool isHalted) { m_isHalted = isHalted; }
    [[nodiscard]] bool isHalted() const override { return m_isHalted; }
    [[nodiscard]] static Error haltedError();
    /// Cancels every running turn, with its provider's request and its tool, through the root handle.
    void abortAll();

private:
    [[nodiscard]] std::optional<Grant> grantOf(const QString &agent, const QString &tool) const override;
    [[nodiscard]] Turn::Setting settingFor(const QString &agent, const Caller &caller) const;

    std::shared_ptr<RuntimeGeneration> m_generation;
    Cancellation m_root;
    bool m_isHalted = false;
};

} // namespace mimamori
