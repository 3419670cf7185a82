#include "modelsview.h"

#include "command.h"
#include "model/modeltexts.h"
#include "model/texts.h"
#include "platform/clock.h"
#include "table.h"

namespace mimamori {

void printModels(const Terminal &terminal, const Overview &overview)
{
    const QList<Error> errors = overview.modelErrors();
    for (const Error &error : errors)
        terminal.print("  "_L1 + Cli::tr("Unavailable: %1").arg(Texts::of(error)));
    const QList<ModelStatus> models = overview.allModels();
    if (models.isEmpty()) {
        if (errors.isEmpty())
            terminal.print("  "_L1 + ModelTexts::noModels());
        return;
    }

    const Timestamp now = overview.generatedAt.value_or(systemNow().wall);
    QList<Terminal::Line> rows;
    for (const ModelStatus &model : models) {
        rows.append({{ModelTexts::state(model), ModelTexts::tone(model.state())},
                     {ModelTexts::label(model)},
                     {ModelTexts::size(model)},
                     {ModelTexts::gpuShare(model)},
                     {ModelTexts::countdown(model, now)},
                     {model.usedByBrain ? ModelTexts::usedByBrain() : QString()}});
    }
    printTable(terminal,
               {Cli::tr("STATE"), Cli::tr("MODEL"), Cli::tr("SIZE"), Cli::tr("PROCESSOR"), Cli::tr("UNLOADS"),
                Cli::tr("NOTES")},
               rows);
    if (std::ranges::any_of(models, &ModelStatus::stillLoaded))
        terminal.print("  "_L1 + ModelTexts::advice(ModelState::StillLoaded));
}

} // namespace mimamori
