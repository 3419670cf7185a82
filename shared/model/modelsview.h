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
    QString size;                  ///< "GPU 2.9 GB + CPU 1.8 GB", if it is on both.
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
    LiveText reservation{}; ///< Empty unless the GPU is kept free.
    QStringList cards{};

    [[nodiscard]] static ModelsView of(const Scene &scene);
    /// Its name, and its provider where there are several.
    [[nodiscard]] static QString label(const ModelStatus &model);
    [[nodiscard]] static QString keptFree(const GpuReservation &reservation, Timestamp now);

private:
    [[nodiscard]] static QString cardLine(const GpuCard &card);
    [[nodiscard]] static QList<Look> noticesWhileReserved(const Scene &scene);
    [[nodiscard]] static ModelRow rowOf(const ModelStatus &model, Timestamp now);
    [[nodiscard]] static LiveText countdown(const ModelStatus &model, Timestamp now);
};

} // namespace mimamori
