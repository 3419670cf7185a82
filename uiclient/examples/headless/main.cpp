// A whole monitored UI, less the user interface. main() shows all that yours needs.

#include <mimamori/uiclient.h>

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QTextStream>

#include <cmath>

using mimamori::UiClient;
using namespace Qt::StringLiterals;

namespace {

struct ExampleUi
{
    Q_DECLARE_TR_FUNCTIONS(ExampleUi)
};

void say(const QString &line, FILE *stream = stdout)
{
    QTextStream(stream) << line << Qt::endl;
}

[[noreturn]] void refuseUsage(const QString &problem)
{
    say(problem, stderr);
    say(ExampleUi::tr("See --help for the options."), stderr);
    std::exit(2);
}

std::optional<std::chrono::milliseconds> secondsOf(const QCommandLineParser &parser, const QString &flag)
{
    if (!parser.isSet(flag))
        return std::nullopt;
    const double seconds = parser.value(flag).toDouble();
    if (seconds > 0 && seconds < 1e9)
        return std::chrono::milliseconds(std::llround(seconds * 1000));
    refuseUsage(ExampleUi::tr("--%1 takes a positive number of seconds.").arg(flag));
}

UiClient::Options optionsFromCommandLine()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(ExampleUi::tr("A UI that does nothing but let the Brain watch it."));
    const QCommandLineOption help = parser.addHelpOption();
    parser.addOptions({
        {u"kind"_s, ExampleUi::tr("What sort of UI this is (default: example)."), u"KIND"_s, u"example"_s},
        {u"target"_s, ExampleUi::tr("Which one of its kind on this host."), u"TARGET"_s},
        {u"policy"_s, ExampleUi::tr("host:N, limit:N or multi (default: host:1)."), u"POLICY"_s},
        {u"interval"_s, ExampleUi::tr("Seconds between heartbeats (default: 5)."), u"S"_s},
        {u"expiry"_s, ExampleUi::tr("Seconds of silence until it counts as not responding."), u"S"_s},
        {u"retention"_s, ExampleUi::tr("Seconds that the Brain keeps its record after that."), u"S"_s},
        {u"commit"_s, ExampleUi::tr("The commit that the dashboards show."), u"COMMIT"_s},
    });
    if (!parser.parse(QCoreApplication::arguments()))
        refuseUsage(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (!parser.positionalArguments().isEmpty())
        refuseUsage(ExampleUi::tr("This program takes options only."));
    return {
        .kind = parser.value(u"kind"_s),
        .target = parser.value(u"target"_s),
        .policy = parser.value(u"policy"_s),
        .interval = secondsOf(parser, u"interval"_s).value_or(std::chrono::seconds(5)),
        .expiry = secondsOf(parser, u"expiry"_s),
        .retention = secondsOf(parser, u"retention"_s),
        .commit = parser.value(u"commit"_s),
        .version = QStringLiteral(EXAMPLE_VERSION),
        .quitsOnTermination = true,
    };
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication app(argc, argv);
    const UiClient::Options options = optionsFromCommandLine();

    // 1. Start. This fails if the UI runs already or the settings are bad, but not if the Brain is down.
    UiClient client;
    if (const auto error = client.start(options)) {
        say(error->message, stderr);
        return error->exitCode;
    }
    say(ExampleUi::tr("Running as %1/%2.").arg(options.kind, client.target()));

    // 2. Exit when the operator asks.
    QObject::connect(&client, &UiClient::exitRequested, &app, [] {
        say(ExampleUi::tr("The operator asked this UI to exit."));
        QCoreApplication::quit();
    });

    // 3. If you like, tell your user how things stand. The client reconnects by itself.
    QObject::connect(&client, &UiClient::stateChanged, &app, [&client] {
        if (client.state() == UiClient::State::Connected)
            say(ExampleUi::tr("Connected to the Brain."));
        else
            say(ExampleUi::tr("Not connected. %1").arg(client.reason()));
    });

    // 4. Say goodbye. The destructor would too, but it does not know the exit code.
    const int exitCode = QCoreApplication::exec();
    client.stop(exitCode);
    return exitCode;
}
