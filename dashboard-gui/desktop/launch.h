#pragma once

#include <QString>

namespace mimamori {

/// Says why the dashboard does not start, where the one who started it will see it.
void reportStartFailure(const QString &message);
/// Lets the dashboard that is already running bring its window to the front.
void yieldForeground();

} // namespace mimamori
