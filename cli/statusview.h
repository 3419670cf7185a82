#pragma once

#include "terminal.h"

namespace mimamori {

void printStatus(const Terminal &terminal, Overview overview);

/// Why a service failed or cannot be asked, and where to read more. Empty if nothing is wrong.
[[nodiscard]] QStringList explainService(const ServiceStatus &service);
[[nodiscard]] QString shortId(const QUuid &id);

} // namespace mimamori
