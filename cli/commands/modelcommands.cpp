#include "commands/commands.h"
#include "model/texts.h"
#include "output/statusview.h"

namespace mimamori {
namespace {

Result<int> listModels(Invocation &invocation)
{
    const auto overview = invocation.readOverview();
    if (!overview)
        return overview.error();
    if (overview->models) {
        printModels(invocation.terminal, *overview);
        return ExitDone;
    }
    if (!overview->otherOllamas.isEmpty()) {
        Overview others = *overview;
        others.models = QList<ModelStatus>();
        if (!others.allModels().isEmpty())
            printModels(invocation.terminal, others);
    }
    return overview->models.error();
}

Result<QList<ModelStatus>> modelsOf(const Overview &overview, const QString &provider)
{
    for (const OtherOllama &other : overview.otherOllamas) {
        if (other.providers.contains(provider))
            return other.models;
    }
    return overview.models;
}

Result<QStringList> readLoadedNames(Invocation &invocation)
{
    const auto overview = invocation.readOverview();
    const auto models = overview ? modelsOf(*overview, invocation.value(u"provider"_s)) : overview.error();
    if (!models)
        return models.error();
    QStringList names;
    for (const ModelStatus &model : *models) {
        if (model.loaded)
            names << model.name;
    }
    return names;
}

/// The overview does not name the main Ollama's providers, but a dry run refuses any that is not there.
Result<> checkProviderIsKnown(Invocation &invocation)
{
    const Action probe{.kind = ActionKind::UnloadModel,
                       .dryRun = true,
                       .model = u"any"_s,
                       .provider = invocation.value(u"provider"_s)};
    const auto controller = invocation.controller();
    if (probe.provider.isEmpty() || !controller)
        return {};
    const auto outcome =
        waitFor<ActionOutcome>([&](const auto &done) { (*controller)->perform(probe, done); });
    return !outcome && outcome.error().code == ErrorCode::InvalidField ? Result<>(outcome.error())
                                                                       : Result<>();
}

Result<QStringList> chooseModels(Invocation &invocation)
{
    const bool wantsAll = invocation.isSet(u"all"_s);
    if (QStringList named = invocation.operands(); !named.isEmpty()) {
        if (wantsAll || named.first().trimmed().isEmpty())
            return usageError(Cli::tr("Give either the name of a model or --all."));
        return named;
    }
    if (const auto known = checkProviderIsKnown(invocation); !known)
        return known.error();
    auto loaded = readLoadedNames(invocation);
    if (loaded && loaded->size() > 1 && !wantsAll) {
        return usageError(Cli::tr("Several models are loaded. Name one, or give --all:") + "\n  "_L1
                          + loaded->join("\n  "_L1));
    }
    return loaded;
}

Result<int> awaitUnload(Invocation &invocation, QStringList remaining, Duration limit)
{
    Result<QStringList> loaded;
    const auto areGone = [&] {
        loaded = readLoadedNames(invocation);
        if (!loaded)
            return true;
        remaining.removeIf([&](const QString &name) {
            const bool isGone = !loaded->contains(name);
            if (isGone)
                invocation.terminal.print(Cli::tr("%1 is unloaded.").arg(name));
            return isGone;
        });
        return remaining.isEmpty();
    };
    if (!pollUntil(areGone, limit)) {
        return Error{
            ErrorCode::Failed,
            Cli::tr("%1 is still loaded after %2. An answer may be in progress, or another program may "
                    "be using it.")
                .arg(remaining.join(", "_L1), Texts::span(limit))};
    }
    return loaded ? Result<int>(ExitDone) : loaded.error();
}

Result<int> unload(Invocation &invocation)
{
    const auto limit = invocation.duration(u"timeout"_s, 90s);
    if (!limit)
        return limit.error();
    const auto names = chooseModels(invocation);
    if (!names)
        return names.error();
    if (names->isEmpty())
        invocation.terminal.print(Cli::tr("No model is loaded."));

    QStringList asked;
    std::optional<Error> refusal;
    for (const QString &name : *names) {
        const auto outcome = invocation.perform(
            {.kind = ActionKind::UnloadModel, .model = name, .provider = invocation.value(u"provider"_s)});
        if (outcome && outcome->changed())
            asked << outcome->effects.first().subject;
        else if (outcome)
            invocation.terminal.print(Cli::tr("%1 is not loaded.").arg(name));
        else if (outcome.error().code == ErrorCode::UnloadRefused)
            refusal = outcome.error(); // The others can still be freed.
        else
            return outcome.error();
    }
    const bool waits = invocation.isSet(u"wait"_s) && !invocation.isDryRun() && !asked.isEmpty();
    const Result<int> waited = waits ? awaitUnload(invocation, asked, *limit) : ExitDone;
    return refusal ? *refusal : waited;
}

Result<int> useModel(Invocation &invocation)
{
    const QString model = invocation.operands().value(0).trimmed();
    if (model.isEmpty()) {
        const auto overview = invocation.readOverview();
        const QStringList names = overview ? overview->installedModels : QStringList();
        return usageError((QStringList(Cli::tr("Name the model to use.")) + names).join("\n  "_L1));
    }
    const auto outcome = invocation.perform({.kind = ActionKind::UseModel, .model = model});
    if (outcome && !outcome->changed())
        invocation.terminal.print(Cli::tr("The Brain uses %1 already.").arg(model));
    return outcome ? Result<int>(ExitDone) : outcome.error();
}

} // namespace

Command modelsCommand()
{
    return {.name = u"models"_s,
            .summary = Cli::tr("Show the Brain's models, and any other that Ollama has loaded."),
            .example = u"mimamori models"_s,
            .options = {urlOption()},
            .run = listModels};
}

Command useCommand()
{
    return {.name = u"use"_s,
            .operands = u"MODEL"_s,
            .maxOperands = 1,
            .summary = Cli::tr("Save the default agent's model, and put it in force."),
            .example = u"mimamori use gemma3"_s,
            .options = {dryRunOption(), urlOption()},
            .run = useModel};
}

Command unloadCommand()
{
    return {.name = u"unload"_s,
            .operands = u"[NAME]"_s,
            .maxOperands = 1,
            .summary = Cli::tr("Free a model's memory. An answer in progress still completes."),
            .example = u"mimamori unload gemma3\nmimamori unload --all --wait"_s,
            .options = {{u"all"_s, Cli::tr("Every loaded model.")},
                        {u"provider"_s,
                         Cli::tr("At this provider's Ollama, in place of the default agent's."), u"NAME"_s},
                        {u"wait"_s, Cli::tr("Wait until Ollama no longer lists it.")},
                        {u"timeout"_s, Cli::tr("How long to wait; 90 by default."), u"SECONDS"_s},
                        dryRunOption(),
                        urlOption()},
            .run = unload};
}

} // namespace mimamori
