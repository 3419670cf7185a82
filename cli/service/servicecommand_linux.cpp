#include "service/autostart_linux.h"
#include "service/servicecommand.h"
#include "service/unitinstaller_linux.h"

#include <unistd.h>

namespace mimamori {
namespace {

using Units = QList<PlannedUnit>;

QStringList namesOf(const Units &units)
{
    QStringList names;
    for (const PlannedUnit &unit : units)
        names << unit.definition.name;
    return names;
}

Result<> install(const Invocation &invocation, const Settings &settings, const ServiceRequest &request,
                 UnitInstaller &installer, const Units &units)
{
    if (::geteuid() == 0) {
        return usageError(Cli::tr("No service runs as root. Run this without sudo, as the user who operates "
                                  "Mimamori; \"adduser NAME\" creates one."));
    }
    if (auto canRun = checkUnitsCanRun(invocation, settings, units); !canRun)
        return canRun;
    if (auto answers = installer.checkManager(); !answers)
        return answers;

    return asOperatorAction(invocation, request, namesOf(units), [&] {
        auto installed = installer.install(units);
        // Also after a failed start: the units stay, and run once the cause is mended.
        if (installed || installer.isInstalled(units.constFirst().definition))
            arrangeAutostart(invocation, *request.installAt);
        return installed;
    });
}

Result<> uninstall(const Invocation &invocation, const ServiceRequest &request, UnitInstaller &installer,
                   const Units &units)
{
    if (std::ranges::none_of(units,
                             [&](const auto &unit) { return installer.isInstalled(unit.definition); })) {
        invocation.terminal.print(Cli::tr("%1 is not installed.").arg(units.constFirst().definition.name));
        return {};
    }
    auto removed =
        asOperatorAction(invocation, request, namesOf(units), [&] { return installer.uninstall(units); });
    if (removed && !invocation.isDryRun()) {
        withdrawAutostart(invocation);
        invocation.terminal.print(Cli::tr("The settings, tokens, data and logs are kept."));
    }
    return removed;
}

} // namespace

Result<> changeServices(const Invocation &invocation, const Settings &settings, const ServiceRequest &request)
{
    const auto units =
        planUnits(invocation, settings, request.ui ? std::optional(request.ui->arguments) : std::nullopt);
    if (!units)
        return units.error();

    UnitInstaller installer(invocation);
    for (const PlannedUnit &unit : *units) {
        if (const auto isOurs = installer.checkIsOurs(unit.definition); !isOurs)
            return isOurs.error();
    }
    return request.installAt ? install(invocation, settings, request, installer, *units)
                             : uninstall(invocation, request, installer, *units);
}

} // namespace mimamori
