#include "providers/configuredproviders.h"

#include "platform/files.h"
#include "protocol/causes/providers.h"
#include "providers/serverprovider.h"

#include <QDir>

namespace mimamori {
namespace {

Error unusable(const Cause &cause)
{
    return Error::of(ErrorCode::InvalidSettings, cause);
}

Result<QByteArray> parseKey(QString text, const Cause &origin, const Cause &remedy)
{
    text = text.remove(QChar::ByteOrderMark).trimmed();
    if (text.isEmpty())
        return unusable(causes::keyMissing(origin, remedy));
    if (std::ranges::any_of(text, [](QChar character) { return character < u' ' || character > u'~'; })) {
        return unusable(causes::keyNotAscii(origin, remedy));
    }
    return text.toLatin1();
}

// The messages name the setting and not its value, which may be the key itself, pasted by mistake.
Result<QByteArray> readKeyFile(const QString &path)
{
    const Cause origin = causes::keyFile();
    const Cause remedy = causes::byReloading();
    const auto text = Files::readText(path);
    if (!text)
        return unusable(causes::keyUnreadable(origin, remedy));
    return parseKey(text->value_or(QString()), origin, remedy);
}

} // namespace

ProviderKeys readProviderKeys(const Settings &settings, const HomePaths &paths,
                              const QProcessEnvironment &environment)
{
    ProviderKeys keys;
    for (const auto &[name, provider] : settings.providers.asKeyValueRange()) {
        if (!provider.apiKeyVariable.isEmpty()) {
            keys.insert(name, parseKey(environment.value(provider.apiKeyVariable), causes::keyVariable(),
                                       causes::byRestarting()));
        } else if (!provider.apiKeyFile.isEmpty()) {
            keys.insert(name, readKeyFile(QDir(paths.configFolder).filePath(provider.apiKeyFile)));
        }
    }
    return keys;
}

ConfiguredProviders::ConfiguredProviders(const Settings &settings, ProviderKeys keys, Watchers watchers)
    : m_settings(settings.providers)
    , m_agents(settings.agents)
    , m_keys(std::move(keys))
    , m_watchers(std::move(watchers))
{ }

Result<std::shared_ptr<Provider>> ConfiguredProviders::providerFor(const Agent &agent, const Caller &)
{
    if (const std::shared_ptr<Provider> provider = providerOf(agent.name))
        return provider;
    return Error{ErrorCode::UnknownAgent, u"The settings have no such agent. Add it to config.toml."_s};
}

std::shared_ptr<ServerProvider> ConfiguredProviders::providerOf(const QString &agentName)
{
    if (!m_agents.contains(agentName))
        return nullptr;
    std::shared_ptr<ServerProvider> &provider = m_providers[agentName];
    if (!provider) {
        const AgentSettings agent = m_agents.value(agentName);
        provider = std::make_shared<ServerProvider>(
            Endpoint{agent.provider, m_settings.value(agent.provider), m_keys.value(agent.provider)}, agent);
        provider->reportTo(m_watchers.value(agentName));
    }
    return provider;
}

} // namespace mimamori
