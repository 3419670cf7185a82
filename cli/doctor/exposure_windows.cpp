#include "commands/command.h"
#include "doctor/exposure.h"
#include "platform/security_windows.h"

namespace mimamori {

QString describeExposure(const QString &file)
{
    if (!win::isOpenToAllUsers(file))
        return {};
    return Cli::tr("Other users may be able to read %1. Remove them on the Security tab of its properties.")
        .arg(win::nativePath(file));
}

} // namespace mimamori
