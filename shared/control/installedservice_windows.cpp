#include "control/installedservice.h"
#include "control/scm/scmservice_windows.h"
#include "control/scm/servicecommandline_windows.h"

namespace mimamori {

std::optional<ServiceBackend> findInstalledService(const QString &name, const HomePaths &paths,
                                                   const QProcessEnvironment &)
{
    const auto installed = ServiceCommandLine::ofInstalled(name);
    return installed && installed->serves(paths) ? std::optional(ServiceBackend::Windows) : std::nullopt;
}

std::unique_ptr<ServiceManager> makeSystemManager(ServiceBackend backend, const QString &name,
                                                  const QProcessEnvironment &)
{
    return backend == ServiceBackend::Windows ? std::make_unique<ScmService>(name) : nullptr;
}

} // namespace mimamori
