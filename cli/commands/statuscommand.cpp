#include "commands/commands.h"
#include "model/texts.h"
#include "output/statusview.h"
#include "platform/terminationwatcher.h"
#include "protocol/json.h"

#include <QTime>
#include <QTimer>

namespace mimamori {
namespace {

bool isHealthy(const Overview &overview)
{
    return overview.status && overview.status->brain.state == BrainState::Running
           && overview.status->attention == 0;
}

bool canAnswer(const Overview &overview)
{
    return overview.status && overview.status->brain.readiness == Readiness::Ready
           && !overview.status->obstacle();
}

void printFrame(const Invocation &invocation, const Result<Overview> &overview)
{
    const Terminal &terminal = invocation.terminal;
    if (invocation.isSet(u"json"_s))
        return terminal.printRaw(overview ? serialize(*overview)
                                          : toCompactJson({{u"error"_s, toJson(overview.error())}}));
    terminal.clear();
    if (overview)
        printStatus(terminal, *overview);
    else
        terminal.print({{Cli::tr("Unavailable: %1").arg(Texts::of(overview.error())), Tone::Bad}});
    terminal.print();
    terminal.print(Cli::tr("Checked at %1. Ctrl+C ends watching.").arg(QTime::currentTime().toString()));
}

Result<int> watchStatus(Invocation &invocation)
{
    const auto controller = invocation.controller();
    if (!controller)
        return controller.error();
    invocation.tokens().watch();

    QEventLoop idle;
    bool isStale = false;
    bool isEnding = false;
    const auto markStale = [&] {
        isStale = true;
        idle.quit();
    };
    // Last-seen times change without a notification.
    QTimer refresh;
    refresh.setInterval(2s);
    const TerminationWatcher termination;
    QObject::connect(&refresh, &QTimer::timeout, &idle, markStale);
    QObject::connect(*controller, &Controller::changed, &idle, markStale);
    QObject::connect(&termination, &TerminationWatcher::terminationRequested, &idle, [&] {
        isEnding = true;
        idle.quit();
    });
    (*controller)->setWatching(true);

    while (!isEnding && !Terminal::isOutputLost()) {
        isStale = false;
        printFrame(invocation, invocation.readOverview());
        refresh.start();
        if (!isStale && !isEnding && !Terminal::isOutputLost())
            idle.exec();
    }
    return ExitDone;
}

Result<int> status(Invocation &invocation)
{
    if (invocation.isSet(u"watch"_s) && invocation.isSet(u"check"_s))
        return usageError(Cli::tr("--watch and --check cannot be used together."));
    if (invocation.isSet(u"ready"_s) && !invocation.isSet(u"check"_s))
        return usageError(Cli::tr("--ready goes with --check."));
    if (invocation.isSet(u"watch"_s))
        return watchStatus(invocation);

    const auto overview = invocation.readOverview();
    if (!overview)
        return overview.error();
    if (invocation.isSet(u"json"_s))
        invocation.terminal.printRaw(serialize(*overview));
    else
        printStatus(invocation.terminal, *overview);
    const bool passes = isHealthy(*overview) && (!invocation.isSet(u"ready"_s) || canAnswer(*overview));
    return invocation.isSet(u"check"_s) && !passes ? ExitFailed : ExitDone;
}

} // namespace

Command statusCommand()
{
    return {
        .name = u"status"_s,
        .summary = Cli::tr("Show the Brain and the UIs of all hosts."),
        .example = u"mimamori status --watch"_s,
        .options = {{u"watch"_s, Cli::tr("Keep the display up to date.")},
                    {u"json"_s, Cli::tr("Print the overview as JSON; with --watch, a line for each update.")},
                    {u"check"_s,
                     Cli::tr("Exit with 1 if the Brain is not running or anything needs attention.")},
                    {u"ready"_s, Cli::tr("With --check, also if the Brain cannot answer.")},
                    urlOption()},
        .run = status};
}

} // namespace mimamori
