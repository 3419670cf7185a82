#pragma once

#include "output/terminal.h"

namespace mimamori {

void printStatus(const Terminal &terminal, const Overview &overview);
void printModels(const Terminal &terminal, const Overview &overview);

} // namespace mimamori
