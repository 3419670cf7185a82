#pragma once

#include "terminal.h"

namespace mimamori {

/// Indented, with whatever advice the rows call for.
void printModels(const Terminal &terminal, const Overview &overview);

} // namespace mimamori
