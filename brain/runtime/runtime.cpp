#include "runtime/runtime.h"

#include "runtime/relayturn.h"

namespace mimamori {

Runtime::Runtime(Capabilities capabilities, QObject *parent)
    : QObject(parent)
{
    reload(std::move(capabilities));
}

Runtime::~Runtime()
{
    // Before the policy that they refer to is gone.
    qDeleteAll(findChildren<Turn *>(Qt::FindDirectChildrenOnly));
}

void Runtime::reload(Capabilities capabilities)
{
    Q_ASSERT(capabilities.providers);
    m_generation = std::make_shared<RuntimeGeneration>(std::move(capabilities));
}

Result<> Runtime::checkTurn(const QString &agent, const TurnOptions &options) const
{
    const auto found = m_generation->agent(agent);
    if (!found)
        return found.error();
    const auto granted =
        grantedTools(*found, m_generation->offeredTools(*found, options.caller), options.isDryRun);
    return granted ? Result<>() : granted.error();
}

Turn *Runtime::runTurn(const QString &agent, const QString &message, TurnOptions options)
{
    Turn::Setting setting = settingFor(agent, options.caller);
    return new AgentTurn(std::move(setting), message, std::move(options), *this, this);
}

Turn *Runtime::relay(const QString &agent, CompletionRequest request)
{
    return new RelayTurn(settingFor(agent, {}), std::move(request), this);
}

Error Runtime::haltedError()
{
    return {ErrorCode::Halted, u"The operator has halted the Brain. \"mimamori resume\" ends the halt."_s};
}

void Runtime::abortAll()
{
    std::exchange(m_root, {}).cancel();
}

std::optional<Grant> Runtime::grantOf(const QString &agent, const QString &tool) const
{
    const auto newest = m_generation->agent(agent);
    return newest && newest->grants.contains(tool) ? std::optional(newest->grants.value(tool)) : std::nullopt;
}

Turn::Setting Runtime::settingFor(const QString &agent, const Caller &caller) const
{
    return {m_generation, agent, caller, m_root.child(),
            m_isHalted ? std::optional(haltedError()) : std::nullopt};
}

} // namespace mimamori
