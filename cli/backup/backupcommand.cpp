#include "backup/backup.h"
#include "commands/commands.h"
#include "model/texts.h"

#include <QDir>

namespace mimamori {
namespace {

Result<int> backUpOrRestore(Invocation &invocation)
{
    if (invocation.operands().value(0).isEmpty() || invocation.operands().constFirst() == "-"_L1)
        return usageError(Cli::tr("Name the backup's file."));
    if (const auto here = invocation.checkIsBrainsHost(); !here)
        return here.error();
    const QString file = invocation.operands().constFirst();
    const bool restores = invocation.isSet(u"restore"_s);
    // What is left of a lost home must not replace the last good backup.
    if (const auto complete = restores ? Result<>() : invocation.tokens().checkComplete(); !complete)
        return Error{
            ErrorCode::Failed,
            Cli::tr("Nothing was saved, because the home is not whole. %1").arg(complete.error().text())};
    const Backup backup(invocation.paths, file);
    const auto summary =
        restores ? backup.restore(invocation.isDryRun()) : backup.make(invocation.isDryRun());
    if (!summary)
        return summary.error();

    QString report =
        restores
            ? Cli::tr("Restored %1 files (%2) from %3. \"mimamori up\" starts the Brain on them.")
            : Cli::tr(
                  "Saved %1 files (%2) in %3. It holds the tokens and the conversations, so keep it safe.");
    if (invocation.isDryRun()) {
        report = Cli::tr("Dry run: %1")
                     .arg(restores ? Cli::tr("%1 files (%2) will be restored from %3, which is sound.")
                                   : Cli::tr("%1 files (%2) will be saved in %3."));
    }
    invocation.terminal.print(report.arg(Texts::count(summary->files), Texts::bytes(summary->bytes),
                                         QDir::toNativeSeparators(file)));
    return ExitDone;
}

} // namespace

Command backupCommand()
{
    return {
        .name = u"backup"_s,
        .operands = u"FILE"_s,
        .maxOperands = 1,
        .summary = Cli::tr("Save the whole home in one file while it runs, or put such a file back."),
        .example = u"mimamori backup ~/mimamori.backup\nmimamori backup --restore ~/mimamori.backup"_s,
        .options = {{u"restore"_s, Cli::tr("Put the file's content into this home, which must be empty.")},
                    dryRunOption()},
        .run = backUpOrRestore};
}

} // namespace mimamori
