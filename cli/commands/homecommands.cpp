#include "commands/commands.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "platform/hostid.h"
#include "protocol/address.h"
#include "server/servicerecord.h"
#include "settings/initialize.h"

#include <QDir>

namespace mimamori {
namespace {

Result<int> init(Invocation &invocation)
{
    if (const auto here = invocation.checkIsBrainsHost(); !here)
        return here.error();
    const auto created = initializeHome(invocation.paths, invocation.environment);
    if (!created)
        return created.error();
    for (const QString &path : *created)
        invocation.terminal.print(Cli::tr("Created %1.").arg(QDir::toNativeSeparators(path)));
    if (created->isEmpty())
        invocation.terminal.print(Cli::tr("Nothing is missing in %1.").arg(invocation.paths.configFolder));
    return ExitDone;
}

Result<> checkRotatable(Invocation &invocation, Role role)
{
    const TokenSource &source = invocation.tokens().source(role);
    if (source.file().isEmpty()) {
        return Error{
            ErrorCode::Failed,
            Cli::tr("This token comes from the variable %1. Change it there, and start the servers again.")
                .arg(source.origin())};
    }
    if (const auto settings = invocation.settings(); settings && invocation.isConnectedHost(*settings)) {
        return Error{ErrorCode::Failed,
                     Cli::tr("This host holds only a copy. Rotate the token on the Brain's host, then run "
                             "\"mimamori connect\" here again.")};
    }
    return {};
}

/// A server that was given the token another way than by this file goes on with the old one.
Result<> checkServersFollowed(const Invocation &invocation, const QByteArray &token)
{
    const auto settings = invocation.settings();
    if (!settings)
        return {};
    for (const auto &[server, listen] : {std::pair(ServerKind::Brain, settings->brainListen),
                                         std::pair(ServerKind::Web, settings->webListen)}) {
        const ServerFiles files(server, invocation.paths);
        const auto holder = FileLock::holder(files.lock);
        const auto isNotRefused = [&token, url = reachableUrl(listen)] {
            const auto role = askRole(url, token);
            return role || role.error().code != ErrorCode::Unauthorized;
        };
        if (holder && *holder && !pollUntil(isNotRefused, 2s)) {
            return Error{ErrorCode::Failed, Cli::tr("The file has a new token, but %1 was started with "
                                                    "another and keeps it. Stop it and start it again.")
                                                .arg(files.program)};
        }
    }
    return {};
}

Result<int> rotate(Invocation &invocation, Role role)
{
    if (const auto rotatable = checkRotatable(invocation, role); !rotatable)
        return rotatable.error();
    // Whoever may write the admin token's file is the admin, and must be able to mend a broken one.
    const bool mendsAdmin = role == Role::Admin && !invocation.tokens().token(Role::Admin);
    const TokenStore standIn(QMap<Role, QByteArray>{{Role::Admin, TokenStore::generate()}});
    const TokenStore &holdings = mendsAdmin ? standIn : invocation.tokens();

    const TokenSource &source = invocation.tokens().source(role);
    const auto replaceFile = [&](const Callback<> &done) {
        done(Files::replace(source.file(), TokenStore::generate()));
    };
    const auto outcome = invocation.performHere({.kind = ActionKind::RotateToken, .name = wireName(role)},
                                                holdings, holdings.token(Role::Admin),
                                                [&] { return ActionPlan{.takeEffect = replaceFile}; });
    if (!outcome)
        return outcome.error();
    if (outcome->dryRun) {
        invocation.terminal.print(Cli::tr("Dry run: %1 will get a new token.").arg(source.origin()));
        return ExitDone;
    }
    const auto renewed = source.read();
    if (const auto followed = renewed ? checkServersFollowed(invocation, *renewed) : renewed.error();
        !followed)
        return followed.error();
    invocation.terminal.print(Cli::tr("The old token no longer works. \"mimamori token %1\" prints the new "
                                      "one, for other hosts and browsers.")
                                  .arg(wireName(role)));
    return ExitDone;
}

Result<int> token(Invocation &invocation)
{
    QStringList operands = invocation.operands();
    const bool isRotation = operands.value(0) == "rotate"_L1;
    if (isRotation)
        operands.removeFirst();
    const auto role = operands.size() == 1 ? fromWireName<Role>(operands.first()) : std::nullopt;
    if (!role)
        return usageError(Cli::tr("Name one role: conversation, view or admin."));
    if (isRotation)
        return rotate(invocation, *role);

    const auto value = invocation.tokens().source(*role).read();
    if (!value)
        return value.error();
    invocation.terminal.printRaw(*value);
    return ExitDone;
}

Result<int> hostId(Invocation &invocation)
{
    const auto id = Host::id();
    if (!id)
        return id.error();
    invocation.terminal.print(*id);
    return ExitDone;
}

Result<int> audit(Invocation &invocation)
{
    if (invocation.operands() != QStringList(u"verify"_s))
        return usageError(Cli::tr("Did you mean \"mimamori audit verify\"?"));
    if (const auto here = invocation.checkIsBrainsHost(); !here)
        return here.error();
    const auto summary = AuditLog(invocation.paths.audit(), systemNow).verify();
    if (!summary)
        return summary.error();
    invocation.terminal.print(
        summary->entries > 0
            ? Cli::tr("The audit chain is whole. Entries: %1").arg(summary->entries)
            : Cli::tr("Entries: 0. %1 is missing or empty, which is right only if no action was ever taken.")
                  .arg(invocation.paths.audit()));
    invocation.terminal.print(Cli::tr("Head: %1").arg(summary->head));
    return ExitDone;
}

} // namespace

Command initCommand()
{
    return {.name = u"init"_s,
            .summary = Cli::tr("Create the settings and tokens that are missing."),
            .example = u"mimamori init"_s,
            .run = init};
}

Command tokenCommand()
{
    return {u"token"_s,
            u"[rotate] conversation|view|admin"_s,
            2,
            Cli::tr("Print a token, or replace it with a new one."),
            u"mimamori token admin\nmimamori token rotate view"_s,
            {dryRunOption()},
            token};
}

Command hostIdCommand()
{
    return {.name = u"host-id"_s,
            .summary = Cli::tr("Print the id by which the Brain knows this host."),
            .example = u"mimamori host-id"_s,
            .run = hostId};
}

Command auditCommand()
{
    return {u"audit"_s,
            u"verify"_s,
            1,
            Cli::tr("Check that the record of operator actions is unbroken."),
            u"mimamori audit verify"_s,
            {},
            audit};
}

} // namespace mimamori
