#pragma once

#include "service/unitplan_linux.h"

namespace mimamori {

/// Puts user units in place and takes them away, and says what it does. In a dry run it only says.
class UnitInstaller
{
public:
    explicit UnitInstaller(const Invocation &invocation);

    /// Fails if a unit of this name was not written by this program, or serves another home.
    [[nodiscard]] Result<> checkIsOurs(const UnitDefinition &unit) const;
    [[nodiscard]] Result<> checkManager();
    [[nodiscard]] bool isInstalled(const UnitDefinition &unit) const;

    /// Enables and starts them. One that already runs as it should is left running.
    Result<> install(const QList<PlannedUnit> &units);
    /// Also while the manager cannot be asked, since that is the way back to the process back end.
    Result<> uninstall(const QList<PlannedUnit> &units);

private:
    [[nodiscard]] QString pathOf(const UnitDefinition &unit) const;
    [[nodiscard]] QString linkOf(const UnitDefinition &unit) const;
    /// Whether the file changed.
    Result<bool> write(const UnitDefinition &unit) const;
    Result<> stopDetached(const PlannedUnit &unit) const;
    Result<> start(const UnitDefinition &unit, bool hasChanged) const;
    Result<> remove(const UnitDefinition &unit);
    Result<> callManager(const QString &method, const QVariantList &arguments = {});

    const Invocation &m_invocation;
    const Terminal &m_terminal;
    SystemdBus m_bus;
};

} // namespace mimamori
