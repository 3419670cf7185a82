#pragma once

#include "terminal.h"

namespace mimamori {

void printStatus(const Terminal &terminal, Overview overview);

/// Why a service failed or cannot be asked, and where to read more. Empty if nothing is wrong.
[[nodiscard]] QStringList explainService(const ServiceStatus &service);
/// The same for the Brain or the web view, whose exit codes tell the kind of cause.
[[nodiscard]] QStringList explainServer(const ServiceStatus &service);
[[nodiscard]] QString shortId(const QUuid &id);

} // namespace mimamori
