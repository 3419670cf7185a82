#pragma once

#include "command.h"

namespace mimamori {

/// Takes --model, or offers Ollama's chat models if there are several and none is set, and saves the choice.
/// Says whether the setting changed.
Result<bool> chooseModel(const Invocation &invocation, const Settings &settings);

} // namespace mimamori
