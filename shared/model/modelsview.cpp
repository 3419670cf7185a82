#include "model/modelsview.h"

#include "model/texts.h"
#include "protocol/text.h"

#include <cmath>

namespace mimamori {

namespace {

// Ollama writes "for ever" as 292 years from now.
constexpr Duration never = std::chrono::years{20};

std::optional<int> gpuPercentOf(const ModelStatus &model)
{
    if (!model.size || !model.sizeVram || *model.sizeVram > *model.size)
        return std::nullopt;
    if (*model.sizeVram == 0)
        return 0;
    if (*model.sizeVram == *model.size)
        return 100;
    const double share = static_cast<double>(*model.sizeVram) / static_cast<double>(*model.size);
    return std::clamp(static_cast<int>(std::lround(share * 100)), 1, 99);
}

} // namespace

ModelsView ModelsView::of(const Scene &scene)
{
    if (scene.isStale)
        return {.notices = {{Tone::Quiet, Symbol::Wait,
                             tr("What is loaded is unknown until the connection is back.")}}};

    ModelsView view;
    const QList<ModelStatus> models = scene.overview.allModels();
    for (const ModelStatus &model : models) {
        if (ModelRow row = rowOf(model, scene.now);
            std::ranges::count(view.rows, row.label, &ModelRow::label) == 0)
            view.rows << std::move(row);
    }
    for (const auto errors = scene.overview.modelErrors(); const Error &error : errors)
        view.notices.append({Tone::Late, Symbol::Triangle, Texts::of(error)});
    if (models.isEmpty() && view.notices.isEmpty()) {
        view.notices.append({Tone::Quiet, Symbol::Info, tr("No model is loaded, and the Brain has none.")});
    }
    for (const GpuCard &card : scene.overview.gpuCards)
        view.cards << cardLine(card);
    if (const auto &reservation = scene.overview.gpuReservation) {
        view.reservation = reservation->until ? LiveText{tr("The GPU is kept free for another %1."),
                                                         LiveText::Form::Until, *reservation->until}
                                              : LiveText{tr("The GPU is kept free until you release it.")};
        view.notices += noticesWhileReserved(scene);
    } else if (std::ranges::any_of(models, &ModelStatus::stillLoaded)) {
        view.notices.append({Tone::Late, Symbol::Triangle,
                             tr("Ollama took the unload, but still holds the model. An answer may be in "
                                "progress, or another program may be using it. Wait, or unload it again.")});
    }
    return view;
}

QList<Look> ModelsView::noticesWhileReserved(const Scene &scene)
{
    QStringList loaded;
    for (const QList<ModelStatus> models = scene.overview.allModels(); const ModelStatus &model : models) {
        if (model.loaded && model.usesGpu && !model.unloading)
            loaded << escapeControls(label(model));
    }
    if (loaded.isEmpty())
        return {};
    if (scene.status() && scene.status()->conversations.inFlight > 0)
        return {{Tone::Quiet, Symbol::Wait,
                 tr("Answers in progress complete first, and then the models are unloaded.")}};
    return {
        {Tone::Late, Symbol::Triangle,
         tr("%1 is loaded all the same, probably for another program. It is left alone unless you unload it.")
             .arg(loaded.join(", "_L1))}};
}

QString ModelsView::keptFree(const GpuReservation &reservation, Timestamp now)
{
    return reservation.until
               ? tr("The GPU is kept free until %1").arg(Texts::deadline(*reservation.until, now))
               : tr("The GPU is kept free");
}

QString ModelsView::cardLine(const GpuCard &card)
{
    const QString name = card.name.isEmpty() ? u"GPU"_s : escapeControls(card.name);
    if (card.used && card.total)
        return tr("%1: %2 of %3 in use").arg(name, Texts::bytes(*card.used), Texts::bytes(*card.total));
    return card.used ? tr("%1: %2 in use").arg(name, Texts::bytes(*card.used))
                     : tr("%1: %2 in all").arg(name, Texts::bytes(card.total.value_or(0)));
}

QString ModelsView::label(const ModelStatus &model)
{
    return model.provider.isEmpty() ? model.name : u"%1 (%2)"_s.arg(model.name, model.provider);
}

ModelRow ModelsView::rowOf(const ModelStatus &model, Timestamp now)
{
    ModelRow row{model, escapeControls(label(model)), lookOf(model.state()),
                 model.size ? Texts::bytes(*model.size) : QString()};
    if (model.usedByBrain)
        row.notes.append({Tone::Quiet, Symbol::Info, tr("used by the Brain")});
    if (!model.loaded)
        return row;

    row.gpuPercent = gpuPercentOf(model);
    if (!row.gpuPercent)
        row.share = tr("GPU share unknown");
    else
        row.share = *row.gpuPercent == 0 ? tr("CPU only") : tr("%1% GPU").arg(*row.gpuPercent);
    // Under a hundredth slows nothing down.
    if (row.gpuPercent > 0 && row.gpuPercent < 99) {
        row.size = u"GPU %1 + CPU %2"_s.arg(Texts::bytes(*model.sizeVram),
                                            Texts::bytes(*model.size - *model.sizeVram));
        row.notes.append({Tone::Quiet, Symbol::Info, tr("slow, since a part is on the CPU")});
    }
    if (model.state() == ModelState::Loaded)
        row.countdown = countdown(model, now);
    return row;
}

LiveText ModelsView::countdown(const ModelStatus &model, Timestamp now)
{
    if (!model.expiresAt)
        return {tr("Time of unload unknown")};
    if (*model.expiresAt - now > never)
        return {tr("Never unloads by itself")};
    // The time stands still during an answer, so it can pass while the model stays.
    if (*model.expiresAt <= now)
        return {tr("Unloads when idle")};
    //: %1 is like "4 min".
    return {tr("Unloads in %1"), LiveText::Form::Until, *model.expiresAt};
}

} // namespace mimamori
