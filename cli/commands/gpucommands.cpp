#include "commands/commands.h"
#include "commands/spans.h"
#include "model/modelsview.h"

namespace mimamori {
namespace {

Result<int> reserve(Invocation &invocation)
{
    const auto length = parseSpan(invocation.value(u"for"_s));
    if (invocation.isSet(u"for"_s) && (length < 1s || length > GpuReservation::longest))
        return usageError(Cli::tr("--for takes a time of up to a year, with its unit, such as 90m or 2h."));
    const auto outcome = invocation.perform({.kind = ActionKind::ReserveGpu, .length = length});
    if (!outcome)
        return outcome.error();
    if (const auto overview = invocation.readOverview(); overview && !outcome->dryRun) {
        const Scene scene = Scene::of(*overview);
        const ModelsView view = ModelsView::of(scene);
        invocation.terminal.print(view.reservation.at(scene.now));
        for (const Look &notice : view.notices)
            invocation.terminal.print({{notice.text, notice.tone}});
    }
    return ExitDone;
}

Result<int> release(Invocation &invocation)
{
    const auto outcome = invocation.perform({ActionKind::ReleaseGpu});
    if (outcome && !outcome->changed())
        invocation.terminal.print(Cli::tr("The GPU is not being kept free."));
    return outcome ? Result<int>(ExitDone) : outcome.error();
}

} // namespace

Command reserveCommand()
{
    return {
        .name = u"reserve"_s,
        .summary = Cli::tr("Unload the models, and keep the GPU free for something else."),
        .example = u"mimamori reserve --for 2h"_s,
        .options = {{u"for"_s, Cli::tr("For so long, such as 90m or 2h. By default, until it is released."),
                     u"TIME"_s},
                    dryRunOption(),
                    urlOption()},
        .run = reserve};
}

Command releaseCommand()
{
    return {.name = u"release"_s,
            .summary = Cli::tr("Let the Brain use the GPU again."),
            .example = u"mimamori release"_s,
            .options = {dryRunOption(), urlOption()},
            .run = release};
}

} // namespace mimamori
