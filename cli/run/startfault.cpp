#include "run/startfault.h"

#include "protocol/text.h"

#include <QDir>

namespace mimamori {

QString StartFault::describe(const QString &program, const QString &systemReason)
{
    if (const auto fault = inFileOf(program))
        return *fault;
    const QString name = escapeControls(program);
    const QFileInfo file(program);
    if (file.isDir())
        return tr("Cannot start \"%1\": it is a folder. Name the program in it.").arg(name);
    if (file.isFile() && file.fileName() == program) {
        return tr("Cannot start \"%1\": it is in this folder, but not on PATH. Write \"%2\".")
            .arg(name, QDir::toNativeSeparators("./"_L1 + name));
    }
    return tr("Cannot start \"%1\": %2. Check the command, PATH and the file's permissions.")
        .arg(name, systemReason);
}

} // namespace mimamori
