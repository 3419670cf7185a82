#include "commands/commands.h"
#include "commands/modelchoice.h"
#include "commands/window.h"
#include "doctor/lan.h"
#include "model/brainview.h"
#include "platform/processes.h"
#include "platform/sockets.h"
#include "protocol/address.h"
#include "server/servicerecord.h"
#include "service/servicestate.h"
#include "settings/initialize.h"
#include <QDir>

namespace mimamori {
namespace {

ReadService brainService(Invocation &invocation)
{
    return [&invocation] { return invocation.readService(); };
}

Result<int> switchBrain(Invocation &invocation, const Settings &settings, ActionKind kind)
{
    const bool isStart = kind == ActionKind::StartBrain;
    const auto outcome = invocation.perform({kind});
    if (!outcome)
        return outcome.error();
    if (!outcome->changed()) {
        invocation.terminal.print(isStart ? Cli::tr("The Brain is already running.")
                                          : Cli::tr("The Brain is not running."));
        return ExitDone;
    }
    if (outcome->dryRun || invocation.isSet(u"no-wait"_s))
        return ExitDone;

    const auto reached =
        awaitState(u"mimamori-brain"_s, brainService(invocation),
                   isStart ? ServiceState::Running : ServiceState::Stopped, patienceFor(settings));
    if (!reached)
        return reached.error();
    invocation.terminal.print(isStart ? Cli::tr("The Brain is running.") : Cli::tr("The Brain has stopped."));
    return ExitDone;
}

/// For up and down, which mean a state and so wait out whatever is under way.
Result<int> bringBrainTo(Invocation &invocation, const Settings &settings, ActionKind kind)
{
    const bool isRunning =
        bool(awaitState({}, brainService(invocation), ServiceState::Running, patienceFor(settings)));
    if (isRunning && kind == ActionKind::StartBrain) {
        invocation.terminal.print(Cli::tr("The Brain is already running."));
        return ExitDone;
    }
    return switchBrain(invocation, settings, kind);
}

Result<> bringWebTo(const Invocation &invocation, const Settings &settings, ServiceState wanted)
{
    const auto web = ServiceManager::forWeb(settings, invocation.paths, invocation.environment);
    const auto await = [&] {
        return awaitState(u"mimamori-web"_s, [&] { return statusOf(*web); }, wanted, 15s);
    };
    const bool isStart = wanted == ServiceState::Running;
    std::ignore = await();
    const ServiceState state = statusOf(*web).state;
    if (state == ServiceState::Unavailable || (isStart && state == ServiceState::NotInstalled))
        return await();
    if (isStart == (state == ServiceState::Running) && !web->isRetrying())
        return {};
    if (invocation.isDryRun()) {
        invocation.terminal.print(Cli::tr("Dry run: %1").arg(Cli::tr("The web view will be stopped.")));
        return {};
    }

    auto done = bringServiceTo(*web, u"mimamori-web"_s, wanted, 15s);
    if (done)
        invocation.terminal.print(isStart ? Cli::tr("The web view is running.")
                                          : Cli::tr("The web view has stopped."));
    return done;
}

void printWhereabouts(const Terminal &terminal, const std::optional<QUrl> &page, const QUrl &brain)
{
    terminal.print();
    terminal.print(
        {{.text = Cli::tr("Chat:  %1").arg(withPath(brain, chatPath).toString()), .isBold = true}});
    if (page)
        terminal.print({{.text = Cli::tr("Page:  %1").arg(page->toString() + u'/'), .isBold = true}});
    terminal.print(Cli::tr("Brain: %1").arg(brain.toString()));
    terminal.print(Cli::tr("\"mimamori pair\" lets a browser or a phone in. The page also takes the token "
                           "that \"mimamori token admin\" prints."));
    terminal.print(
        Cli::tr("\"mimamori status\" shows what runs, and \"mimamori --help\" what else there is."));
}

/// They are started again with the others.
Result<> stopServersOnOldAddresses(Invocation &invocation, const Settings &settings)
{
    const auto hasMoved = [&](ServerKind server, const QUrl &wanted) {
        return ServiceRecord::listenOf(server, invocation.paths).value_or(wanted) != wanted;
    };
    if (hasMoved(ServerKind::Brain, settings.brainListen)) {
        if (const auto stopped = bringBrainTo(invocation, settings, ActionKind::StopBrain); !stopped)
            return stopped.error();
    }
    return hasMoved(ServerKind::Web, settings.webListen)
               ? bringWebTo(invocation, settings, ServiceState::Stopped)
               : Result<>();
}

/// A Brain that was running already takes up a model that has just been chosen.
Result<> putSettingsInForce(Invocation &invocation, bool hasChosenModel)
{
    if (hasChosenModel) {
        if (const auto reloaded = invocation.perform({ActionKind::Reload}); !reloaded)
            return reloaded.error();
    }
    const auto overview = invocation.readOverview();
    if (const auto advice =
            overview && overview->status ? BrainView::pendingAdvice(overview->status->brain) : std::nullopt)
        invocation.terminal.warn(advice->text);
    return {};
}

Result<int> up(Invocation &invocation)
{
    auto settings = invocation.settings();
    if (!settings)
        return settings.error();
    const Terminal &terminal = invocation.terminal;
    if (invocation.isConnectedHost(*settings)) {
        if (invocation.isSet(u"model"_s))
            return usageError(Cli::tr("The model is chosen on the Brain's own host."));
        if (invocation.isSet(u"lan"_s))
            return invocation.checkIsBrainsHost().error();
        terminal.print(Cli::tr("This host is connected to a Brain elsewhere, so none is started here."));
        printWhereabouts(terminal, settings->clientWebUrl, settings->brainUrl());
        if (settings->clientWebUrl)
            openWindow(invocation);
        return ExitDone;
    }

    const auto created = initializeHome(invocation.paths, invocation.environment);
    if (!created)
        return created.error();
    if (!created->isEmpty())
        terminal.print(Cli::tr("Created the settings and tokens in %1.").arg(invocation.paths.configFolder));
    if (const auto complete = invocation.tokens().checkComplete(); !complete)
        return complete.error();
    if (invocation.isSet(u"lan"_s)) {
        settings = listenOnLan(invocation, *settings);
        if (const auto stopped =
                settings ? stopServersOnOldAddresses(invocation, *settings) : settings.error();
            !stopped)
            return stopped.error();
        std::ignore = invocation.controllerFor(*settings);
    }
    const auto before = invocation.readService();
    const auto chosen = chooseModel(invocation, *settings);
    if (!chosen)
        return chosen.error();

    if (auto brain = bringBrainTo(invocation, *settings, ActionKind::StartBrain); !brain)
        return brain;
    if (const auto web = bringWebTo(invocation, *settings, ServiceState::Running); !web)
        return web.error();
    if (before && before->state == ServiceState::Running) {
        if (const auto inForce = putSettingsInForce(invocation, *chosen || invocation.isSet(u"model"_s));
            !inForce)
            return inForce.error();
    }
    const QUrl webListen =
        ServiceRecord::listenOf(ServerKind::Web, invocation.paths).value_or(settings->webListen);
    printWhereabouts(terminal, reachableUrl(webListen), findBrain(*settings, invocation.paths));
    if (webListen != settings->webListen)
        terminal.warn(
            Cli::tr("The web view keeps its old address until \"mimamori down\" and \"mimamori up\"."));
    if (invocation.isSet(u"lan"_s)) {
        terminal.print();
        printLanGuide(invocation, *settings);
    }
    openWindow(invocation);
    return ExitDone;
}

Result<int> down(Invocation &invocation)
{
    // A slip in config.toml must not keep what is running from being stopped.
    const auto loaded = invocation.settings();
    if (!loaded)
        invocation.terminal.warn(loaded.error().text());
    Settings settings = loaded ? *loaded : Settings::salvage(invocation.paths, invocation.environment);
    if (invocation.isConnectedHost(settings))
        invocation.terminal.print(Cli::tr("The Brain that this host is connected to is left running."));

    settings.clientWebUrl.reset();
    settings.clientBrainUrl.reset();
    std::ignore = invocation.controllerFor(settings);
    const auto service = invocation.readService();
    Result<int> brain = ExitDone;
    // systemd may be about to start a failed Brain again.
    const bool mayReturn = service && service->state == ServiceState::Failed
                           && service->backend != wireName(ServiceBackend::Process);
    if (mayReturn || (service && (service->state == ServiceState::Running || isInTransition(*service))))
        brain = bringBrainTo(invocation, settings, ActionKind::StopBrain);
    else if (service && service->state == ServiceState::Unavailable)
        brain = Error::of(ErrorCode::ServiceUnavailable, service->detail);
    else if (const auto pid = listenerOn(static_cast<quint16>(settings.brainListen.port()));
             pid && !QFile::exists(invocation.paths.stateFolder)
             && isRunningProgram(*pid, u"mimamori-brain"_s))
        brain =
            Error{ErrorCode::Failed, Cli::tr("%1 is missing, yet a Brain runs as process %2. If that was its "
                                             "home, put the folder back and try again, or end the process.")
                                         .arg(QDir::toNativeSeparators(invocation.paths.stateFolder))
                                         .arg(*pid)};
    else
        invocation.terminal.print(Cli::tr("No Brain is running on this host."));

    const auto web = bringWebTo(invocation, settings, ServiceState::Stopped);
    mentionOpenWindow(invocation);
    return web ? brain : web.error();
}

Command switchCommand(const QString &name, const QString &summary, ActionKind kind)
{
    const auto run = [kind](Invocation &invocation) {
        const auto settings = invocation.settingsInUse();
        return settings ? switchBrain(invocation, *settings, kind) : settings.error();
    };
    return {.name = name,
            .summary = summary,
            .example = u"mimamori %1 --url 192.168.1.5:8421"_s.arg(name),
            .options = {{u"no-wait"_s, Cli::tr("Return as soon as the request has been taken.")},
                        dryRunOption(),
                        urlOption()},
            .run = run};
}

} // namespace

Command upCommand()
{
    return {
        .name = u"up"_s,
        .summary = Cli::tr("Set up what is missing, and start the Brain and the web view."),
        .example = u"mimamori up --model llama3.2"_s,
        .options = {{u"model"_s, Cli::tr("Save this as the Brain's model."), u"NAME"_s},
                    {u"lan"_s,
                     Cli::tr(
                         "Let phones and other computers on the network reach both servers, from now on.")},
                    {u"no-window"_s, Cli::tr("Do not open the dashboard's window.")}},
        .run = up};
}

Command downCommand()
{
    return {.name = u"down"_s,
            .summary = Cli::tr("Stop the Brain and the web view on this host."),
            .example = u"mimamori down"_s,
            .options = {dryRunOption()},
            .run = down};
}

Command startCommand()
{
    return switchCommand(u"start"_s, Cli::tr("Start the Brain."), ActionKind::StartBrain);
}

Command stopCommand()
{
    return switchCommand(u"stop"_s, Cli::tr("Stop the Brain."), ActionKind::StopBrain);
}

} // namespace mimamori
