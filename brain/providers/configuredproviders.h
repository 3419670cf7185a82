#pragma once

#include "runtime/capabilities.h"
#include "settings/settings.h"

namespace mimamori {

class RequestWatcher;
class ServerProvider;

/// By the provider's name, for those that refer to a key. An error names the cause and the remedy.
using ProviderKeys = QMap<QString, Result<QByteArray>>;

[[nodiscard]] ProviderKeys readProviderKeys(const Settings &settings, const HomePaths &paths,
                                            const QProcessEnvironment &environment);

/// The providers of one generation of the settings: one for each agent, made when it is first asked for.
class ConfiguredProviders : public ProviderSource
{
public:
    /// By the agent's name.
    using Watchers = QMap<QString, std::shared_ptr<RequestWatcher>>;

    ConfiguredProviders(const Settings &settings, ProviderKeys keys, Watchers watchers = {});

    [[nodiscard]] Result<std::shared_ptr<Provider>> providerFor(const Agent &agent,
                                                                const Caller &caller) override;
    /// Null if the settings have no such agent.
    [[nodiscard]] std::shared_ptr<ServerProvider> providerOf(const QString &agentName);

private:
    QMap<QString, ProviderSettings> m_settings;
    QMap<QString, AgentSettings> m_agents;
    ProviderKeys m_keys;
    Watchers m_watchers;
    QMap<QString, std::shared_ptr<ServerProvider>> m_providers;
};

} // namespace mimamori
