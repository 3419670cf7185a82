#pragma once

#include <QString>

namespace mimamori {

/// A warning with its remedy if other users can read the file; empty if they cannot.
[[nodiscard]] QString describeExposure(const QString &file);

} // namespace mimamori
