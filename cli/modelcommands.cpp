#include "commands.h"
#include "model/texts.h"
#include "modelsview.h"

namespace mimamori {
namespace {

Result<int> listModels(Invocation &invocation)
{
    const auto overview = invocation.readOverview();
    if (!overview || !overview->models)
        return overview ? overview->models.error() : overview.error();
    printModels(invocation.terminal, *overview);
    return ExitDone;
}

struct Loaded
{
    QStringList names;
    std::optional<Error> gap;
};

Result<Loaded> readLoaded(Invocation &invocation)
{
    const auto overview = invocation.readOverview();
    if (!overview || !overview->models)
        return overview ? overview->models.error() : overview.error();
    Loaded loaded{.gap = overview->modelsGap};
    for (const ModelStatus &model : *overview->models) {
        if (model.loaded && !loaded.names.contains(model.name))
            loaded.names << model.name;
    }
    return loaded;
}

Result<QStringList> chooseModels(Invocation &invocation)
{
    const bool wantsAll = invocation.isSet(u"all"_s);
    if (QStringList named = invocation.operands(); !named.isEmpty()) {
        if (wantsAll || named.first().trimmed().isEmpty())
            return usageError(Cli::tr("Give either the name of a model or --all."));
        return named;
    }
    const auto loaded = readLoaded(invocation);
    if (!loaded)
        return loaded.error();
    if (loaded->gap)
        invocation.terminal.warn(Texts::of(*loaded->gap));
    if (loaded->names.size() > 1 && !wantsAll) {
        return usageError(Cli::tr("Several models are loaded. Name one, or give --all:") + "\n  "_L1
                          + loaded->names.join("\n  "_L1));
    }
    return loaded->names;
}

Result<int> awaitUnload(Invocation &invocation, QStringList remaining, Duration limit)
{
    Result<Loaded> loaded = readLoaded(invocation);
    const QString absentOllama = loaded && loaded->gap ? loaded->gap->subject : QString();
    const auto areGone = [&] {
        loaded = readLoaded(invocation);
        // An Ollama that drops out of the list may still hold the model.
        if (loaded && loaded->gap && loaded->gap->subject != absentOllama)
            loaded = Error(*loaded->gap);
        if (!loaded)
            return true;
        remaining.removeIf([&](const QString &name) {
            const bool isGone = !loaded->names.contains(name);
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
        const auto outcome = invocation.perform({.kind = ActionKind::UnloadModel, .model = name});
        if (outcome && outcome->changed())
            std::ranges::transform(outcome->effects, std::back_inserter(asked), &Effect::subject);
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

} // namespace

Command modelsCommand()
{
    return {.name = u"models"_s,
            .summary = Cli::tr("Show the Brain's models, and any other that Ollama has loaded."),
            .example = u"mimamori models"_s,
            .options = {urlOption()},
            .run = listModels};
}

Command unloadCommand()
{
    return {.name = u"unload"_s,
            .operands = u"[NAME]"_s,
            .maxOperands = 1,
            .summary = Cli::tr("Free a model's memory. An answer in progress still completes."),
            .example = u"mimamori unload gemma3\nmimamori unload --all --wait"_s,
            .options = {{u"all"_s, Cli::tr("Every loaded model.")},
                        {u"wait"_s, Cli::tr("Wait until Ollama no longer lists it.")},
                        {u"timeout"_s, Cli::tr("How long to wait; 90 by default."), u"SECONDS"_s},
                        dryRunOption(),
                        urlOption()},
            .run = unload};
}

} // namespace mimamori
