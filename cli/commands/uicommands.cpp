#include "commands/commands.h"
#include "commands/selection.h"
#include "model/offers.h"
#include "model/texts.h"
#include "model/warningview.h"

namespace mimamori {
namespace {

QList<QCommandLineOption> selectingOptions(const QList<QCommandLineOption> &own = {})
{
    const QList<QCommandLineOption> selecting{
        {u"target"_s, Cli::tr("Only the UI with this target id."), u"ID"_s},
        {u"host"_s, Cli::tr("Only on the host with this name, or whose id begins so."), u"HOST"_s},
    };
    return selecting + own + QList{dryRunOption(), urlOption()};
}

Selector selectorOf(const Invocation &invocation)
{
    return {invocation.operands().value(0), invocation.value(u"target"_s), invocation.value(u"host"_s)};
}

Result<Status> readStatus(Invocation &invocation)
{
    const auto overview = invocation.readOverview();
    return overview ? overview->status : overview.error();
}

/// For a command that acts on a UI, and so must be told which.
Result<Status> readStatusToSelect(Invocation &invocation)
{
    if (selectorOf(invocation).isEmpty() && !invocation.isSet(u"all"_s))
        return usageError(
            Cli::tr("Say which UI, by its kind or the start of its id. \"mimamori status\" lists them."));
    return readStatus(invocation);
}

Result<int> performAll(Invocation &invocation, const QList<Action> &actions)
{
    if (actions.isEmpty())
        invocation.terminal.print(Cli::tr("There is nothing to do."));
    for (const Action &action : actions) {
        if (const auto outcome = invocation.perform(action); !outcome)
            return outcome.error();
    }
    return ExitDone;
}

/// Where several match, those in this condition are the ones meant.
QList<Candidate> preferring(const QList<Candidate> &candidates, const Selector &selector, bool isRunning)
{
    QList<Candidate> preferred = selector.filter(candidates);
    preferred.removeIf(
        [&](const Candidate &each) { return (each.state == DisplayState::Running) != isRunning; });
    return preferred.isEmpty() ? candidates : preferred;
}

Result<int> registerUis(Invocation &invocation)
{
    const auto status = readStatusToSelect(invocation);
    if (!status)
        return status.error();
    const Selector selector = selectorOf(invocation);
    const QList<Candidate> candidates = Candidate::unregisteredKeys(*status);
    const QList<Candidate> matches = selector.filter(candidates);
    if (invocation.isSet(u"all"_s)) {
        QList<Action> actions;
        for (const Candidate &candidate : matches) {
            if (candidate.state == DisplayState::Running)
                actions.append({.kind = ActionKind::Register, .key = candidate.key});
        }
        return performAll(invocation, actions);
    }

    if (matches.isEmpty() && !selector.filter(Candidate::targets(*status)).isEmpty())
        return Error{ErrorCode::AlreadyRegistered};
    const auto chosen = selector.pickOne(
        candidates, Cli::tr("No unregistered UI matches. A UI must have been seen to be registered."));
    if (!chosen)
        return chosen.error();
    return performAll(invocation, {{.kind = ActionKind::Register, .key = chosen->key}});
}

Selector successorSelector(const Invocation &invocation, const QString &kind)
{
    return {invocation.operands().value(1, kind), invocation.value(u"to-target"_s),
            invocation.value(u"to-host"_s)};
}

/// What the dashboards preselect. Nobody confirms it here, so it must be the only one with the new UI's
/// target id.
std::optional<Candidate> findFormerSelf(const Invocation &invocation, const Status &status,
                                        QList<Candidate> targets)
{
    if (targets.size() < 2)
        return std::nullopt;
    const Selector newOne = successorSelector(invocation, targets.first().key.uiKind);
    const auto successors = newOne.filter(preferring(Candidate::unregisteredKeys(status), newOne, true));
    if (successors.size() != 1)
        return std::nullopt;
    const Candidate &successor = successors.first();
    const Overview overview{.status = status};
    const auto likeliest =
        Offers(Scene::of(overview)).replaceableBy(successor.key, successor.hostName).value(0);
    targets.removeIf([&](const Candidate &target) { return target.key.targetId != successor.key.targetId; });
    return targets.size() == 1 && targets.first().key == likeliest.key ? std::optional(targets.first())
                                                                       : std::nullopt;
}

Result<int> replace(Invocation &invocation)
{
    const auto status = readStatusToSelect(invocation);
    if (!status)
        return status.error();
    const Selector oldOne = selectorOf(invocation);
    QList<Candidate> targets = preferring(Candidate::targets(*status), oldOne, false);
    if (const auto formerSelf = findFormerSelf(invocation, *status, oldOne.filter(targets)))
        targets = {*formerSelf};
    const auto from = oldOne.pickOne(targets, Cli::tr("No target matches."));
    if (!from)
        return from.error();

    const Selector newOne = successorSelector(invocation, from->key.uiKind);
    const auto to =
        newOne.pickOne(preferring(Candidate::unregisteredKeys(*status), newOne, true),
                       Cli::tr("No unregistered UI could take its place. Start the new one first."));
    if (!to && to.error().code == ErrorCode::Usage)
        return usageError(to.error().message + u'\n'
                          + Cli::tr("For the new UI, the options are --to-target and --to-host."));
    if (!to)
        return to.error();
    return performAll(invocation, {{.kind = ActionKind::Replace, .key = to->key, .replaced = from->key}});
}

Result<int> unregister(Invocation &invocation)
{
    const auto status = readStatusToSelect(invocation);
    if (!status)
        return status.error();
    const auto chosen =
        selectorOf(invocation).pickOne(Candidate::targets(*status), Cli::tr("No target matches."));
    if (!chosen)
        return chosen.error();
    return performAll(invocation, {{.kind = ActionKind::Unregister, .key = chosen->key}});
}

Result<int> awaitExit(Invocation &invocation, const Candidate &process, Duration limit)
{
    Result<Status> status;
    QList<Candidate> remaining;
    const auto hasEnded = [&] {
        status = readStatus(invocation);
        if (status)
            remaining = Selector{toString(process.processIds.first())}.filter(Candidate::processes(*status));
        return !status || remaining.isEmpty() || remaining.first().state != DisplayState::Running;
    };
    const QString label = uiLabel(process.key, process.hostName);
    if (!pollUntil(hasEnded, limit))
        return Error{ErrorCode::Failed,
                     Cli::tr("%1 is still running after %2.").arg(label, Texts::span(limit))};
    if (!status)
        return status.error();
    if (!remaining.isEmpty())
        return Error{ErrorCode::Failed, Cli::tr("%1 stopped responding without saying goodbye.").arg(label)};
    invocation.terminal.print(Cli::tr("%1 has exited.").arg(label));
    return ExitDone;
}

Result<int> requestExit(Invocation &invocation)
{
    const auto limit = invocation.duration(u"timeout"_s, 90s);
    if (!limit)
        return limit.error();
    const auto status = readStatusToSelect(invocation);
    if (!status)
        return status.error();
    const Selector selector = selectorOf(invocation);
    const auto chosen = selector.pickOne(preferring(Candidate::processes(*status), selector, true),
                                         Cli::tr("No process matches."));
    if (!chosen)
        return chosen.error();

    const auto outcome =
        invocation.perform({.kind = ActionKind::RequestExit, .processId = chosen->processIds.first()});
    if (!outcome)
        return outcome.error();
    if (!outcome->changed())
        invocation.terminal.print(Cli::tr("It has already been asked to exit."));
    return invocation.isSet(u"wait"_s) && !outcome->dryRun ? awaitExit(invocation, *chosen, *limit)
                                                           : ExitDone;
}

Result<int> acknowledge(Invocation &invocation)
{
    const auto status = readStatus(invocation);
    if (!status)
        return status.error();
    const QString prefix = invocation.operands().value(0);
    QList<Action> actions;
    QString list;
    for (const Warning &warning : status->warnings) {
        if (warning.id.startsWith(prefix, Qt::CaseInsensitive)) {
            actions.append({.kind = ActionKind::Acknowledge, .warningId = warning.id});
            list += "\n  "_L1 + warning.id.left(8) + "  "_L1 + WarningView::headline(warning);
        }
    }
    if (actions.isEmpty() && !prefix.isEmpty())
        return Error{ErrorCode::UnknownWarning};
    if (actions.size() > 1 && !invocation.isSet(u"all"_s))
        return usageError(Cli::tr("There are several warnings. Give the start of an id, or --all:") + list);
    return performAll(invocation, actions);
}

} // namespace

Command registerCommand()
{
    return {u"register"_s,
            u"KIND|ID"_s,
            1,
            Cli::tr("Make a UI that has been seen a target: one that should be running."),
            u"mimamori register voice --host living-pc\nmimamori register --all"_s,
            selectingOptions({{u"all"_s, Cli::tr("Every running unregistered UI that matches.")}}),
            registerUis};
}

Command replaceCommand()
{
    return {u"replace"_s,
            u"KIND|ID [NEW-KIND|NEW-ID]"_s,
            2,
            Cli::tr("Put an unregistered UI in a target's place, as after reinstalling a host."),
            u"mimamori replace voice --host old-pc --to-host new-pc"_s,
            selectingOptions({{u"to-target"_s, Cli::tr("The new UI's target id."), u"ID"_s},
                              {u"to-host"_s, Cli::tr("The new UI's host."), u"HOST"_s}}),
            replace};
}

Command unregisterCommand()
{
    return {u"unregister"_s,
            u"KIND|ID"_s,
            1,
            Cli::tr("Stop expecting a UI to run."),
            u"mimamori unregister voice --dry-run"_s,
            selectingOptions(),
            unregister};
}

Command requestExitCommand()
{
    return {u"request-exit"_s,
            u"KIND|ID"_s,
            1,
            Cli::tr("Ask one UI process to exit."),
            u"mimamori request-exit 1b4e28ba --wait"_s,
            selectingOptions({{u"wait"_s, Cli::tr("Wait until it has exited.")},
                              {u"timeout"_s, Cli::tr("How long to wait; 90 by default."), u"SECONDS"_s}}),
            requestExit};
}

Command ackCommand()
{
    return {u"ack"_s,
            u"[ID]"_s,
            1,
            Cli::tr("Acknowledge a recovery warning."),
            u"mimamori ack 7d1f03aa"_s,
            {{u"all"_s, Cli::tr("Every warning.")}, dryRunOption(), urlOption()},
            acknowledge};
}

} // namespace mimamori
