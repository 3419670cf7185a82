#pragma once

#include "settings/settings.h"

namespace mimamori {

/// One Ollama, and what the settings say of it.
struct OllamaSource
{
    std::optional<QUrl> url; ///< Nothing if no Ollama of the Brain's is known on this host.
    QStringList providers;   ///< Those that have its address.
    QStringList brainModels; ///< As the agents name them: an empty one is the only chat model.
    QString label;           ///< Tells it from the others. Empty for the main one.
    bool usesGpu = false;    ///< By the word of any of its providers.

    bool operator==(const OllamaSource &) const = default;

    /// At least one. The first is the main one: the default agent's, or else the first by name.
    [[nodiscard]] static QList<OllamaSource> allOf(const Settings &settings, const HomePaths &paths);
};

/// The name of the provider that stands for the main Ollama. Empty if there is none.
[[nodiscard]] QString mainOllamaOf(const Settings &settings);

} // namespace mimamori
