#include "commands/commands.h"
#include "model/brainview.h"
#include "output/table.h"
#include "platform/httpclient.h"
#include "protocol/address.h"
#include "server/servicerecord.h"

namespace mimamori {
namespace {

constexpr qsizetype longestSummary = 60;

Result<QJsonObject> readTools(Invocation &invocation)
{
    const auto settings = invocation.settingsInUse();
    const auto token = settings ? invocation.tokens().token(Role::Admin) : settings.error();
    if (!token)
        return token.error();
    // The servers' own timeouts end the wait.
    const QUrl brain = findBrain(*settings, invocation.paths);
    HttpClient client;
    auto reply = waitFor<QJsonObject>([&](const auto &done) {
        client.call({.url = withPath(brain, toolsPath), .token = *token, .timeout = 1h}, done);
    });
    if (!reply && reply.error().code == ErrorCode::Unreachable)
        return Error{.code = ErrorCode::BrainUnreachable, .subject = brain.toString()};
    return reply;
}

Terminal::Line rowOf(const ToolList::Entry &tool)
{
    if (!tool.unusable.isEmpty())
        return {{tool.name}, {Cli::tr("unusable"), Tone::Late}, {tool.unusable.text()}};
    QStringList grants;
    for (const auto &[agent, grant] : tool.grants.asKeyValueRange())
        grants << u"%1: %2"_s.arg(agent, wireName(grant));
    const QString summary = tool.description.simplified();
    return {{tool.name},
            {grants.isEmpty() ? u"-"_s : grants.join(", "_L1), grants.isEmpty() ? Tone::Quiet : Tone::Good},
            {summary.size() > longestSummary ? summary.first(longestSummary) + u'…' : summary}};
}

void printGrantsToAdd(const Terminal &terminal, QList<ToolList::Entry> tools, const QString &agent)
{
    tools.removeIf(
        [&](const ToolList::Entry &tool) { return tool.grants.contains(agent) || !tool.unusable.isEmpty(); });
    if (tools.isEmpty())
        return;
    terminal.print();
    const QString table = u"[agents.%1.tools]"_s.arg(isValidToolName(agent) ? agent : u"\"%1\""_s.arg(agent));
    terminal.print(Cli::tr("To grant others, copy their lines under %1 in config.toml and run \"mimamori "
                           "reload\". With \"allow\" in place of \"ask\", nobody is asked first.")
                       .arg(table));
    terminal.print();
    for (const ToolList::Entry &tool : std::as_const(tools)) {
        const QString line = u"%1 = \"ask\""_s.arg(tool.name);
        terminal.print(
            tool.claimsToOnlyRead ? line + "  # "_L1 + Cli::tr("its server says that it only reads") : line);
    }
}

/// One that runs may have written that it skips a folder.
void printServers(const Terminal &terminal, const ToolList &list)
{
    for (const McpServerStatus &server : list.servers) {
        terminal.warn(BrainView::mcpAdvice(server));
        for (const QStringList lines = list.lastWords.value(server.name).split(u'\n', Qt::SkipEmptyParts);
             const QString &line : lines)
            terminal.warn("  "_L1 + line);
    }
}

Result<int> listTools(Invocation &invocation)
{
    const auto reply = readTools(invocation);
    if (!reply)
        return reply.error();
    const ToolList list = toolListFromJson(*reply);
    const Terminal &terminal = invocation.terminal;
    if (invocation.isSet(u"json"_s)) {
        terminal.printRaw(serialize(list));
    } else {
        QList<Terminal::Line> rows;
        std::ranges::transform(list.tools, std::back_inserter(rows), rowOf);
        printTable(terminal, {Cli::tr("Tool"), Cli::tr("Granted to"), Cli::tr("What it does")}, rows);
        printGrantsToAdd(terminal, list.tools, invocation.operands().value(0, defaultAgentName));
    }
    printServers(terminal, list);
    return std::ranges::any_of(list.servers, &McpServerStatus::hasFault) ? ExitFailed : ExitDone;
}

} // namespace

Command toolsCommand()
{
    return {.name = u"tools"_s,
            .operands = u"[AGENT]"_s,
            .maxOperands = 1,
            .summary =
                Cli::tr("List every tool and who may use it, and the lines that would grant the rest."),
            .example = u"mimamori tools"_s,
            .options = {{u"json"_s, Cli::tr("Print the list as JSON.")}},
            .run = listTools};
}

} // namespace mimamori
