#pragma once

#include "commands/command.h"
#include "doctor/finding.h"

namespace mimamori {

/// The default agent's provider and model, and the room that each agent on an Ollama has to think.
[[nodiscard]] Findings checkProviders(Invocation &invocation, const Settings &settings, bool isUnderWsl);

} // namespace mimamori
