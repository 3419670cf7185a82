#include "output/statusview.h"

#include "model/brainview.h"
#include "model/modelsview.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "model/uicolumns.h"
#include "model/uilist.h"
#include "model/verdict.h"
#include "model/warningview.h"
#include "output/table.h"

namespace mimamori {

namespace {

using Line = Terminal::Line;

void printHeading(const Terminal &terminal, const QString &text, const Look &state = {})
{
    terminal.print();
    Line line{{.text = text, .isBold = true}};
    if (!state.text.isEmpty())
        line += Line{{u"  "_s}, {state.text, state.tone}};
    terminal.print(line);
}

void printIndented(const Terminal &terminal, const QString &text)
{
    for (const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts); const QString &line : lines)
        terminal.print("  "_L1 + line);
}

void printBrain(const Terminal &terminal, const Scene &scene)
{
    const BrainView view = BrainView::of(scene);
    printHeading(terminal, Phrases::brain(), view.state);
    QList<Line> facts;
    for (const Fact &fact : view.facts)
        facts.append({{fact.title}, {fact.value.at(scene.now), fact.tone}});
    printTable(terminal, {}, facts);
    printIndented(terminal, view.lastHour);
    printIndented(terminal, joined(view.notices, u"\n"_s));

    const ServiceState state = scene.overview.service.state;
    if (!scene.status() && (state == ServiceState::Stopped || state == ServiceState::Failed))
        printIndented(terminal, Cli::tr("Start it with \"mimamori up\"."));
}

void printWarning(const Terminal &terminal, const Warning &warning, Timestamp now)
{
    const Look look = WarningView::of(warning);
    terminal.print();
    terminal.print({{WarningView::date(warning).at(now), look.tone, true}});
    printIndented(terminal, look.text);
    printIndented(terminal, Cli::tr("Acknowledge it with \"mimamori ack %1\".").arg(warning.id.left(8)));
}

// Commands pick a process by its id, so that has a column of its own here.
QStringList headings()
{
    QStringList titles;
    for (int column = 0; column < UiColumns::History; ++column)
        titles << UiColumns::title(static_cast<UiColumns::Column>(column)).toUpper();
    titles.insert(UiColumns::Notes, Cli::tr("PROCESS"));
    return titles;
}

Line lineOf(const UiRow &row, Timestamp now)
{
    Line line;
    for (int column = 0; column < UiColumns::History; ++column)
        line.append({UiColumns::cell(row, static_cast<UiColumns::Column>(column), now).at(now)});
    line[UiColumns::State].tone = row.look().tone;
    line[UiColumns::Notes].tone = row.notes(now).value(0).tone;
    if (row.isChild()) {
        line[UiColumns::State].text.prepend("- "_L1);
        line[UiColumns::Kind] = {};
    }
    const auto processes = row.processes();
    line.insert(UiColumns::Notes, {processes.size() == 1 ? Texts::shortId(processes.front().id) : QString()});
    return line;
}

void printRows(const Terminal &terminal, const QList<UiRow> &rows, Timestamp now)
{
    QList<Line> lines;
    for (const UiRow &row : rows) {
        lines << lineOf(row, now);
        for (const auto children = row.processes().size() > 1 ? UiList::childrenOf(row) : QList<UiRow>();
             const UiRow &child : children)
            lines << lineOf(child, now);
    }
    printTable(terminal, headings(), lines);
}

void printUis(const Terminal &terminal, const Scene &scene)
{
    printHeading(terminal, Phrases::targets());
    if (const auto targets = UiList::rows(scene, UiList::Content::Targets); targets.isEmpty()) {
        const EmptyState empty = UiList::withoutTargets(scene);
        printIndented(terminal, QStringList{empty.title, empty.advice, empty.command}.join(u'\n'));
    } else {
        printRows(terminal, targets, scene.now);
    }

    if (const auto unregistered = UiList::rows(scene, UiList::Content::Unregistered);
        !unregistered.isEmpty()) {
        printHeading(terminal, Phrases::unregisteredUis());
        printRows(terminal, unregistered, scene.now);
        printIndented(terminal,
                      Cli::tr("To be told when one goes missing, register it: \"mimamori register KIND\"."));
    }
}

} // namespace

void printStatus(const Terminal &terminal, const Overview &overview)
{
    const Scene scene = Scene::of(overview);
    const Look verdict = Verdict::of(overview);
    terminal.print({{verdict.text, verdict.tone, true}});
    printBrain(terminal, scene);
    for (const auto warnings = scene.status() ? scene.status()->warnings : QList<Warning>();
         const Warning &warning : warnings)
        printWarning(terminal, warning, scene.now);
    printUis(terminal, scene);
    if (overview.monitorOnly)
        return;
    printHeading(terminal, Phrases::models());
    printModels(terminal, overview);
}

void printModels(const Terminal &terminal, const Overview &overview)
{
    const Scene scene = Scene::of(overview);
    const ModelsView view = ModelsView::of(scene);
    QList<Line> lines;
    for (const ModelRow &row : view.rows) {
        lines.append({{row.state.text, row.state.tone},
                      {row.label},
                      {row.size},
                      {row.share},
                      {row.countdown.at(scene.now)},
                      {joined(row.notes, u", "_s)}});
    }
    printTable(terminal, {}, lines);
    printIndented(terminal, view.reservation.at(scene.now));
    printIndented(terminal, joined(view.notices, u"\n"_s));
}

} // namespace mimamori
