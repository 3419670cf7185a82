#include "model/modeltexts.h"

#include "model/texts.h"

#include <cmath>

namespace mimamori {
namespace {

// Ollama writes "for ever" as 292 years from now.
constexpr Duration never = std::chrono::years{20};

} // namespace

QString ModelTexts::state(ModelState state)
{
    switch (state) {
    case ModelState::NotLoaded:
        return tr("Not loaded");
    case ModelState::Loaded:
        return tr("Loaded");
    case ModelState::Unloading:
        return tr("Unloading");
    case ModelState::StillLoaded:
        return tr("Still loaded");
    }
    Q_UNREACHABLE();
}

Tone ModelTexts::tone(ModelState state)
{
    if (state == ModelState::StillLoaded)
        return Tone::Late;
    return state == ModelState::Loaded ? Tone::Good : Tone::Quiet;
}

QString ModelTexts::advice(ModelState state)
{
    if (state != ModelState::StillLoaded)
        return {};
    return tr("Ollama took the unload, but still holds the model. An answer may be in progress, or another "
              "program may be using it. Wait, or unload it again.");
}

QString ModelTexts::label(const ModelStatus &model)
{
    return model.provider.isEmpty() ? model.name : u"%1 (%2)"_s.arg(model.name, model.provider);
}

QString ModelTexts::usedByBrain()
{
    return tr("used by the Brain");
}

QString ModelTexts::noModels()
{
    return tr("No model is loaded, and the Brain has none. Choose one with \"mimamori up --model NAME\".");
}

QString ModelTexts::size(const ModelStatus &model)
{
    if (!model.size)
        return model.loaded ? tr("unknown") : QString();
    const auto bytes = static_cast<double>(*model.size);
    if (bytes >= 999.5e6)
        return u"%1 GB"_s.arg(bytes / 1e9, 0, 'f', 1);
    if (bytes >= 999.5e3)
        return u"%1 MB"_s.arg(std::lround(bytes / 1e6));
    return u"%1 kB"_s.arg(std::lround(bytes / 1e3));
}

std::optional<int> ModelTexts::gpuPercent(const ModelStatus &model)
{
    if (!model.loaded || !model.size || !model.sizeVram || *model.sizeVram > *model.size)
        return std::nullopt;
    if (*model.sizeVram == 0)
        return 0;
    if (*model.sizeVram == *model.size)
        return 100;
    const double share = static_cast<double>(*model.sizeVram) / static_cast<double>(*model.size);
    return std::clamp(static_cast<int>(std::lround(share * 100)), 1, 99);
}

QString ModelTexts::gpuShare(const ModelStatus &model)
{
    if (!model.loaded)
        return {};
    const auto percent = gpuPercent(model);
    if (!percent)
        return tr("unknown");
    return *percent == 0 ? tr("CPU only") : tr("%1% GPU").arg(*percent);
}

QString ModelTexts::countdown(const ModelStatus &model, Timestamp now)
{
    if (!model.loaded)
        return {};
    if (!model.expiresAt)
        return tr("unknown");
    const Duration left = *model.expiresAt - now;
    if (left > never)
        return tr("never");
    // The time stands still during an answer, so it can pass while the model stays.
    return left <= 0ms ? tr("when idle") : tr("in %1").arg(Texts::span(left));
}

} // namespace mimamori
