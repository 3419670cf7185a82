#include "commands.h"
#include "home/authority.h"
#include "home/initialize.h"
#include "service/autostart_linux.h"
#include "service/unitinstaller_linux.h"

#include <QFileInfo>

#include <unistd.h>

namespace mimamori {
namespace {

using Units = QList<PlannedUnit>;

bool areServers(const Units &units)
{
    return units.constFirst().server.has_value();
}

/// Checks the strongest token that this host holds, and notes the action before its effect.
Result<> asOperatorAction(const Invocation &invocation, QLatin1StringView action, const Units &units,
                          const std::function<Result<>()> &effect)
{
    const TokenStore tokens(invocation.environment, invocation.paths);
    constexpr std::array roles{Role::Admin, Role::View, Role::Conversation};
    const auto *role = std::ranges::find_if(roles, [&](Role each) { return bool(tokens.token(each)); });
    if (role == roles.end())
        return tokens.token(areServers(units) ? Role::Admin : Role::Conversation).error();

    QStringList names;
    for (const PlannedUnit &unit : units)
        names << unit.definition.name;
    const AuditLog audit(invocation.paths.audit(), systemNow);
    const AuditEntry entry{wireName(*role), action, names.join(u' ')};
    if (auto allowed = authorize(action, *role); !allowed) {
        std::ignore = audit.append(entry.withResult(AuditResult::Denied));
        return allowed;
    }
    if (auto noted = invocation.isDryRun() ? audit.checkWritable() : audit.append(entry); !noted)
        return noted;
    auto outcome = effect();
    if (!outcome && !invocation.isDryRun())
        std::ignore = audit.append(entry.withResult(AuditResult::Failed));
    return outcome;
}

Result<> install(const Invocation &invocation, const Settings &settings, UnitInstaller &installer,
                 const Units &units)
{
    const auto when =
        invocation.isSet(u"at"_s) ? fromWireName<StartAt>(invocation.value(u"at"_s)) : StartAt::Login;
    if (!when)
        return usageError(Cli::tr("--at must be login or boot."));
    if (::geteuid() == 0) {
        return usageError(Cli::tr("No service runs as root. Run this without sudo, as the user who operates "
                                  "Mimamori; \"adduser NAME\" creates one."));
    }
    if (auto canRun = checkUnitsCanRun(invocation, settings, units); !canRun)
        return canRun;
    if (auto answers = installer.checkManager(); !answers)
        return answers;

    const auto effect = [&] {
        auto installed = installer.install(units);
        // Also after a failed start: the units stay, and run once the cause is mended.
        if (installed || installer.isInstalled(units.constFirst().definition))
            arrangeAutostart(invocation, *when);
        return installed;
    };
    if (!areServers(units))
        return asOperatorAction(invocation, operation::installUi, units, effect);
    if (invocation.isDryRun() && !QFileInfo::exists(invocation.paths.tokens()))
        return effect();
    if (!invocation.isDryRun()) {
        if (const auto created = initializeHome(invocation.paths, invocation.environment); !created)
            return created.error();
    }
    return asOperatorAction(invocation, operation::installServers, units, effect);
}

Result<> uninstall(const Invocation &invocation, UnitInstaller &installer, const Units &units)
{
    if (invocation.isSet(u"at"_s))
        return usageError(Cli::tr("--at goes with \"install\" only."));
    if (std::ranges::none_of(units,
                             [&](const auto &unit) { return installer.isInstalled(unit.definition); })) {
        invocation.terminal.print(Cli::tr("%1 is not installed.").arg(units.constFirst().definition.name));
        return {};
    }
    const auto action = areServers(units) ? operation::uninstallServers : operation::uninstallUi;
    auto removed = asOperatorAction(invocation, action, units, [&] { return installer.uninstall(units); });
    if (removed && !invocation.isDryRun()) {
        withdrawAutostart(invocation);
        invocation.terminal.print(Cli::tr("The settings, tokens, data and logs are kept."));
    }
    return removed;
}

Result<int> service(Invocation &invocation)
{
    const QStringList operands = invocation.operands();
    const bool isInstall = operands.value(0) == "install"_L1;
    const bool isForUi = operands.size() > 1;
    if ((!isInstall && operands.value(0) != "uninstall"_L1) || (isForUi && operands[1] != "run"_L1))
        return usageError(
            Cli::tr("Say \"install\" or \"uninstall\", and for a UI add \"-- run\" and its arguments."));
    const auto settings = invocation.settings();
    if (!settings)
        return settings.error();
    const auto units =
        planUnits(invocation, *settings, isForUi ? std::optional(operands.sliced(2)) : std::nullopt);
    if (!units)
        return units.error();

    UnitInstaller installer(invocation);
    for (const PlannedUnit &unit : *units) {
        if (const auto isOurs = installer.checkIsOurs(unit.definition); !isOurs)
            return isOurs.error();
    }
    const auto outcome = isInstall ? install(invocation, *settings, installer, *units)
                                   : uninstall(invocation, installer, *units);
    return outcome ? Result<int>(ExitDone) : outcome.error();
}

} // namespace

Command serviceCommand()
{
    return {
        .name = u"service"_s,
        .operands = u"install|uninstall [-- run ARGUMENTS...]"_s,
        .maxOperands = std::numeric_limits<int>::max(),
        .summary = Cli::tr("Have the Brain and the web view, or a UI, start by themselves."),
        .example = u"mimamori service install --at boot\n"
                   "mimamori service install -- run --kind voice -- python3 main.py\n"
                   "mimamori service uninstall -- run --kind voice"_s,
        .options = {{u"at"_s, Cli::tr("When they start (default: login)."), u"login|boot"_s}, dryRunOption()},
        .run = service};
}

} // namespace mimamori
