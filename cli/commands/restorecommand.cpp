#include "commands/commands.h"
#include "control/restore.h"
#include "model/texts.h"
#include "output/table.h"

namespace mimamori {
namespace {

void printGenerations(const Terminal &terminal, const QList<Generation> &generations)
{
    if (generations.isEmpty())
        return terminal.print(
            Cli::tr("There are no generations yet. One is saved at each change of the targets."));
    const Timestamp now = systemNow().wall;
    QList<Terminal::Line> rows;
    for (const Generation &generation : generations) {
        const auto content = readRegistryFile(generation.path);
        QStringList targets;
        for (const Registration &registration : content ? *content : Registrations())
            targets << uiLabel(registration.key, registration.hostName);
        const Terminal::Span description =
            content ? Terminal::Span{targets.isEmpty() ? u"-"_s : targets.join(", "_L1)}
                    : Terminal::Span{content.error().message, Tone::Bad};
        rows.append(
            {{QString::number(generation.number)}, {Texts::ago(now - generation.savedAt)}, description});
    }
    printTable(terminal, {Cli::tr("GENERATION"), Cli::tr("SAVED"), Cli::tr("TARGETS")}, rows);
    terminal.print(Cli::tr("Put one back with \"mimamori restore NUMBER\" while the Brain is stopped."));
}

Result<int> restore(Invocation &invocation)
{
    const auto settings = invocation.settings();
    if (!settings)
        return settings.error();
    if (const auto here = invocation.checkIsBrainsHost(); !here)
        return here.error();
    const Restorer restorer(invocation.paths, settings->generations, systemNow);
    const QList<Generation> generations = restorer.generations();
    if (invocation.operands().isEmpty()) {
        printGenerations(invocation.terminal, generations);
        return ExitDone;
    }

    const QString wanted = invocation.operands().constFirst();
    const auto generation = std::ranges::find_if(generations, [&](const Generation &each) {
        return each.number == wanted.toLongLong() || each.name() == wanted.section(u'/', -1);
    });
    if (generation == generations.end())
        return Error{ErrorCode::Failed,
                     Cli::tr("There is no generation \"%1\". \"mimamori restore\" lists them.").arg(wanted)};
    const auto outcome =
        invocation.performHere({.kind = ActionKind::Restore, .name = generation->name()}, invocation.tokens(),
                               invocation.tokens().actingToken(), [&] { return restorer.plan(*generation); });
    if (!outcome)
        return outcome.error();

    const QString report = !outcome->changed() ? Cli::tr("The targets are already those of generation %1.")
                           : invocation.isDryRun()
                               ? Cli::tr("Dry run: the targets will be those of generation %1.")
                               : Cli::tr("Restored generation %1. The former targets are kept too.");
    invocation.terminal.print(report.arg(generation->number));
    return ExitDone;
}

} // namespace

Command restoreCommand()
{
    return {u"restore"_s,
            u"[NUMBER]"_s,
            1,
            Cli::tr("List the earlier states of the targets, or put one back."),
            u"mimamori restore\nmimamori restore 12"_s,
            {dryRunOption()},
            restore};
}

} // namespace mimamori
