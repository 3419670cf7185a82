#pragma once

#include "protocol/literals.h"

namespace mimamori {

/// "tiny", "TINY", "tiny:latest" and "library/tiny" are one model.
[[nodiscard]] bool isSameModel(const QString &one, const QString &other);

} // namespace mimamori
