#include "control/installedservice.h"

#include "control/systemd/systemdservice.h"
#include "control/systemd/unitfile.h"

namespace mimamori {

std::optional<ServiceBackend> findInstalledService(const QString &name, const HomePaths &paths,
                                                   const QProcessEnvironment &environment)
{
    for (const UnitScope scope : {UnitScope::User, UnitScope::System}) {
        if (const auto unit = InstalledUnit::find(unitName(name), scope, environment);
            unit && unit->serves(paths, environment))
            return scope == UnitScope::User ? ServiceBackend::SystemdUser : ServiceBackend::SystemdSystem;
    }
    return std::nullopt;
}

std::unique_ptr<ServiceManager> makeSystemManager(ServiceBackend backend, const QString &name,
                                                  const QProcessEnvironment &environment)
{
    if (backend != ServiceBackend::SystemdUser && backend != ServiceBackend::SystemdSystem)
        return nullptr;
    return std::make_unique<SystemdService>(backend == ServiceBackend::SystemdUser ? UnitScope::User
                                                                                   : UnitScope::System,
                                            unitName(name), environment);
}

} // namespace mimamori
