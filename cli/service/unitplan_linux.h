#pragma once

#include "commands/command.h"
#include "control/systemd/unitfile.h"
#include "server/servicerecord.h"

namespace mimamori {

struct PlannedUnit
{
    UnitDefinition definition;
    std::optional<ServerKind> server; ///< Whose detached process the unit takes over from.
    bool hasNothingToRun = false;     ///< It only names a UI, which is enough to uninstall it.
};

/// The Brain's and the web view's units or, given the arguments of "mimamori run", that UI's.
[[nodiscard]] Result<QList<PlannedUnit>> planUnits(const Invocation &invocation, const Settings &settings,
                                                   const std::optional<QStringList> &runArguments);

/// The faults that would otherwise show only once the units run, without this shell's variables.
[[nodiscard]] Result<> checkUnitsCanRun(const Invocation &invocation, const Settings &settings,
                                        const QList<PlannedUnit> &units);

} // namespace mimamori
