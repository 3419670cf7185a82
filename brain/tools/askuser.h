#pragma once

#include "sessions/prompts.h"

namespace mimamori {

/// The tool by which a model asks back. findPrompts() gives null if there is nobody to ask.
[[nodiscard]] Tool askUser(const std::function<std::shared_ptr<Prompts>()> &findPrompts);

} // namespace mimamori
