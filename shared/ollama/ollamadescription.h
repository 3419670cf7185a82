#pragma once

#include <QJsonObject>

#include <optional>

namespace mimamori {

/// What Ollama's /api/show says about a model.
struct OllamaDescription
{
    /// Ollama's default depends on the GPU, and this is the least.
    static constexpr int leastDefaultContext = 4096;

    explicit OllamaDescription(const QJsonObject &shown);

    /// What Ollama makes of a wish for this context size.
    [[nodiscard]] int capped(int contextTokens) const;

    bool callsTools = false;
    bool seesImages = false;
    bool thinks = false;
    bool alwaysThinks = false; ///< gpt-oss, which takes only levels.
    bool isInCloud = false;
    std::optional<int> trainedContext;
    // The parameters of its Modelfile
    std::optional<int> numCtx;
    std::optional<int> numPredict;
};

} // namespace mimamori
