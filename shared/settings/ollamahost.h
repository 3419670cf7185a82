#pragma once

#include "protocol/literals.h"

#include <QUrl>

#include <optional>

namespace mimamori {

inline constexpr quint16 defaultOllamaPort = 11434;

/// The value of OLLAMA_HOST, read as Ollama's own client reads it.
[[nodiscard]] std::optional<QUrl> parseOllamaHost(QString value);

} // namespace mimamori
