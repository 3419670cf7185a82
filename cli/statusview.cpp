#include "statusview.h"

#include "command.h"
#include "model/braintexts.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "modelsview.h"
#include "table.h"

namespace mimamori {
namespace {

using Line = Terminal::Line;

void printHeading(const Terminal &terminal, const QString &text)
{
    terminal.print();
    terminal.print({{.text = text, .isBold = true}});
}

void printIndented(const Terminal &terminal, const QStringList &lines)
{
    for (const QString &line : lines)
        terminal.print("  "_L1 + line);
}

QString ago(std::optional<Timestamp> time, Timestamp now)
{
    return time ? Texts::ago(now - *time) : u"-"_s;
}

QString orDash(const QString &text)
{
    return text.isEmpty() ? u"-"_s : text;
}

QStringList headings()
{
    return {Cli::tr("STATE"),  Cli::tr("HOST"),      Cli::tr("KIND"),
            Cli::tr("TARGET"), Cli::tr("LAST SEEN"), Cli::tr("STARTED"),
            Cli::tr("COMMIT"), Cli::tr("PROCESS"),   Cli::tr("NOTES")};
}

Line keyCells(DisplayState state, bool isDuplicate, const TargetKey &key, const QString &hostName)
{
    return {{Texts::of(state), Summaries::tone(state, isDuplicate)},
            {hostLabel(key, hostName)},
            {key.uiKind},
            {key.targetId}};
}

Line processCells(const ProcessStatus &process, Timestamp now, const QStringList &otherNotes = {})
{
    return {{ago(process.lastSeenAt, now)},
            {ago(process.labels.startedAt, now)},
            {orDash(process.labels.commit)},
            {shortId(process.id)},
            {(Summaries::notes(process, now) + otherNotes).join(", "_L1), Tone::Late}};
}

QList<Line> rowsOf(const TargetStatus &target, Timestamp now)
{
    const Line key = keyCells(target.displayState, target.duplicate, target.key, target.hostName);
    if (target.processes.size() == 1)
        return {key + processCells(target.processes.first(), now, Summaries::notes(target))};

    QList<Line> rows{
        key
        + Line{
            {ago(target.lastSeenAt, now)}, {}, {}, {}, {Summaries::notes(target).join(", "_L1), Tone::Late}}};
    for (const ProcessStatus &process : target.processes) {
        const DisplayState state = process.displayState();
        const Line indented{
            {"- "_L1 + Texts::of(state), Summaries::tone(state, process.duplicate)}, {}, {}, {}};
        rows.append(indented + processCells(process, now));
    }
    return rows;
}

QStringList describeBrain(const Status &status, ServiceState service)
{
    const BrainStatus &brain = status.brain;
    QStringList lines;
    if (service == ServiceState::Stopped || service == ServiceState::Failed)
        lines << Cli::tr("A Brain answers although its service is not running: something else started it.");
    if (brain.halt)
        lines << BrainTexts::advice(*brain.halt);
    else if (!brain.notReady)
        lines << Cli::tr("Ready.");
    else if (brain.readiness == Readiness::Unknown)
        lines << Texts::of(*brain.notReady);
    else
        lines << Cli::tr("Not ready: %1").arg(Texts::of(*brain.notReady));
    lines << Cli::tr("Up %1, version %2, commit %3")
                 .arg(Texts::span(status.generatedAt - brain.startedAt), brain.version, orDash(brain.commit));
    lines << Cli::tr("Conversations: %1. Answers in progress: %2.")
                 .arg(status.conversations.sessions)
                 .arg(status.conversations.inFlight);
    if (brain.graceUntil
        && std::ranges::count(status.targets, DisplayState::Unknown, &TargetStatus::displayState) > 0) {
        lines << Cli::tr("Targets that have not been heard from count as unknown for another %1.")
                     .arg(Texts::span(*brain.graceUntil - status.generatedAt));
    }
    return lines;
}

void printWarnings(const Terminal &terminal, const Status &status)
{
    for (const Warning &warning : status.warnings) {
        terminal.print();
        terminal.print({{Phrases::recoveryWarning().arg(ago(warning.occurredAt, status.generatedAt)),
                         Tone::Late, true}});
        printIndented(terminal,
                      Texts::of(warning)
                          << Cli::tr("Acknowledge it with \"mimamori ack %1\".").arg(warning.id.left(8)));
    }
}

void printUis(const Terminal &terminal, const Status &status)
{
    QList<Line> targets;
    for (const TargetStatus &target : status.targets)
        targets += rowsOf(target, status.generatedAt);
    if (!targets.isEmpty()) {
        printHeading(terminal, Cli::tr("Targets"));
        printTable(terminal, headings(), targets);
    }

    QList<Line> unregistered;
    for (const ProcessStatus &process : status.unregistered) {
        unregistered.append(
            keyCells(process.displayState(), process.duplicate, process.key, process.labels.hostName)
            + processCells(process, status.generatedAt));
    }
    if (!unregistered.isEmpty()) {
        printHeading(terminal, Phrases::unregisteredUis());
        printTable(terminal, headings(), unregistered);
        printIndented(
            terminal,
            {Cli::tr("To be told when one goes missing, register it: \"mimamori register KIND\".")});
    }

    if (targets.isEmpty() && unregistered.isEmpty()) {
        printHeading(terminal, Cli::tr("UIs"));
        printIndented(terminal, {Cli::tr("None has been heard from. Any program becomes one with "
                                         "\"mimamori run --kind NAME -- COMMAND\".")});
    }
}

} // namespace

void printStatus(const Terminal &terminal, Overview overview)
{
    const Verdict verdict = Summaries::verdict(overview);
    terminal.print({{verdict.text, verdict.tone, true}});
    terminal.print();
    terminal.print({{.text = u"Brain"_s, .isBold = true},
                    {u"  "_s},
                    {Texts::of(overview.service), Summaries::tone(overview.service.state)}});
    printIndented(terminal, explainServer(overview.service));

    if (!overview.status) {
        if (overview.service.state == ServiceState::Stopped || overview.service.state == ServiceState::Failed)
            printIndented(terminal, {Cli::tr("Start it with \"mimamori up\".")});
        printHeading(terminal, Cli::tr("UIs"));
        printIndented(terminal, {Cli::tr("Unavailable: %1").arg(Texts::of(overview.status.error()))});
    } else {
        Summaries::sort(*overview.status);
        printIndented(terminal, describeBrain(*overview.status, overview.service.state));
        printWarnings(terminal, *overview.status);
        printUis(terminal, *overview.status);
    }
    printHeading(terminal, Cli::tr("Models"));
    printModels(terminal, overview);
}

QStringList explainService(const ServiceStatus &service)
{
    QStringList lines;
    if (!service.detail.isEmpty())
        lines << service.detail;
    if (service.state != ServiceState::Failed)
        return lines;
    if (service.detail.isEmpty())
        lines << Cli::tr("It ended without recording why: it was killed, it crashed, or the power failed.");
    if (service.exitCode)
        lines << Cli::tr("Exit code: %1").arg(*service.exitCode);
    return lines << Phrases::log().arg(service.log);
}

QStringList explainServer(const ServiceStatus &service)
{
    QStringList lines = explainService(service);
    // With neither an exit code nor a detail, all has been said.
    if (service.state == ServiceState::Failed && (service.exitCode || !service.detail.isEmpty()))
        lines.prepend(BrainTexts::failureAdvice(service.exitCode));
    return lines;
}

QString shortId(const QUuid &id)
{
    return toString(id).first(8);
}

} // namespace mimamori
