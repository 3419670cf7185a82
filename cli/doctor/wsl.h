#pragma once

#include "doctor/finding.h"
#include "settings/settings.h"

namespace mimamori {

/// What is known to go wrong under WSL2.
class Wsl
{
    Q_DECLARE_TR_FUNCTIONS(Wsl)

public:
    [[nodiscard]] static Findings checkTraps(const Settings &settings, const HomePaths &paths,
                                             const QProcessEnvironment &environment);
    /// For when Ollama does not answer.
    [[nodiscard]] static Finding ollamaOnWindows();
};

} // namespace mimamori
