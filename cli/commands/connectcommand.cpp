#include "commands/commands.h"
#include "devices/join.h"
#include "devices/roles.h"
#include "model/texts.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "platform/httpclient.h"
#include "protocol/address.h"
#include "protocol/causes/settings.h"
#include "protocol/text.h"
#include "server/servicerecord.h"
#include "settings/configeditor.h"

#include <QDir>
#include <QRegularExpression>

namespace mimamori {
namespace {

using Tokens = Joining::Tokens;

struct Servers
{
    std::optional<QUrl> web;
    QUrl brain;
};

Result<QJsonObject> askIdentity(const QUrl &server)
{
    HttpClient client;
    return waitFor<QJsonObject>([&](const auto &done) { client.call({withPath(server, livePath)}, done); });
}

/// The address may be the web view's or the Brain's, and without a port both usual ones are tried.
Result<Servers> discover(QString address)
{
    static const QRegularExpression ofChat(u"/chat/?\\s*$"_s); // As "mimamori pair" shows it.
    address.remove(ofChat);
    auto url = parseServerUrl(address, defaultWebPort);
    if (!url)
        return usageError(Cli::tr("ADDRESS must be %1.").arg(causes::expectServerUrl().text()));
    auto identity = askIdentity(*url);
    if (const auto other = parseServerUrl(address, defaultBrainPort); !identity && other != url) {
        if (const auto second = askIdentity(*other))
            std::tie(url, identity) = std::pair(other, second);
    }
    if (!identity) {
        return Error{ErrorCode::Failed,
                     Texts::of(identity.error()) + u'\n'
                         + Cli::tr("On the Brain's host, \"mimamori up --lan\" lets other hosts in.")};
    }

    const QString program = (*identity)["program"_L1].toString();
    if (program == "mimamori-brain"_L1)
        return Servers{std::nullopt, *url};
    if (program != "mimamori-web"_L1)
        return Error{ErrorCode::Failed, Cli::tr("What answers at %1 is not Mimamori.").arg(url->toString())};
    QUrl brain(u"http://"_s);
    brain.setHost(url->host());
    brain.setPort((*identity)["brain_port"_L1].toInt(defaultBrainPort));
    return Servers{url, brain};
}

Result<QStringList> readTokenLines(const Terminal &terminal)
{
    QStringList lines;
    if (Terminal::isInteractive()) {
        terminal.warn(Cli::tr("Press Enter to wait for that. Or paste tokens from \"mimamori token ROLE\" on "
                              "the Brain's host, which are not shown."));
        while (const auto line = terminal.ask(Cli::tr("Token (nothing to finish):"), Terminal::Echo::Hide)) {
            if (line->isEmpty())
                break;
            lines << *line;
        }
    } else {
        const auto text = Terminal::readInput(Files::largestText);
        if (!text)
            return text.error();
        lines = text->split(u'\n');
    }
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

/// The server says which role each has, so their order does not matter.
Result<Tokens> identify(const QStringList &lines, const QUrl &server)
{
    static const QRegularExpression label(uR"(^\s*(?:conversation|view|admin|BRAIN_\w+_TOKEN)\s*[=:]\s*)"_s);
    Tokens tokens;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const auto token =
            TokenSource::parse(QString(lines[index]).remove(label), Cli::tr("line %1").arg(index + 1));
        if (!token)
            return token.error();
        const auto role = askRole(server, *token);
        if (!role) {
            const QString cause = Texts::of(role.error());
            return Error{ErrorCode::Failed, Cli::tr("Token %1 was not accepted, so nothing was saved. %2")
                                                .arg(QString::number(index + 1), cause)};
        }
        tokens.insert(*role, *token);
    }
    return tokens;
}

bool isDoorClosed(const Result<Tokens> &tokens)
{
    return !tokens && tokens.error().code == ErrorCode::PairingClosed;
}

/// Those that are given, or else by joining. A person is asked for none while the door is open.
Result<Tokens> obtainTokens(const Terminal &terminal, const JoinRequest &request, const QUrl &server)
{
    constexpr Duration patienceAtDoor = 10min;
    Result<Tokens> tokens;
    const auto join = [&] {
        tokens = joinAt(server, request, terminal);
        return !isDoorClosed(tokens);
    };
    if (Terminal::isInteractive()) {
        if (join())
            return tokens;
        terminal.warn(tokens.error().text());
    }
    const auto lines = readTokenLines(terminal);
    if (!lines || !lines->isEmpty())
        return lines ? identify(*lines, server) : lines.error();
    if (Terminal::isInteractive())
        terminal.print(Cli::tr("Waiting for the operator to let devices join."));
    if (pollUntil(join, Terminal::isInteractive() ? patienceAtDoor : 0ms))
        return tokens;
    return usageError(Cli::tr("No token was given on the standard input.") + u'\n' + tokens.error().text());
}

/// A token here may be the only copy of this host's own, so one that does not belong any more is moved aside.
Result<> saveTokens(const Invocation &invocation, const Tokens &tokens, const QUrl &server)
{
    const QString aside =
        Files::unusedPath(invocation.paths.tokens() + ".before-"_L1 + toCompactString(systemNow().wall));
    for (const Role role : allValues<Role>()) {
        const TokenSource stored(role, QProcessEnvironment(), invocation.paths);
        const auto former = stored.read();
        if (former && (tokens.contains(role) ? *former == tokens[role] : askRole(server, *former) == role))
            continue;
        const bool exists = QFileInfo::exists(stored.file());
        Result<> step = exists ? Files::makeFolder(aside) : Result<>();
        if (step && exists)
            step = Files::move(stored.file(), aside + u'/' + wireName(role));
        if (step && tokens.contains(role))
            step = Files::replace(stored.file(), tokens[role] + '\n');
        if (!step)
            return step;
    }
    if (QFileInfo::exists(aside))
        invocation.terminal.print(
            Cli::tr("The tokens that were here before are kept in %1.").arg(QDir::toNativeSeparators(aside)));
    return {};
}

Result<> checkNoLocalBrain(const Invocation &invocation)
{
    if (const auto settings = invocation.settings(); !settings)
        return settings.error();
    if (const auto holder = FileLock::holder(ServerFiles(ServerKind::Brain, invocation.paths).lock);
        holder && *holder) {
        return Error{ErrorCode::AlreadyRunning, Cli::tr("A Brain runs on this home, and would lose its "
                                                        "tokens. End it with \"mimamori down\" first.")};
    }
    return {};
}

void report(const Terminal &terminal, const Servers &servers, const Tokens &tokens)
{
    terminal.print(Cli::tr("Connected to %1 with these tokens: %2.")
                       .arg(servers.web.value_or(servers.brain).toString(), namesOf(tokens.keys())));
    if (tokens.contains(Role::Conversation) && !askRole(servers.brain, tokens[Role::Conversation])) {
        terminal.warn(
            Cli::tr("UIs on this host will call the Brain at %1, where it does not answer now. Start it, "
                    "widen \"listen\" under [brain] on its host, or connect again with --brain-url.")
                .arg(servers.brain.toString()));
    }
}

Result<int> connectTo(Invocation &invocation)
{
    if (invocation.operands().isEmpty())
        return usageError(Cli::tr("Give the address of the Brain's host."));
    const auto brainUrl = parseServerUrl(invocation.value(u"brain-url"_s), defaultBrainPort);
    if (invocation.isSet(u"brain-url"_s) && !brainUrl)
        return usageError(Cli::tr("--brain-url must be %1.").arg(causes::expectServerUrl().text()));
    const auto request = readJoinRequest(invocation);
    if (!request)
        return request.error();
    if (const auto free = checkNoLocalBrain(invocation); !free)
        return free.error();

    auto servers = discover(invocation.operands().constFirst());
    if (!servers)
        return servers.error();
    const QUrl server = servers->web.value_or(servers->brain);
    servers->brain = brainUrl.value_or(servers->brain);
    const auto tokens = obtainTokens(invocation.terminal, *request, server);
    if (!tokens)
        return tokens.error();

    const QStringList client{u"client"_s};
    const auto webUrl = servers->web ? std::optional(servers->web->toString()) : std::nullopt;
    auto saved =
        ConfigEditor::apply(invocation.paths.config(), {{client, u"web_url"_s, webUrl},
                                                        {client, u"brain_url"_s, servers->brain.toString()}});
    if (saved)
        saved = saveTokens(invocation, *tokens, server);
    if (!saved)
        return saved.error();
    report(invocation.terminal, *servers, *tokens);
    return ExitDone;
}

} // namespace

Command connectCommand()
{
    return {
        u"connect"_s,
        u"ADDRESS"_s,
        1,
        Cli::tr("Use the Brain of another host: ask to join, or take tokens from the standard input."),
        u"mimamori connect 192.168.1.5\nmimamori connect 192.168.1.5 --roles conversation,view --name "
        u"kitchen\n"
        "ssh brain-host mimamori token conversation | mimamori connect brain-host"_s,
        {{u"roles"_s, Cli::tr("The roles to ask for (default: conversation)."), u"ROLES"_s},
         {u"name"_s, Cli::tr("What the operator sees this device as (default: its host name)."), u"NAME"_s},
         {u"brain-url"_s, Cli::tr("Where UIs reach the Brain, if not on the same host as ADDRESS."),
          u"ADDRESS"_s}},
        connectTo};
}

} // namespace mimamori
