#pragma once

#include "model/livetext.h"

#include <QCoreApplication>

namespace mimamori {

/// One of Ollama's models. What does not apply to it, such as the share of one that is not loaded, is empty.
struct ModelRow
{
    ModelStatus model;
    QString label;
    Look state;
    QString size;
    QString share;                 ///< "62% GPU"
    std::optional<int> gpuPercent; ///< 0 and 100 only if they are exact.
    LiveText countdown;
    QList<Look> notes;
};

/// What Ollama holds in memory, whether the Brain runs or not.
struct ModelsView
{
    Q_DECLARE_TR_FUNCTIONS(ModelsView)

public:
    QList<ModelRow> rows;
    QList<Look> notices;

    [[nodiscard]] static ModelsView of(const Scene &scene);
    /// Its name, and its provider where there are several.
    [[nodiscard]] static QString label(const ModelStatus &model);

private:
    [[nodiscard]] static ModelRow rowOf(const ModelStatus &model, Timestamp now);
    [[nodiscard]] static LiveText countdown(const ModelStatus &model, Timestamp now);
};

} // namespace mimamori
