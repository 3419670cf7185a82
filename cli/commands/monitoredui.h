#pragma once

#include "commands/command.h"

#include <mimamori/uiclient.h>

// For the commands that are monitored UIs.

namespace mimamori {

/// Others write to the same terminal, so it says who speaks.
void report(const Invocation &invocation, const QString &message);
/// Has the client report trouble with the Brain, and the end of it.
Result<> startClient(UiClient &client, const UiClient::Options &options, const Invocation &invocation);

} // namespace mimamori
