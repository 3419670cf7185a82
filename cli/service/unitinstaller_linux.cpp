#include "service/unitinstaller_linux.h"

#include "control/processservice.h"
#include "control/systemd/systemdservice.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "service/servicestate.h"

#include <QFileInfo>

namespace mimamori {

UnitInstaller::UnitInstaller(const Invocation &invocation)
    : m_invocation(invocation)
    , m_terminal(invocation.terminal)
    , m_bus(UnitScope::User, invocation.environment)
{ }

Result<> UnitInstaller::checkIsOurs(const UnitDefinition &unit) const
{
    for (const UnitScope scope : {UnitScope::User, UnitScope::System}) {
        const auto found = InstalledUnit::find(unit.name, scope, m_invocation.environment);
        if (!found)
            continue;
        const bool servesThisHome = found->serves(m_invocation.paths, m_invocation.environment);
        if (!servesThisHome && scope == UnitScope::User) {
            return Error{
                ErrorCode::Failed,
                Cli::tr("%1 serves another home. Name that one with --home, or give this one's service "
                        "another name under [service], or its UI another --target.")
                    .arg(found->path())};
        }
        if (servesThisHome && (!found->isGenerated() || found->path() != pathOf(unit))) {
            return Error{ErrorCode::Failed,
                         Cli::tr("%1 was not put there by this command, and is left alone. Disable it with "
                                 "systemctl, or remove it.")
                             .arg(found->path())};
        }
    }
    return {};
}

Result<> UnitInstaller::checkManager()
{
    return callManager(u"GetDefaultTarget"_s);
}

bool UnitInstaller::isInstalled(const UnitDefinition &unit) const
{
    return QFileInfo::exists(pathOf(unit));
}

Result<> UnitInstaller::install(const QList<PlannedUnit> &units)
{
    QStringList changed;
    for (const PlannedUnit &unit : units) {
        const auto hasChanged = write(unit.definition);
        if (!hasChanged)
            return hasChanged.error();
        if (*hasChanged)
            changed << unit.definition.name;
    }
    if (auto reloaded = m_invocation.isDryRun() ? Result<>() : callManager(u"Reload"_s); !reloaded)
        return reloaded;
    // All before any start: from now on, "mimamori down" no longer finds a detached server.
    for (const PlannedUnit &unit : units) {
        if (auto stopped = stopDetached(unit); !stopped)
            return stopped;
    }
    Result<> outcome;
    for (const PlannedUnit &unit : units) {
        if (const auto started = start(unit.definition, changed.contains(unit.definition.name)); outcome)
            outcome = started;
    }
    return outcome;
}

Result<> UnitInstaller::uninstall(const QList<PlannedUnit> &units)
{
    for (const PlannedUnit &unit : units) {
        if (auto removed = isInstalled(unit.definition) ? remove(unit.definition) : Result<>(); !removed)
            return removed;
    }
    if (!m_invocation.isDryRun())
        std::ignore = callManager(u"Reload"_s);
    return {};
}

QString UnitInstaller::pathOf(const UnitDefinition &unit) const
{
    return userUnitFolder(m_invocation.environment) + u'/' + unit.name;
}

QString UnitInstaller::linkOf(const UnitDefinition &unit) const
{
    return userUnitFolder(m_invocation.environment) + "/default.target.wants/"_L1 + unit.name;
}

Result<bool> UnitInstaller::write(const UnitDefinition &unit) const
{
    const QString path = pathOf(unit);
    const QByteArray text = unit.text();
    const auto former = Files::read(path);
    const bool hasChanged = !former || *former != text;
    if (m_invocation.isDryRun()) {
        m_terminal.print(Cli::tr("Dry run: %1 will be enabled, and read:").arg(path));
        m_terminal.printRaw(text);
        return hasChanged;
    }

    const QString link = linkOf(unit);
    for (const QString &folder : {m_invocation.paths.logs(), QFileInfo(link).absolutePath()}) {
        if (const auto made = Files::makeFolder(folder); !made)
            return made.error();
    }
    if (const auto written = hasChanged ? Files::replace(path, text) : Result<>(); !written)
        return written.error();
    if (QFile file(path); !QFileInfo(link).isSymLink() && !file.link(link))
        return Files::writeError(link, file.errorString());
    m_terminal.print((hasChanged ? Cli::tr("Installed %1.") : Cli::tr("%1 is up to date.")).arg(path));
    return hasChanged;
}

Result<> UnitInstaller::stopDetached(const PlannedUnit &unit) const
{
    if (!unit.server)
        return {};
    const UnitDefinition &definition = unit.definition;
    const ServerFiles files(*unit.server, m_invocation.paths);
    const auto holder = FileLock::holder(files.lock);
    if (!holder || !holder->has_value())
        return {};
    SystemdBus bus(UnitScope::User, m_invocation.environment);
    const auto properties =
        waitFor<QVariantMap>([&](const auto &done) { bus.readUnit(definition.name, done); });
    if (!properties)
        return properties.error();
    if (properties->value(u"MainPID"_s).toLongLong() == **holder)
        return {};
    if (m_invocation.isDryRun()) {
        m_terminal.print(Cli::tr("Dry run: the detached %1 will be stopped.").arg(files.program));
        return {};
    }

    ProcessService detached(*unit.server, m_invocation.paths, m_invocation.environment);
    std::ignore =
        awaitState({}, [&] { return detached.status(); }, ServiceState::Running, definition.stopTimeout);
    auto stopped = bringServiceTo(detached, files.program, ServiceState::Stopped, definition.stopTimeout);
    if (stopped)
        m_terminal.print(Cli::tr("Stopped the detached %1.").arg(files.program));
    return stopped;
}

Result<> UnitInstaller::start(const UnitDefinition &unit, bool hasChanged) const
{
    SystemdService service(UnitScope::User, unit.name, m_invocation.environment);
    const auto read = [&] { return statusOf(service); };
    if (!hasChanged && read().state == ServiceState::Running)
        return {};
    if (m_invocation.isDryRun()) {
        m_terminal.print(Cli::tr("Dry run: %1 will be started.").arg(unit.name));
        return {};
    }
    auto started = waitFor<std::monostate>([&](const auto &done) { service.restart(done); });
    if (started)
        started = awaitState(unit.name, read, ServiceState::Running, unit.stopTimeout + 15s);
    if (started)
        m_terminal.print(Cli::tr("Started %1.").arg(unit.name));
    if (!unit.outputFile.isEmpty())
        m_terminal.print(Cli::tr("Its output is kept in %1.").arg(unit.outputFile));
    return started;
}

Result<> UnitInstaller::remove(const UnitDefinition &unit)
{
    if (m_invocation.isDryRun()) {
        m_terminal.print(Cli::tr("Dry run: %1 will be stopped and removed.").arg(unit.name));
        return {};
    }
    SystemdService service(UnitScope::User, unit.name, m_invocation.environment);
    if (const auto stopped = bringServiceTo(service, unit.name, ServiceState::Stopped, unit.stopTimeout + 5s);
        !stopped)
        m_terminal.warn(Cli::tr("%1 may still be running. %2").arg(unit.name, stopped.error().message));
    std::ignore = callManager(u"ResetFailedUnit"_s, {unit.name});

    for (const QString &path : {linkOf(unit), pathOf(unit)}) {
        if (QFile file(path); file.exists() && !file.remove())
            return Files::writeError(path, file.errorString());
    }
    m_terminal.print(Cli::tr("Removed %1.").arg(pathOf(unit)));
    return {};
}

Result<> UnitInstaller::callManager(const QString &method, const QVariantList &arguments)
{
    return waitFor<std::monostate>([&](const auto &done) { m_bus.callManager(method, arguments, done); });
}

} // namespace mimamori
