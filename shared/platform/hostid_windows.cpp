#include "platform/api_windows.h"
#include "platform/hostid.h"

#include <QSysInfo>

namespace mimamori {

Result<QString> Host::id()
{
    const QString guid = win::readMachineSetting(u"SOFTWARE\\Microsoft\\Cryptography"_s, u"MachineGuid"_s);
    if (const auto hostId = idFromMachineId(guid.toLatin1()))
        return *hostId;
    return Error{ErrorCode::Failed,
                 tr("MachineGuid is missing or is no GUID. As an administrator, set it to a new GUID under "
                    "HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Cryptography.")};
}

QString Host::name()
{
    return QSysInfo::machineHostName();
}

} // namespace mimamori
