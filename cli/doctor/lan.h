#pragma once

#include "commands/command.h"
#include "doctor/finding.h"

namespace mimamori {

/// Saves that each server that listens on loopback is to listen on every address. Gives the new settings.
[[nodiscard]] Result<Settings> listenOnLan(const Invocation &invocation, const Settings &settings);
/// The addresses for other devices, and whatever else it takes to let them in.
void printLanGuide(Invocation &invocation, const Settings &settings);
/// The file of devices, and the way to this host if it is meant to be open.
[[nodiscard]] Findings checkDevices(Invocation &invocation, const Settings &settings);

} // namespace mimamori
