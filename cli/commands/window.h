#pragma once

#include "commands/command.h"

namespace mimamori {

/// Starts mimamori-dashboard, or raises the running one, if it is installed and there is a display.
void openWindow(const Invocation &invocation);
/// Says that the dashboard outlives the servers, if one is running.
void mentionOpenWindow(const Invocation &invocation);

} // namespace mimamori
