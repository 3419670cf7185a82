#pragma once

#include "control/servicemanager.h"

namespace mimamori {

/// The system's service manager that has a service of this name for this home, if one does.
[[nodiscard]] std::optional<ServiceBackend> findInstalledService(const QString &name, const HomePaths &paths,
                                                                 const QProcessEnvironment &environment);

/// Null for a back end that this system does not have.
[[nodiscard]] std::unique_ptr<ServiceManager> makeSystemManager(ServiceBackend backend, const QString &name,
                                                                const QProcessEnvironment &environment);

} // namespace mimamori
