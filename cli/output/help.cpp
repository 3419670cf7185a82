#include "output/help.h"

#include "model/phrases.h"
#include "output/table.h"

namespace mimamori {
namespace {

void printSection(const Terminal &terminal, const QString &title, const QList<Terminal::Line> &rows)
{
    terminal.print();
    terminal.print({{.text = title, .isBold = true}});
    printTable(terminal, {}, rows);
}

void printOptions(const Terminal &terminal, const QList<QCommandLineOption> &options)
{
    QList<Terminal::Line> rows;
    for (const QCommandLineOption &option : options)
        rows.append({{("--"_L1 + option.names().constLast() + u' ' + option.valueName()).trimmed()},
                     {option.description()}});
    printSection(terminal, Cli::tr("Options"), rows);
}

} // namespace

QList<QCommandLineOption> commonOptions()
{
    return {
        {u"home"_s, Phrases::homeOption(), u"FOLDER"_s},
        {u"language"_s, Cli::tr("The language of the output."), u"auto|en|ja"_s},
        {{u"h"_s, u"help"_s}, Cli::tr("Show this help.")},
    };
}

void printOverview(const Terminal &terminal, const QList<Command> &commands)
{
    terminal.print(Cli::tr("Usage: %1").arg(u"mimamori COMMAND [OPTIONS]"_s));
    terminal.print(Cli::tr("Watches over a self-hosted AI assistant and its UIs."));
    QList<Terminal::Line> rows;
    for (const Command &command : commands)
        rows.append({{command.name}, {command.summary}});
    printSection(terminal, Cli::tr("Commands"), rows);
    printOptions(terminal, commonOptions() << QCommandLineOption(u"version"_s, Cli::tr("Show the version.")));
    terminal.print();
    terminal.print(Cli::tr("Begin with \"mimamori up\". \"mimamori COMMAND --help\" explains a command."));
}

void printHelp(const Terminal &terminal, const Command &command)
{
    terminal.print(Cli::tr("Usage: %1")
                       .arg(u"mimamori %1 [OPTIONS] %2"_s.arg(command.name, command.operands).trimmed()));
    terminal.print(command.summary);
    printOptions(terminal, command.options + commonOptions());
    QList<Terminal::Line> examples;
    for (const QStringList lines = command.example.split(u'\n'); const QString &line : lines)
        examples.append({{line}});
    printSection(terminal, Cli::tr("Example"), examples);
}

} // namespace mimamori
