#pragma once

#include "commands/command.h"
#include "doctor/finding.h"

namespace mimamori {

/// Settings, machine id, tokens, ports, service, Ollama and model, as far as they concern this host.
/// It changes nothing.
[[nodiscard]] Findings examine(Invocation &invocation);

} // namespace mimamori
