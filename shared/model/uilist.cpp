#include "model/uilist.h"

#include "model/texts.h"
#include "model/uicolumns.h"

namespace mimamori {

namespace {

QList<UiRow> inOrder(QList<UiRow> rows)
{
    std::ranges::sort(
        rows, [](const UiRow &left, const UiRow &right) { return UiColumns::comesBefore(left, right); });
    return rows;
}

} // namespace

QList<UiRow> UiList::rows(const Scene &scene, Content content, const UiFilter &filter)
{
    QList<UiRow> rows;
    if (const Status *status = scene.status(); status && content == Content::Targets) {
        for (const TargetStatus &target : status->targets)
            rows.append({.target = &target});
    } else if (status) {
        for (const ProcessStatus &process : status->unregistered)
            rows.append({.process = &process});
    }
    rows.removeIf([&](const UiRow &row) { return !filter.accepts(row, scene.now); });
    return inOrder(rows);
}

QList<UiRow> UiList::childrenOf(const UiRow &row)
{
    QList<UiRow> rows;
    for (const ProcessStatus &process : row.processes())
        rows.append({row.target, &process});
    return inOrder(rows);
}

EmptyState UiList::withoutTargets(const Scene &scene)
{
    const Overview &overview = scene.overview;
    if (scene.isStale)
        return withoutConnection();
    if (!overview.status) {
        const bool isExpected =
            lookOf(overview.service).tone == Tone::Quiet || overview.service.state == ServiceState::Failed;
        return unavailable(isExpected
                               ? tr("Only a running Brain knows their state. The registrations are kept.")
                               : Texts::of(overview.status.error()));
    }
    const QString title = tr("Choose which UIs should be running");
    if (!overview.status->unregistered.isEmpty())
        return {Symbol::Screen, title,
                tr("Register a UI from the list below. From then on, it needs attention whenever it is not "
                   "running.")};
    return {Symbol::Screen, title,
            tr("Start a UI and it appears here, ready to register. Any program will do:"),
            u"mimamori run --kind NAME -- COMMAND"_s};
}

EmptyState UiList::withoutConnection()
{
    return unavailable(tr("It appears once there is a connection."));
}

EmptyState UiList::withoutMatch()
{
    return {Symbol::Question, tr("Nothing matches the filter"),
            tr("It looks at state, kind, target, host, commit and notes.")};
}

QString UiList::count(qsizetype shown, qsizetype total)
{
    return shown == total ? Texts::count(total)
                          : tr("%1 of %2").arg(Texts::count(shown), Texts::count(total));
}

EmptyState UiList::unavailable(const QString &advice)
{
    return {Symbol::Slash, tr("The list of UIs is unavailable"), advice};
}

} // namespace mimamori
