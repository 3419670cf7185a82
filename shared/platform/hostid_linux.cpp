#include "platform/files.h"
#include "platform/hostid.h"

#include <QSysInfo>

namespace mimamori {

// QSysInfo::machineUniqueId() reads D-Bus's copy, which may be missing while this one is good.
Result<QString> Host::id()
{
    const auto machineId = Files::read(u"/etc/machine-id"_s);
    if (!machineId)
        return machineId.error();
    if (const auto hostId = idFromMachineId(machineId->value_or(QByteArray())))
        return *hostId;
    return Error{ErrorCode::Failed,
                 tr("/etc/machine-id is missing, empty or uninitialized. Create it with "
                    "\"sudo systemd-machine-id-setup\" or \"sudo dbus-uuidgen --ensure=/etc/machine-id\". "
                    "In a container, bind-mount the host's file.")};
}

QString Host::name()
{
    const bool isWsl = QSysInfo::kernelVersion().contains("microsoft"_L1, Qt::CaseInsensitive);
    return QSysInfo::machineHostName() + (isWsl ? " (WSL)"_L1 : ""_L1);
}

} // namespace mimamori
