#pragma once

#include "commands/command.h"

namespace mimamori {

/// Takes --model, or offers Ollama's chat models if there are several and none is set, and saves the choice.
/// True if that has changed the settings.
Result<bool> chooseModel(const Invocation &invocation, const Settings &settings);

} // namespace mimamori
