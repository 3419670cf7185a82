#include "commands/modelchoice.h"

#include "ollama/modelcatalog.h"
#include "settings/configeditor.h"

namespace mimamori {
namespace {

Result<QStringList> listChatModels(const Settings &settings)
{
    const ProviderSettings provider = settings.providers.value(settings.defaultAgent().provider);
    if (provider.kind != ProviderKind::Ollama)
        return Error{ErrorCode::ReadinessUnknown};
    ModelCatalog catalog(provider.url, 2s);
    return waitFor<QStringList>([&](const auto &done) { catalog.listChatModels(done); });
}

/// Empty if the operator puts the choice off.
QString askForModel(const Terminal &terminal, const QStringList &models)
{
    terminal.print(Cli::tr("Ollama has these chat models:"));
    for (qsizetype index = 0; index < models.size(); ++index)
        terminal.print(u"  %1  "_s.arg(index + 1) + models[index]);
    if (!Terminal::isInteractive())
        return {};
    for (;;) {
        const QString answer =
            terminal.ask(Cli::tr("Which should the Brain use? Give its number, or nothing to decide later:"))
                .value_or(QString());
        if (const auto model = ModelCatalog::resolve(models.value(answer.toInt() - 1, answer), models);
            model || answer.isEmpty())
            return model ? *model : QString();
    }
}

} // namespace

Result<bool> chooseModel(const Invocation &invocation, const Settings &settings)
{
    QString model = invocation.value(u"model"_s);
    if (model.isEmpty() && (settings.monitorOnly || !settings.defaultAgent().model.isEmpty()))
        return false;

    // Without Ollama a name is taken on trust, and the Brain's readiness says whether it was right.
    if (const auto models = listChatModels(settings); models && !model.isEmpty()) {
        if (!ModelCatalog::resolve(model, *models)) {
            return usageError(
                Cli::tr(
                    "Ollama has no chat model \"%1\". Fetch it with \"ollama pull\", or choose one of: %2")
                    .arg(model, models->isEmpty() ? u"-"_s : models->join(", "_L1)));
        }
    } else if (models && models->size() > 1) {
        model = askForModel(invocation.terminal, *models);
    }
    if (model.isEmpty() || model == settings.defaultAgent().model)
        return false;

    const auto saved = ConfigEditor::apply(invocation.paths.config(),
                                           {{{u"agents"_s, defaultAgentName}, u"model"_s, model}});
    if (!saved)
        return saved.error();
    invocation.terminal.print(Cli::tr("Saved %1 as the Brain's model.").arg(model));
    return true;
}

} // namespace mimamori
