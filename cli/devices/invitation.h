#pragma once

#include "commands/command.h"

namespace mimamori {

[[nodiscard]] Result<Invitation> readInvitation(Invocation &invocation);
/// With its steps. It prints nothing if there is none.
void printObstacle(const Terminal &terminal, const Invitation &invitation);

} // namespace mimamori
