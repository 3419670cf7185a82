#include "control/processservice.h"
#include "control/scm/scmservice_windows.h"
#include "control/scm/serviceaccount_windows.h"
#include "control/scm/servicecommandline_windows.h"
#include "platform/files.h"
#include "platform/homepaths_windows.h"
#include "platform/security_windows.h"
#include "service/servicecommand_windows.h"
#include "service/servicestate.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <objbase.h>
#include <shellapi.h>

namespace mimamori {
namespace {

constexpr QLatin1StringView helperProgram = "mimamori-service-helper"_L1;

/// The one step that needs an administrator. The helper's exit code is Windows's error code.
Result<> runElevated(const QStringList &arguments)
{
    const auto helper = findCompanion(helperProgram);
    if (!helper)
        return helper.error();
    const QString line = win::joinCommandLine(arguments);
    SHELLEXECUTEINFOW launch{.cbSize = sizeof launch,
                             .fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                             .lpVerb = L"runas",
                             .lpFile = win::wide(*helper),
                             .lpParameters = win::wide(line),
                             .nShow = SW_HIDE};
    ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    DWORD outcome = ::ShellExecuteExW(&launch) ? ERROR_PROCESS_ABORTED : ::GetLastError();
    if (const win::Handle process = win::own(launch.hProcess)) {
        ::WaitForSingleObject(process.get(), INFINITE);
        ::GetExitCodeProcess(process.get(), &outcome);
    }
    if (outcome == ERROR_SUCCESS)
        return {};
    return Error{ErrorCode::Failed,
                 Cli::tr("Cannot change the services: %1. This needs an administrator's consent, and the "
                         "Services window closed.")
                     .arg(win::errorText(outcome))};
}

/// Overwrites nothing, and leaves behind what belongs to a running process or to this user's login.
Result<> copyHome(const QDir &from, const QDir &to)
{
    for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString relative = from.relativeFilePath(files.next());
        if (relative.endsWith(".lock"_L1) || relative.endsWith(".state"_L1) || relative.startsWith("logs/"_L1)
            || relative.startsWith("login/"_L1))
            continue;
        const auto content = Files::read(files.filePath());
        if (!content)
            return content.error();
        if (const auto created = Files::create(to.filePath(relative), content->value_or(QByteArray()));
            !created)
            return created.error();
    }
    return Files::replace(to.filePath(win::movedInMark),
                          "While this file is here, Mimamori uses this folder.\r\n");
}

class ServerServices
{
public:
    ServerServices(const Invocation &invocation, const Settings &settings);

    [[nodiscard]] QStringList names() const { return {nameOf(ServerKind::Brain), nameOf(ServerKind::Web)}; }
    [[nodiscard]] QStringList installedNames() const;
    [[nodiscard]] Result<> checkAreOurs() const;
    [[nodiscard]] Result<> checkCanRun() const;
    Result<> install() const;
    Result<> uninstall() const;

private:
    [[nodiscard]] QString nameOf(ServerKind server) const
    {
        return ServiceManager::serviceName(server, m_settings);
    }
    [[nodiscard]] Result<> checkHome() const;
    void describeInstallation() const;
    Result<> stopDetached(ServerKind server) const;
    Result<> start(ServerKind server, bool hasChanged) const;

    const Invocation &m_invocation;
    const Terminal &m_terminal;
    const Settings &m_settings;
    bool m_isHomeNamed;
    /// The one that was named, or else the one in ProgramData.
    HomePaths m_home;
};

ServerServices::ServerServices(const Invocation &invocation, const Settings &settings)
    : m_invocation(invocation)
    , m_terminal(invocation.terminal)
    , m_settings(settings)
    , m_isHomeNamed(!invocation.environment.value(homeVariable).isEmpty())
    , m_home(m_isHomeNamed ? invocation.paths : HomePaths::inFolder(win::usualServiceHome()))
{ }

QStringList ServerServices::installedNames() const
{
    QStringList installed = names();
    installed.removeIf([](const QString &name) { return !ServiceCommandLine::ofInstalled(name); });
    return installed;
}

Result<> ServerServices::checkAreOurs() const
{
    static const QRegularExpression plainName(u"\\A[A-Za-z0-9_.-]{1,80}\\z"_s);
    for (const QStringList all = names(); const QString &name : all) {
        if (!plainName.match(name).hasMatch()) {
            return usageError(Cli::tr("\"%1\" cannot be a service's name. Use only ASCII letters, digits, "
                                      "\"-\", \"_\" and \".\".")
                                  .arg(name));
        }
        if (const auto found = ServiceCommandLine::ofInstalled(name);
            found && !(found->files() && found->serves(m_home))) {
            return Error{ErrorCode::Failed,
                         Cli::tr("The service %1 belongs to another home or another program. Name that home "
                                 "with --home, or give this one's service another name under [service].")
                             .arg(name)};
        }
    }
    return {};
}

Result<> ServerServices::checkCanRun() const
{
    if (m_invocation.isConnectedHost(m_settings))
        return usageError(Cli::tr("This host is connected to a Brain elsewhere, so none is started here."));
    if (m_settings.serviceBackend != ServiceBackend::Auto
        && m_settings.serviceBackend != ServiceBackend::Windows) {
        return usageError(
            Cli::tr("This installs Windows services, but %1 asks for the back end \"%2\". Set "
                    "backend = \"auto\" under [service].")
                .arg(win::nativePath(m_invocation.paths.config()), wireName(m_settings.serviceBackend)));
    }
    for (const ServerKind server : allValues<ServerKind>()) {
        if (const auto found = findCompanion(ServerFiles(server, m_home).program); !found)
            return found.error();
    }
    for (const Role role : allValues<Role>()) {
        if (auto stored = checkTokenIsInHome(m_invocation, role); !stored)
            return stored;
    }
    return checkHome();
}

Result<> ServerServices::checkHome() const
{
    const QString folder = win::nativePath(m_home.stateFolder);
    if (!QFileInfo::exists(folder))
        return {};
    if (m_isHomeNamed && win::isOpenToAllUsers(folder)) {
        return Error{
            ErrorCode::Failed,
            Cli::tr("%1 is open to every user. Remove them on the Security tab of its properties, or "
                    "name a folder that does not exist yet.")
                .arg(folder)};
    }
    if (!m_isHomeNamed && win::notedServiceHome().isEmpty()) {
        return Error{
            ErrorCode::Failed,
            Cli::tr("%1 was not made by this command, so it is not trusted. Move it aside.").arg(folder)};
    }
    return {};
}

Result<> ServerServices::install() const
{
    if (m_invocation.isDryRun()) {
        describeInstallation();
        return {};
    }
    QMap<ServerKind, bool> hasChanged;
    for (const ServerKind server : allValues<ServerKind>()) {
        const auto former = ServiceCommandLine::ofInstalled(nameOf(server));
        hasChanged[server] = !former || former->text() != ServiceCommandLine::of(server, m_home).text();
    }
    const QStringList arguments{
        "--home="_L1 + win::nativePath(m_home.stateFolder),
        "--operator="_L1 + win::currentUserSid(),
        "--ollama-host="_L1 + m_invocation.environment.value(u"OLLAMA_HOST"_s),
        "--stop-ms="_L1 + QString::number(m_settings.stopLimit().count()),
        u"install"_s,
    };
    if (auto installed = runElevated(arguments + names()); !installed)
        return installed;
    m_terminal.print(Cli::tr("Installed the services %1 and %2. They start when Windows does.")
                         .arg(nameOf(ServerKind::Brain), nameOf(ServerKind::Web)));

    Result<> outcome;
    const auto note = [&outcome](const Result<> &step) { outcome = outcome ? step : outcome; };
    for (const ServerKind server : allValues<ServerKind>())
        note(stopDetached(server));
    if (outcome && !m_isHomeNamed && !QDir(m_home.stateFolder).exists(win::movedInMark)) {
        note(copyHome(m_invocation.paths.stateFolder, m_home.stateFolder));
        if (outcome) {
            m_terminal.print(
                Cli::tr("The settings, tokens and data are now in %1. Start the dashboard and your "
                        "UIs anew, so that they use it too.")
                    .arg(win::nativePath(m_home.stateFolder)));
        }
    }
    if (!outcome)
        return outcome;
    for (const ServerKind server : allValues<ServerKind>())
        note(start(server, hasChanged[server]));
    return outcome;
}

Result<> ServerServices::uninstall() const
{
    const QStringList installed = installedNames();
    for (const QString &name : installed) {
        if (m_invocation.isDryRun()) {
            m_terminal.print(Cli::tr("Dry run: %1 will be stopped and removed.").arg(name));
            continue;
        }
        ScmService service(name);
        if (statusOf(service).state == ServiceState::Failed)
            continue;
        if (const auto stopped =
                bringServiceTo(service, name, ServiceState::Stopped, patienceFor(m_settings));
            !stopped)
            m_terminal.warn(Cli::tr("%1 may still be running. %2").arg(name, stopped.error().message));
    }
    if (m_invocation.isDryRun())
        return {};
    if (auto removed = runElevated(QStringList(u"remove"_s) + installed); !removed)
        return removed;
    for (const QString &name : installed)
        m_terminal.print(Cli::tr("Removed %1.").arg(name));
    m_terminal.print(Cli::tr("The settings, tokens, data and logs are kept."));
    return {};
}

void ServerServices::describeInstallation() const
{
    for (const ServerKind server : allValues<ServerKind>()) {
        m_terminal.print(Cli::tr("Dry run: the service %1 will be installed for the account %2, and run:")
                             .arg(nameOf(server), ServiceAccount{nameOf(server)}.name()));
        m_terminal.print("  "_L1 + ServiceCommandLine::of(server, m_home).text());
    }
}

Result<> ServerServices::stopDetached(ServerKind server) const
{
    ScmService service(nameOf(server));
    ProcessService detached(server, m_invocation.paths, m_invocation.environment);
    std::ignore =
        awaitState({}, [&] { return detached.status(); }, ServiceState::Running, patienceFor(m_settings));
    if (detached.status().state != ServiceState::Running || statusOf(service).state == ServiceState::Running)
        return {};
    const QString program = ServerFiles(server, m_home).program;
    auto stopped = bringServiceTo(detached, program, ServiceState::Stopped, patienceFor(m_settings));
    if (stopped)
        m_terminal.print(Cli::tr("Stopped the detached %1.").arg(program));
    return stopped;
}

Result<> ServerServices::start(ServerKind server, bool hasChanged) const
{
    const QString name = nameOf(server);
    ScmService service(name);
    if (statusOf(service).state == ServiceState::Running) {
        if (!hasChanged)
            return {};
        if (auto stopped = bringServiceTo(service, name, ServiceState::Stopped, patienceFor(m_settings));
            !stopped)
            return stopped;
    }
    auto started = bringServiceTo(service, name, ServiceState::Running, patienceFor(m_settings));
    if (started)
        m_terminal.print(Cli::tr("Started %1.").arg(name));
    return started;
}

} // namespace

Result<> changeServerServices(const Invocation &invocation, const Settings &settings,
                              const ServiceRequest &request)
{
    const ServerServices services(invocation, settings);
    if (auto areOurs = services.checkAreOurs(); !areOurs)
        return areOurs;
    if (request.installAt) {
        if (auto canRun = services.checkCanRun(); !canRun)
            return canRun;
        return asOperatorAction(invocation, request, services.names(), [&] { return services.install(); });
    }
    if (services.installedNames().isEmpty()) {
        invocation.terminal.print(Cli::tr("%1 is not installed.").arg(settings.serviceName));
        return {};
    }
    return asOperatorAction(invocation, request, services.names(), [&] { return services.uninstall(); });
}

} // namespace mimamori
