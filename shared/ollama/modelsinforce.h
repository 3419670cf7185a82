#pragma once

#include "protocol/overview.h"

namespace mimamori {

/// The lists of models were made from config.toml and from Ollama. This adds what only the running Brain
/// knows: which models it really uses, and which it waits for.
void reconcileModels(Overview &overview, const Status &status, const QStringList &mainProviders);

} // namespace mimamori
