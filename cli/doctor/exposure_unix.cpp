#include "commands/command.h"
#include "doctor/exposure.h"

#include <QDir>

namespace mimamori {
namespace {

bool isReadableByOthers(const QString &file)
{
    for (QDir folder = QFileInfo(file).absoluteDir(); !folder.isRoot();
         folder.setPath(QFileInfo(folder.path()).absolutePath())) {
        if (!QFile::permissions(folder.path()).testFlag(QFile::ExeOther))
            return false;
    }
    return QFile::permissions(file).testFlag(QFile::ReadOther);
}

} // namespace

QString describeExposure(const QString &file)
{
    if (!isReadableByOthers(file))
        return {};
    return Cli::tr("Other users may be able to read %1. Close it with \"chmod 600\".").arg(file);
}

} // namespace mimamori
