#include "commands/window.h"

#include "platform/desktop.h"
#include "platform/detach.h"
#include "platform/filelock.h"
#include "platform/files.h"

#include <QProcess>
#include <QStandardPaths>

namespace mimamori {

void openWindow(const Invocation &invocation)
{
    const QString program =
        QStandardPaths::findExecutable(u"mimamori-dashboard"_s, {QCoreApplication::applicationDirPath()});
    if (invocation.isSet(u"no-window"_s) || program.isEmpty() || !hasDisplay(invocation.environment))
        return;
    QProcess process;
    process.setProgram(program);
    if (invocation.isSet(u"language"_s))
        process.setArguments({u"--language"_s, invocation.value(u"language"_s)});
    process.setProcessEnvironment(invocation.environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    const QString log = invocation.paths.logs() + "/dashboard.log"_L1;
    process.setStandardErrorFile(Files::makeFolder(invocation.paths.logs()) ? log : QProcess::nullDevice());
    if (startDetached(process))
        invocation.terminal.print(Cli::tr("Opening the window. If it does not appear, see %1.").arg(log));
    else
        invocation.terminal.warn(Cli::tr("The window cannot be opened: %1.").arg(process.errorString()));
}

void mentionOpenWindow(const Invocation &invocation)
{
    if (const auto holder = FileLock::holder(dashboardLockPath(invocation.paths)); holder && *holder) {
        invocation.terminal.print(Cli::tr(
            "The dashboard stays open, and can start the Brain. \"mimamori-dashboard --quit\" ends it."));
    }
}

} // namespace mimamori
