#pragma once

#include "commands/command.h"
#include "control/servicemanager.h"

namespace mimamori {

using ReadService = std::function<Result<ServiceStatus>()>;

[[nodiscard]] bool isInTransition(const ServiceStatus &service);
/// Long enough for a Brain that does not stop to be killed.
[[nodiscard]] Duration patienceFor(const Settings &settings);

[[nodiscard]] ServiceStatus statusOf(ServiceManager &manager);
/// Waits out a start or a stop. Any other state than the wanted one is an error that explains it.
Result<> awaitState(const QString &program, const ReadService &read, ServiceState wanted, Duration patience);
/// Starts or stops it, and awaits the outcome.
Result<> bringServiceTo(ServiceManager &manager, const QString &program, ServiceState wanted,
                        Duration patience);

} // namespace mimamori
