#include "platform/job_windows.h"
#include "protocol/text.h"
#include "run/startfault.h"

#include <QFileInfo>

namespace mimamori {

std::optional<QString> StartFault::inFirstLineOf(const QString &)
{
    return std::nullopt;
}

std::optional<QString> StartFault::inFileOf(const QString &program)
{
    const QFileInfo file(program);
    if (!file.isFile() || (file.isExecutable() && !win::findProgram(file.absoluteFilePath()).isEmpty()))
        return std::nullopt;
    return tr("Cannot start \"%1\": Windows does not run such a file by itself. Put its interpreter before "
              "it, "
              "as in \"python main.py\".")
        .arg(escapeControls(program));
}

} // namespace mimamori
