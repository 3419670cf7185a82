#include "ollama/ollamasource.h"

#include "settings/connectedhost.h"

namespace mimamori {
namespace {

QList<OllamaSource> sourcesIn(const Settings &settings)
{
    QStringList names = QStringList{settings.defaultAgent().provider} + settings.providers.keys();
    names.removeDuplicates();
    QList<OllamaSource> sources;
    for (const QString &name : std::as_const(names)) {
        const ProviderSettings provider = settings.providers.value(name);
        if (provider.kind != ProviderKind::Ollama || provider.url.isEmpty())
            continue;
        const auto known = std::ranges::find(sources, std::optional(provider.url), &OllamaSource::url);
        OllamaSource &source =
            known == sources.end() ? sources.emplace_back(OllamaSource{provider.url}) : *known;
        source.providers << name;
        source.usesGpu = source.usesGpu || provider.usesGpu();
    }
    for (OllamaSource &source : sources) {
        for (const AgentSettings &agent : settings.agents) {
            if (settings.providers.value(agent.provider).url == source.url)
                source.brainModels << agent.model;
        }
    }
    return sources;
}

// The default provider is there whether or not anybody has asked for it.
bool isMerelyTheDefault(const OllamaSource &source)
{
    return source.brainModels.isEmpty() && source.providers == QStringList{AgentSettings().provider};
}

} // namespace

QString mainOllamaOf(const Settings &settings)
{
    return sourcesIn(settings).value(0).providers.value(0);
}

QList<OllamaSource> OllamaSource::allOf(const Settings &settings, const HomePaths &paths)
{
    // An Ollama on a connected host is not the Brain's.
    QList<OllamaSource> sources =
        isConnectedWithoutWeb(settings, paths) ? QList<OllamaSource>() : sourcesIn(settings);
    if (sources.isEmpty())
        return {OllamaSource()};
    QList<OllamaSource> listed{sources.takeFirst()};
    for (OllamaSource &other : sources) {
        other.label = other.providers.constFirst();
        if (!isMerelyTheDefault(other))
            listed << other;
    }
    return listed;
}

} // namespace mimamori
