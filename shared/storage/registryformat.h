#pragma once

#include "protocol/status.h"

namespace mimamori {

/// In the order of their keys.
using Registrations = QList<Registration>;

/// Reads registry.json or one of its generations. Fails with NotFound, with InvalidJson if the file is
/// corrupt, with NewerFormat, or with Failed if it cannot be opened.
[[nodiscard]] Result<Registrations> readRegistryFile(const QString &path);
[[nodiscard]] QByteArray serializeRegistry(const Registrations &registrations);

} // namespace mimamori
