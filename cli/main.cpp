#include "buildinfo.h"
#include "commands/commands.h"
#include "model/language.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "output/help.h"
#include "platform/exit.h"
#include "platform/processes.h"

using namespace mimamori;

namespace {

/// Removes the command's name from the arguments. The common options may stand before it.
QString takeCommandName(QStringList &arguments)
{
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        if (!arguments[index].startsWith(u'-'))
            return arguments.takeAt(index);
        if (arguments[index] == "--home"_L1 || arguments[index] == "--language"_L1
            || arguments[index] == "--url"_L1)
            ++index;
    }
    return {};
}

std::optional<Command> findCommand(const QString &name)
{
    const QList<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

/// Chosen by the flag, else by the settings. Faults in those are for the command to report, in that language.
Result<> chooseLanguage(Translation &translation, const Invocation &invocation)
{
    if (!invocation.isSet(u"language"_s)) {
        const auto settings = Settings::load(invocation.paths, invocation.environment);
        translation.choose(settings ? settings->language : Language::Auto);
    } else if (const auto language = fromWireName<Language>(invocation.value(u"language"_s))) {
        translation.choose(*language);
    } else {
        return usageError(Phrases::badLanguageOption());
    }
    return {};
}

Result<int> runWithoutCommand(const QString &name, const Invocation &invocation)
{
    if (!name.isEmpty())
        return usageError(Cli::tr("There is no command \"%1\". \"mimamori --help\" lists them.").arg(name));
    if (invocation.isSet(u"version"_s)) {
        invocation.terminal.print("mimamori "_L1 + describeBuild());
        return ExitDone;
    }
    printOverview(invocation.terminal, allCommands());
    return invocation.isSet(u"help"_s) || invocation.isSet(u"h"_s) ? ExitDone : ExitBadUsage;
}

Result<int> runChecked(const Command &command, const QCommandLineParser &parser, bool isWellFormed,
                       Invocation &invocation)
{
    const auto refuse = [&](const QString &problem) {
        return usageError(Cli::tr("%1 See \"mimamori %2 --help\".").arg(problem, command.name));
    };
    if (invocation.isSet(u"help"_s) || invocation.isSet(u"h"_s)) {
        printHelp(invocation.terminal, command);
        return ExitDone;
    }
    if (!parser.unknownOptionNames().isEmpty())
        return refuse(Cli::tr("There is no option \"%1\".").arg(parser.unknownOptionNames().constFirst()));
    if (!isWellFormed)
        return refuse(parser.errorText());
    if (!command.wrapsProgram && invocation.operands().size() > command.maxOperands)
        return refuse(Phrases::unexpectedArgument().arg(invocation.operands().at(command.maxOperands)));
    // A reader that has gone must not end a command halfway. A wrapped program would inherit this.
    if (!command.wrapsProgram)
        ignoreWriteSignals();
    return command.run(invocation);
}

int runCommandLine(QStringList arguments)
{
    QString name = takeCommandName(arguments);
    if (name == "help"_L1) {
        name = takeCommandName(arguments);
        arguments.insert(1, u"--help"_s);
    }

    QCommandLineParser parser;
    const auto command = findCommand(name);
    parser.addOptions(commonOptions()
                      + (command ? command->options : QList{QCommandLineOption(u"version"_s)}));
    if (command && command->wrapsProgram)
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    const bool isWellFormed = parser.parse(arguments);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (parser.isSet(u"home"_s))
        environment.insert(homeVariable, parser.value(u"home"_s));
    Invocation invocation(parser, environment);
    Translation translation(Language::Auto);
    const auto chosen = chooseLanguage(translation, invocation);

    // Looked up again, for its texts in the chosen language.
    const Result<int> outcome = !chosen   ? chosen.error()
                                : command ? runChecked(*findCommand(name), parser, isWellFormed, invocation)
                                          : runWithoutCommand(name, invocation);
    if (const auto &fault = Terminal::outputFault(); outcome && fault) {
        if (!fault->isEmpty())
            invocation.terminal.warn("mimamori: "_L1
                                     + Cli::tr("The output could not be written: %1.").arg(*fault));
        return *outcome == ExitDone ? ExitFailed : *outcome;
    }
    if (outcome)
        return *outcome;
    invocation.terminal.warn("mimamori: "_L1 + Texts::of(outcome.error()));
    return exitCode(outcome.error().code);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return finishProcess(runCommandLine(QCoreApplication::arguments()));
}
