#pragma once

#include "output/terminal.h"
#include "settings/settings.h"

namespace mimamori {

/// Where other devices find this host's servers, and what must be done to let them in.
void printLanGuide(const Terminal &terminal, const Settings &settings, bool isUnderWsl);

} // namespace mimamori
