#include "ollama/modelsinforce.h"
#include "ollama/modelnames.h"

namespace mimamori {
namespace {

void reconcile(QList<ModelStatus> &models, const QStringList &providers, const QString &label,
               const Status &status)
{
    QList<AgentHealth> agents = status.answers.agents;
    agents.removeIf([&](const AgentHealth &agent) {
        return !providers.contains(agent.provider) || agent.model.isEmpty();
    });
    const bool isFileInForce = !status.brain.pending;
    if (!isFileInForce) {
        for (ModelStatus &model : models)
            model.usedByBrain = false;
    }
    for (const AgentHealth &agent : std::as_const(agents)) {
        const auto listed = std::ranges::find_if(
            models, [&](const ModelStatus &model) { return isSameModel(model.name, agent.model); });
        if (listed == models.end() && isFileInForce)
            continue; // It is loaded under another name.
        ModelStatus &model = listed == models.end()
                                 ? models.emplace_back(ModelStatus{.name = agent.model, .provider = label})
                                 : *listed;
        model.usedByBrain = true;
        model.loading = model.loading || (!model.loaded && agent.waitingForModel > 0);
    }
    models.removeIf([](const ModelStatus &model) { return !model.loaded && !model.usedByBrain; });
}

} // namespace

void reconcileModels(Overview &overview, const Status &status, const QStringList &mainProviders)
{
    if (overview.models)
        reconcile(*overview.models, mainProviders, {}, status);
    for (OtherOllama &other : overview.otherOllamas) {
        if (other.models)
            reconcile(*other.models, other.providers, other.providers.value(0), status);
    }
}

} // namespace mimamori
