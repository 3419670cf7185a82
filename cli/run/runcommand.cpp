#include "commands/commands.h"
#include "commands/monitoredui.h"
#include "platform/processes.h"
#include "run/gitcheckout.h"
#include "run/processtree.h"
#include "run/startfault.h"
#include "run/urlprobe.h"

namespace mimamori {
namespace {

constexpr Duration defaultGrace = 10s;

Result<> readDuration(const Invocation &invocation, const QString &option, auto &destination)
{
    const auto duration = invocation.duration(option, {});
    if (!duration)
        return duration.error();
    if (invocation.isSet(option))
        destination = *duration;
    return {};
}

Result<QString> readCommit(const Invocation &invocation)
{
    if (!invocation.isSet(u"git"_s))
        return invocation.value(u"commit"_s);
    if (invocation.isSet(u"commit"_s))
        return usageError(Cli::tr("Give either --git or --commit, not both."));
    return GitCheckout::commit(invocation.value(u"git"_s));
}

Result<UiClient::Options> readOptions(const Invocation &invocation)
{
    if (!invocation.isSet(u"kind"_s))
        return usageError(Cli::tr("Say what sort of UI this is, as in --kind voice."));
    const auto settings = invocation.settingsInUse();
    if (!settings)
        return settings.error();
    const auto commit = readCommit(invocation);
    if (!commit)
        return commit.error();

    UiClient::Options options{
        .kind = invocation.value(u"kind"_s),
        .target = invocation.value(u"target"_s),
        .policy = invocation.value(u"policy"_s),
        .commit = *commit,
        .version = invocation.value(u"version"_s),
        .home = invocation.environment.value(homeVariable),
    };
    for (const Result<> &read : {readDuration(invocation, u"interval"_s, options.interval),
                                 readDuration(invocation, u"expiry"_s, options.expiry),
                                 readDuration(invocation, u"retention"_s, options.retention)}) {
        if (!read)
            return read.error();
    }
    return options;
}

int beatUntilExit(UiClient &client)
{
    const int exitCode = QCoreApplication::exec();
    client.stop(exitCode);
    return exitCode;
}

Result<int> watchCommand(const Invocation &invocation, const UiClient::Options &options)
{
    const auto grace = invocation.duration(u"grace"_s, defaultGrace);
    if (!grace)
        return grace.error();
    ProcessTree tree(*grace);
    UiClient client;
    if (const auto started = startClient(client, options, invocation); !started)
        return started.error();
    if (const auto started = tree.start(invocation.operands()); !started)
        return started.error();
    ignoreWriteSignals();
    if (const auto flaw = StartFault::inFirstLineOf(invocation.operands().constFirst()))
        report(invocation, *flaw);

    bool isExitRequested = false;
    QObject::connect(&client, &UiClient::exitRequested, &tree, [&] {
        isExitRequested = true;
        tree.end();
        report(invocation, Cli::tr("The operator asked this UI to exit."));
    });
    QObject::connect(&tree, &ProcessTree::finished, &tree, [&](int exitCode) {
        if (tree.wasAskedToStop())
            client.noteAskedToStop();
        QCoreApplication::exit(isExitRequested ? ExitDone : exitCode);
    });
    return beatUntilExit(client);
}

Result<int> watchUrl(const Invocation &invocation, UiClient::Options options)
{
    const auto url = UrlProbe::parseUrl(invocation.value(u"probe"_s));
    if (!url)
        return usageError(Cli::tr("--probe must be an HTTP address, such as http://127.0.0.1:3000/health."));
    options.acceptsExitRequests = false;
    options.quitsOnTermination = true;
    UiClient client;
    client.setPaused(true);
    if (const auto started = startClient(client, options, invocation); !started)
        return started.error();
    ignoreWriteSignals();

    UrlProbe probe(*url, options.interval);
    const QString address = url->toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    QObject::connect(&probe, &UrlProbe::changed, &client, [&](const Result<> &outcome) {
        client.setPaused(!outcome);
        report(invocation, outcome ? Cli::tr("%1 answers.").arg(address)
                                   : Cli::tr("%1 does not answer, so no heartbeats are sent. %2")
                                         .arg(address, outcome.error().message));
    });
    return beatUntilExit(client);
}

Result<int> run(Invocation &invocation)
{
    const bool isProbing = invocation.isSet(u"probe"_s);
    if (isProbing != invocation.operands().isEmpty())
        return usageError(Cli::tr("Give either a command, after \"--\", or --probe URL."));
    const auto options = readOptions(invocation);
    if (!options)
        return options.error();
    return isProbing ? watchUrl(invocation, *options) : watchCommand(invocation, *options);
}

} // namespace

Command runCommand()
{
    return {
        .name = u"run"_s,
        .operands = u"-- COMMAND..."_s,
        .summary = Cli::tr("Run any program as a monitored UI."),
        .example = u"mimamori run --kind voice --git ~/voice -- python3 ~/voice/main.py\n"
                   "mimamori run --kind webui --probe http://127.0.0.1:3000/health"_s,
        .options =
            {
                {u"kind"_s, Cli::tr("What sort of UI this is. Required."), u"KIND"_s},
                {u"target"_s, Cli::tr("Which one of its kind on this host."), u"TARGET"_s},
                {u"policy"_s, Cli::tr("How many may run: host:N, limit:N or multi (default: host:1)."),
                 u"POLICY"_s},
                {u"interval"_s, Cli::tr("Seconds between heartbeats (default: 30)."), u"S"_s},
                {u"expiry"_s,
                 Cli::tr("Seconds of silence until it is not responding (default: three intervals)."),
                 u"S"_s},
                {u"retention"_s, Cli::tr("Seconds that the Brain keeps its record after that."), u"S"_s},
                {u"commit"_s, Cli::tr("The commit that it runs."), u"COMMIT"_s},
                {u"git"_s, Cli::tr("Take the commit from this git checkout."), u"FOLDER"_s},
                {u"version"_s, Cli::tr("The version that it runs."), u"VERSION"_s},
                {u"grace"_s, Cli::tr("Seconds that it has to end before it is killed (default: 10)."),
                 u"S"_s},
                {u"probe"_s, Cli::tr("Run no command, but send heartbeats while this address answers."),
                 u"URL"_s},
            },
        .run = run,
        .wrapsProgram = true,
    };
}

} // namespace mimamori
