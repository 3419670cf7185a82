#pragma once

#include "home/settings.h"

namespace mimamori {

/// One Ollama, and what the settings say of it.
struct OllamaSource
{
    std::optional<QUrl> url; ///< Nothing if no Ollama of the Brain's is known on this host.
    QStringList providers;   ///< Those that have its address.
    QStringList brainModels; ///< As the agents name them: an empty one is the only chat model.
    QString label;           ///< Tells it from the others. Empty where there is only one.

    /// At least one, and the default agent's first.
    [[nodiscard]] static QList<OllamaSource> allOf(const Settings &settings, const HomePaths &paths);
};

} // namespace mimamori
