#include "doctor/providerchecks.h"

#include "doctor/wsl.h"
#include "model/texts.h"
#include "ollama/modelcatalog.h"
#include "ollama/modelnames.h"
#include "ollama/ollamadescription.h"
#include "protocol/address.h"
#include "protocol/json.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

constexpr Duration ollamaPatience = 3s;
constexpr int leastContextForThinking = 8192;

bool isOpenOllama(const ProviderSettings &provider)
{
    return provider.kind == ProviderKind::Ollama && !provider.hasKey();
}

/// Only the Brain speaks every kind of provider, and only it may have the key in its environment.
Finding askBrainAboutProvider(Invocation &invocation, const QUrl &url)
{
    const QString topic = Cli::tr("Provider");
    const auto overview = invocation.readOverview();
    if (!overview || !overview->status)
        return {Tone::Quiet, topic, Cli::tr("Only a running Brain can check %1.").arg(url.toString())};
    const BrainStatus &brain = overview->status->brain;
    if (!brain.notReady)
        return {Tone::Good, topic, Cli::tr("%1 answers.").arg(url.toString())};
    return {brain.readiness == Readiness::Unknown || GpuReservation::behind(brain.notReady) ? Tone::Quiet
                                                                                            : Tone::Bad,
            topic, Texts::of(*brain.notReady)};
}

Findings describeOllama(const QUrl &url, const Result<QStringList> &models, const QString &setting,
                        bool isUnderWsl)
{
    if (!models) {
        Findings findings{{Tone::Bad, u"Ollama"_s, Texts::of(models.error())}};
        if (isUnderWsl)
            findings.append(Wsl::ollamaOnWindows());
        return findings;
    }
    const auto model = ModelCatalog::resolve(setting, *models);
    return {{Tone::Good, u"Ollama"_s, Cli::tr("%1 answers.").arg(url.toString())},
            {model ? Tone::Good : Tone::Bad, Cli::tr("Model"), model ? *model : Texts::of(model.error())}};
}

std::optional<int> loadedContextOf(const QUrl &ollama, const QString &model)
{
    HttpClient client;
    const auto list = waitFor<QJsonObject>([&](const auto &done) {
        client.call({.url = withPath(ollama, u"/api/ps"_s), .timeout = ollamaPatience}, done);
    });
    for (const QJsonArray all = list ? list->value("models"_L1).toArray() : QJsonArray();
         const QJsonValue each : all) {
        if (isSameModel(each["name"_L1].toString(), model))
            return readInt(each["context_length"_L1]);
    }
    return std::nullopt;
}

Findings checkRoomToThink(const QString &name, const AgentSettings &agent, const ProviderSettings &provider,
                          const QString &model, const OllamaDescription &description)
{
    if (!description.thinks || description.isInCloud
        || (agent.think == Think::Off && !description.alwaysThinks))
        return {};
    std::optional<int> known = provider.contextTokens > 0 ? provider.contextTokens : description.numCtx;
    if (!known)
        known = loadedContextOf(provider.url, model);
    const int context = description.capped(known.value_or(OllamaDescription::leastDefaultContext));
    if (context >= leastContextForThinking)
        return {};
    const QString fact = known || context < OllamaDescription::leastDefaultContext
                             ? Cli::tr("%1 thinks before it answers, and has a context of only %2 tokens.")
                             : Cli::tr("%1 thinks before it answers, and on a GPU under 24 GB Ollama gives "
                                       "it a context of only %2 tokens.");
    QString remedy = Cli::tr(
        "Set OLLAMA_CONTEXT_LENGTH=%1 or more in Ollama's environment, or think = false for the agent.");
    if (provider.contextTokens > 0 || description.numCtx)
        remedy =
            Cli::tr("Set context_tokens = %1 or more under [providers.%2], or think = false for the agent.");
    if (description.capped(leastContextForThinking) < leastContextForThinking)
        remedy = Cli::tr("Set think = false for the agent.");
    remedy = fillIn(remedy, {QString::number(leastContextForThinking), agent.provider});
    return {{Tone::Late, Cli::tr("Agent: %1").arg(name),
             Cause(fact.arg(model, QString::number(context)))
                 .followedBy(Cli::tr("Its answers may be cut or empty."))
                 .followedBy(remedy)
                 .text()}};
}

Findings checkAgent(const QString &name, const AgentSettings &agent, const ProviderSettings &provider,
                    const Result<QStringList> &models, const ModelCatalog &catalog)
{
    const QString topic = Cli::tr("Agent: %1").arg(name);
    const auto model = models ? ModelCatalog::resolve(agent.model, *models) : models.error();
    if (!model && name == defaultAgentName) // It has a line of its own.
        return {};
    if (!model)
        return {{Tone::Bad, topic, model.error().text()}};
    const OllamaDescription description(catalog.description(*model));
    const Cause misfit =
        agent.misfitWith(*model, provider.toolCalling.value_or(description.callsTools), description.thinks);
    if (!misfit.isEmpty())
        return {{Tone::Bad, topic, misfit.text()}};
    return checkRoomToThink(name, agent, provider, *model, description);
}

} // namespace

Findings checkProviders(Invocation &invocation, const Settings &settings, bool isUnderWsl)
{
    const AgentSettings defaultAgent = settings.defaultAgent();
    Findings findings;
    Findings ofAgents;
    for (const auto &[providerName, provider] : settings.providers.asKeyValueRange()) {
        const bool isDefault = providerName == defaultAgent.provider;
        if (isDefault && !isOpenOllama(provider))
            findings.append(askBrainAboutProvider(invocation, provider.url));
        if (!isOpenOllama(provider)
            || std::ranges::count(settings.agents, providerName, &AgentSettings::provider) == 0)
            continue;
        ModelCatalog catalog(provider.url, ollamaPatience);
        const auto models = waitFor<QStringList>([&](const auto &done) { catalog.listChatModels(done); });
        if (isDefault)
            findings += describeOllama(provider.url, models, defaultAgent.model, isUnderWsl);
        for (const auto &[name, agent] : settings.agents.asKeyValueRange()) {
            if (agent.provider == providerName)
                ofAgents += checkAgent(name, agent, provider, models, catalog);
        }
    }
    return findings + ofAgents;
}

} // namespace mimamori
