#include "control/servicemanager.h"

#include <QFileInfo>

namespace mimamori {

std::optional<ServiceBackend> findInstalledService(const QString &name,
                                                   const QProcessEnvironment &environment)
{
    const QString unit = name.endsWith(".service"_L1) ? name : name + ".service"_L1;
    const QString userConfig =
        environment.value(u"XDG_CONFIG_HOME"_s, environment.value(u"HOME"_s) + "/.config"_L1);
    if (QFileInfo::exists(userConfig + "/systemd/user/"_L1 + unit))
        return ServiceBackend::SystemdUser;
    if (QFileInfo::exists("/etc/systemd/system/"_L1 + unit))
        return ServiceBackend::SystemdSystem;
    return std::nullopt;
}

} // namespace mimamori
