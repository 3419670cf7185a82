#pragma once

#include "model/summaries.h"

namespace mimamori {

/// The words that every dashboard uses for Ollama's models, in the installed language.
/// What does not apply, such as the GPU share of a model that is not loaded, is an empty string.
class ModelTexts
{
    Q_DECLARE_TR_FUNCTIONS(ModelTexts)

public:
    [[nodiscard]] static QString state(ModelState state);
    [[nodiscard]] static QString state(const ModelStatus &model) { return state(model.state()); }
    [[nodiscard]] static Tone tone(ModelState state);
    /// Why an unload has not finished, and what to do about it.
    [[nodiscard]] static QString advice(ModelState state);
    /// Its name, and its provider where there are several.
    [[nodiscard]] static QString label(const ModelStatus &model);
    [[nodiscard]] static QString usedByBrain();
    /// For a list without a row.
    [[nodiscard]] static QString noModels();

    /// "4.7 GB", in the decimal units that Ollama itself prints.
    [[nodiscard]] static QString size(const ModelStatus &model);

    /// From 0 to 100, and one of these only if it is exact. Nothing if it is unknown or not loaded.
    [[nodiscard]] static std::optional<int> gpuPercent(const ModelStatus &model);
    /// "62% GPU", "CPU only" or "unknown".
    [[nodiscard]] static QString gpuShare(const ModelStatus &model);

    /// When it unloads by itself: "in 4 min", "never", "when idle" or "unknown".
    [[nodiscard]] static QString countdown(const ModelStatus &model, Timestamp now);
};

} // namespace mimamori
