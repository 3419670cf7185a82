#include "model/verdict.h"

#include "model/modelsview.h"
#include "model/texts.h"
#include "protocol/action.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

constexpr qsizetype mostHostsNamed = 2;

QList<UiRow> troubledUis(const Status &status)
{
    QList<UiRow> rows;
    for (const TargetStatus &target : status.targets) {
        if (target.needsAttention())
            rows.append({.target = &target});
    }
    for (const ProcessStatus &process : status.unregistered) {
        if (process.duplicate)
            rows.append({.process = &process});
    }
    return rows;
}

bool hasFallenSilent(const TargetStatus &target)
{
    return target.displayState == DisplayState::NotResponding
           || (target.displayState == DisplayState::NotRunning && target.lastObservation
               && target.lastObservation->ended == Ending::Expired);
}

bool isLost(const UiRow &row)
{
    return row.state() == DisplayState::NotRunning || row.isInCrashLoop();
}

} // namespace

Look Verdict::of(const Overview &overview)
{
    if (!overview.status)
        return withoutStatus(overview.service);
    const Status &status = *overview.status;
    if (status.brain.state == BrainState::Stopping)
        return withoutStatus({ServiceState::Stopping});

    QList<UiRow> uis = troubledUis(status);
    QList<Look> parts = ofAnswers(status);
    parts += ofSilentHosts(status, uis);
    if (!uis.isEmpty()) {
        parts.append({std::ranges::any_of(uis, isLost) ? Tone::Bad : Tone::Late, Symbol::Triangle,
                      uis.size() == 1 ? tr("1 UI needs attention")
                                      : tr("%1 UIs need attention").arg(Texts::count(uis.size()))});
    }
    if (!status.warnings.isEmpty())
        parts << ofWarnings(status);
    if (parts.isEmpty() && overview.gpuReservation && status.attention == 0)
        return {Tone::Quiet, Symbol::Pause,
                ModelsView::keptFree(*overview.gpuReservation, status.generatedAt)};
    if (parts.isEmpty())
        return withoutProblems(status);
    return {std::ranges::min(parts, {}, &Look::tone).tone,
            parts.size() == 1 ? parts.constFirst().symbol : Symbol::Triangle, joined(parts, u" · "_s)};
}

QStringList Verdict::problems(const Overview &overview)
{
    if (!overview.status)
        return {};
    const Status &status = *overview.status;
    QList<UiRow> uis = troubledUis(status);
    QStringList names;
    for (const auto looks = ofAnswers(status) + ofSilentHosts(status, uis); const Look &look : looks)
        names << look.text;
    std::ranges::stable_sort(uis, {}, &UiRow::urgency);
    for (const UiRow &row : std::as_const(uis))
        names << tr("%1: %2").arg(escapeControls(row.label()), row.trouble());
    if (!status.warnings.isEmpty())
        names << ofWarnings(status).text;
    return names;
}

Look Verdict::withoutStatus(const ServiceStatus &service)
{
    const auto saying = [look = lookOf(service)](const QString &text) {
        return Look{look.tone, look.symbol, text};
    };
    switch (service.state) {
    case ServiceState::Stopped:
        return saying(tr("The Brain is stopped"));
    case ServiceState::Starting:
        return saying(tr("The Brain is starting"));
    case ServiceState::Stopping:
        return saying(tr("The Brain is stopping"));
    case ServiceState::Failed:
        return saying(service.crashed ? tr("The Brain has crashed") : tr("The Brain failed to start"));
    default:
        return {Tone::Bad, Symbol::Triangle, tr("The Brain cannot be reached")};
    }
}

QList<Look> Verdict::ofAnswers(const Status &status)
{
    QList<Look> parts;
    if (status.brain.halt)
        parts.append({Tone::Late, Symbol::Pause,
                      status.brain.halt == HaltLevel::Pause ? tr("The Brain is halted", "at the level pause")
                                                            : tr("The Brain is halted")});
    const bool cannotAnswer = status.obstacle() && !status.brain.halt && !status.brain.monitorOnly
                              && !GpuReservation::behind(status.obstacle());
    if (cannotAnswer)
        parts.append({Tone::Bad, Symbol::Cross, tr("The Brain cannot answer")});
    if (!status.brain.tokenFault.isEmpty())
        parts.append({Tone::Bad, Symbol::Cross, tr("A token cannot be used")});
    QList<AgentHealth> failing = status.failingAgents();
    failing.removeIf([&](const AgentHealth &agent) { return cannotAnswer && agent.isDefault(); });
    if (!failing.isEmpty()) {
        parts.append({Tone::Late, Symbol::Triangle,
                      failing.size() == 1
                          ? tr("The agent \"%1\" is failing").arg(escapeControls(failing.constFirst().name))
                          : tr("%1 agents are failing").arg(failing.size())});
    }
    if (std::ranges::any_of(status.mcpServers, &McpServerStatus::hasFault))
        parts.append({Tone::Late, Symbol::Triangle, tr("An MCP server needs attention")});
    return parts;
}

/// Takes the rows that it speaks for out of the troubled ones.
QList<Look> Verdict::ofSilentHosts(const Status &status, QList<UiRow> &troubled)
{
    QMap<QString, QList<const TargetStatus *>> silentByHost;
    for (const TargetStatus &target : status.targets) {
        if (hasFallenSilent(target))
            silentByHost[target.key.hostId] << &target;
    }
    for (const TargetStatus &target : status.targets) {
        if (target.fulfillment == Fulfillment::Fulfilled)
            silentByHost.remove(target.key.hostId);
    }
    for (const ProcessStatus &process : status.unregistered) {
        if (process.isAlive())
            silentByHost.remove(process.key.hostId);
    }
    QList<Look> parts;
    for (const QList<const TargetStatus *> &silent : std::as_const(silentByHost)) {
        if (silent.size() < 2 || parts.size() == mostHostsNamed)
            continue;
        const TargetStatus &any = *silent.constFirst();
        const bool isAnyLost =
            std::ranges::count(silent, DisplayState::NotRunning, &TargetStatus::displayState) > 0;
        parts.append(
            {isAnyLost ? Tone::Bad : Tone::Late, Symbol::Triangle,
             tr("%1 is silent: %2 UIs")
                 .arg(escapeControls(hostLabel(any.key, any.hostName)), Texts::count(silent.size()))});
        troubled.removeIf([&](const UiRow &row) {
            return row.target && row.key().hostId == any.key.hostId && hasFallenSilent(*row.target);
        });
    }
    return parts;
}

Look Verdict::ofWarnings(const Status &status)
{
    const qsizetype count = status.warnings.size();
    return {Tone::Late, Symbol::Triangle,
            count == 1 ? tr("1 recovery warning") : tr("%1 recovery warnings").arg(count)};
}

Look Verdict::withoutProblems(const Status &status)
{
    // A later release may count what this one does not know.
    if (status.attention > 0)
        return {Tone::Late, Symbol::Triangle, tr("Something needs attention")};
    const QString total = Texts::count(status.targets.size());
    if (status.targets.isEmpty())
        return {Tone::Quiet, Symbol::Info, tr("No UI is registered yet")};
    if (const auto unknown =
            std::ranges::count(status.targets, DisplayState::Unknown, &TargetStatus::displayState))
        return {Tone::Quiet, Symbol::Wait,
                tr("Waiting to hear from %1 of %2").arg(Texts::count(unknown), total)};
    if (status.brain.readiness == Readiness::Unknown && !status.brain.monitorOnly)
        return {Tone::Quiet, Symbol::Wait, tr("Checking whether the Brain can answer")};
    return {Tone::Good, Symbol::Check,
            status.targets.size() == 1 ? tr("The registered UI is running")
                                       : tr("All %1 UIs running").arg(total)};
}

} // namespace mimamori
