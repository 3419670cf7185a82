#include "service/unitplan_linux.h"

#include "service/servicecommand.h"
#include "service/servicestate.h"

#include <QDir>

namespace mimamori {
namespace {

/// Those that say where things are. No token is among them.
QStringList variablesFor(const Invocation &invocation, QStringList names)
{
    const QProcessEnvironment &environment = invocation.environment;
    QStringList variables;
    if (environment.value(homeVariable).isEmpty())
        names << u"XDG_CONFIG_HOME"_s << u"XDG_STATE_HOME"_s;
    else
        variables << homeVariable + u'=' + invocation.paths.stateFolder;
    for (const QString &name : std::as_const(names)) {
        if (const QString value = environment.value(name); !value.isEmpty())
            variables << name + u'=' + value;
    }
    for (const Role role : allValues<Role>()) {
        const QString name = TokenSource::variableName(role) + "_FILE"_L1;
        if (const QString file = environment.value(name); !file.isEmpty())
            variables << name + u'=' + QFileInfo(file).absoluteFilePath();
    }
    return variables;
}

PlannedUnit serverUnit(ServerKind server, const Invocation &invocation, const Settings &settings)
{
    const QString program = ServerFiles(server, invocation.paths).program;
    return {{.kind = UnitDefinition::Kind::Server,
             .name = unitName(ServiceManager::serviceName(server, settings)),
             .description = server == ServerKind::Brain ? u"Mimamori Brain"_s : u"Mimamori web view"_s,
             .command = {QDir(QCoreApplication::applicationDirPath()).filePath(program)},
             .variables = variablesFor(invocation, {u"OLLAMA_HOST"_s}),
             .stopTimeout = settings.stopLimit()},
            server};
}

Result<PlannedUnit> uiUnit(const Invocation &invocation, const QStringList &arguments)
{
    const auto ui = readUiCommand(arguments);
    if (!ui)
        return ui.error();
    const QString label = ui->target.isEmpty() ? ui->kind : ui->kind + u':' + ui->target;
    return PlannedUnit{
        .definition = {.kind = UnitDefinition::Kind::Ui,
                       .name = "mimamori-ui-"_L1 + label + ".service"_L1,
                       .description = "Mimamori UI "_L1 + label,
                       .command = QStringList{QCoreApplication::applicationFilePath(), u"run"_s} + arguments,
                       .variables = variablesFor(invocation, {u"PATH"_s, u"BRAIN_URL"_s}),
                       .stopTimeout = ui->grace + 30s,
                       .workingFolder = QDir::currentPath(),
                       .outputFile = invocation.paths.logs() + "/ui-"_L1 + label + ".log"_L1},
        .hasNothingToRun = ui->hasNothingToRun};
}

Result<> checkTokensAreInFiles(const Invocation &invocation, const UnitDefinition &unit)
{
    QProcessEnvironment ofUnit = invocation.environment;
    for (const Role role : allValues<Role>())
        ofUnit.remove(TokenSource::variableName(role));
    for (const Role role : allValues<Role>()) {
        const QString variable = TokenSource::variableName(role);
        const bool isNeeded = unit.kind == UnitDefinition::Kind::Server || role == Role::Conversation;
        const TokenSource stored(role, ofUnit, invocation.paths);
        if (isNeeded && stored.read() != TokenSource(role, invocation.environment, invocation.paths).read()) {
            return usageError(
                Cli::tr("A unit holds no token, so %1 would not reach it. Save that token in %2, "
                        "or unset the variable.")
                    .arg(variable, stored.file()));
        }
    }
    return {};
}

Result<> checkBackend(const Invocation &invocation, const Settings &settings)
{
    if (invocation.isConnectedHost(settings))
        return usageError(Cli::tr("This host is connected to a Brain elsewhere, so none is started here."));
    if (settings.serviceBackend == ServiceBackend::Auto
        || settings.serviceBackend == ServiceBackend::SystemdUser)
        return {};
    return usageError(Cli::tr("This installs user units, but %1 asks for the back end \"%2\". Set backend = "
                              "\"auto\" under [service].")
                          .arg(invocation.paths.config(), wireName(settings.serviceBackend)));
}

} // namespace

Result<QList<PlannedUnit>> planUnits(const Invocation &invocation, const Settings &settings,
                                     const std::optional<QStringList> &runArguments)
{
    QList<PlannedUnit> units;
    if (runArguments) {
        const auto unit = uiUnit(invocation, *runArguments);
        if (!unit)
            return unit.error();
        units = {*unit};
    } else {
        units = {serverUnit(ServerKind::Brain, invocation, settings),
                 serverUnit(ServerKind::Web, invocation, settings)};
    }
    for (const PlannedUnit &unit : std::as_const(units)) {
        if (!isValidUnitName(unit.definition.name)) {
            return usageError(
                Cli::tr(
                    "\"%1\" cannot be a unit's name. Use only ASCII letters, digits, \"-\", \"_\" and \".\".")
                    .arg(unit.definition.name));
        }
    }
    return units;
}

Result<> checkUnitsCanRun(const Invocation &invocation, const Settings &settings,
                          const QList<PlannedUnit> &units)
{
    for (const auto &[unit, server, hasNothingToRun] : units) {
        if (hasNothingToRun)
            return usageError(Cli::tr("Give either a command, after \"--\", or --probe URL."));
        const QString program = unit.command.constFirst();
        if (!QFileInfo(program).isExecutable())
            return Error{ErrorCode::Failed, Cli::tr("%1 is missing. Install it there.").arg(program)};
        if (program.contains(u'"') || program.contains(u'\'') || program.contains(u'\\')
            || (program + unit.workingFolder + unit.outputFile).contains(u'\n')) {
            return usageError(Cli::tr("systemd takes no line break in a folder's name, and no quote or "
                                      "backslash in a program's path. Rename the folder."));
        }
        if (const auto suits = server ? checkBackend(invocation, settings) : Result<>(); !suits)
            return suits;
        if (const auto stored = checkTokensAreInFiles(invocation, unit); !stored)
            return stored;
    }
    return {};
}

} // namespace mimamori
