#pragma once

#include <QStringList>

namespace mimamori::test {

/// Runs tests/tools/make_tiny_gguf.py with these options.
[[nodiscard]] bool writeTinyModel(const QString &path, const QStringList &options);
/// For a model that recites one call between <tool_call> tags, and stops.
[[nodiscard]] QStringList toolCallingOptions(const QString &tool, const QString &argumentsJson);
/// For one that recites some thinking between <think> tags, then an answer, and stops.
[[nodiscard]] QStringList thinkingOptions();

} // namespace mimamori::test
