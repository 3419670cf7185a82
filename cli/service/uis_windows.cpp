#include "model/phrases.h"
#include "platform/api_windows.h"
#include "platform/detach.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "platform/homepaths_windows.h"
#include "platform/loginentry_windows.h"
#include "platform/processes.h"
#include "service/loginui_windows.h"
#include "service/servicecommand_windows.h"

#include <QDir>

namespace mimamori {
namespace {

/// The entry in the registry is this user's, so its file does not move into the services' home.
QString loginFolder(const Invocation &invocation)
{
    const bool isHomeNamed = !invocation.environment.value(homeVariable).isEmpty();
    return (isHomeNamed ? invocation.paths.stateFolder : win::userHome(invocation.environment)) + "/login"_L1;
}

class UiInstaller
{
public:
    UiInstaller(const Invocation &invocation, const UiCommand &command);

    [[nodiscard]] QString name() const { return m_entry.name; }
    [[nodiscard]] bool isInstalled() const { return QFileInfo::exists(m_file); }
    Result<> install(const QString &launcher) const;
    Result<> uninstall() const;

private:
    [[nodiscard]] static QString labelOf(const UiCommand &command);
    [[nodiscard]] LoginUi definition() const;
    [[nodiscard]] bool isRunning() const;
    Result<> start(const QString &launcher) const;
    Result<> stop() const;

    const Invocation &m_invocation;
    const Terminal &m_terminal;
    const UiCommand &m_command;
    win::LoginEntry m_entry;
    QString m_file;
};

UiInstaller::UiInstaller(const Invocation &invocation, const UiCommand &command)
    : m_invocation(invocation)
    , m_terminal(invocation.terminal)
    , m_command(command)
    , m_entry{"Mimamori UI "_L1 + labelOf(command)}
    , m_file(win::nativePath(loginFolder(invocation) + "/ui-"_L1 + labelOf(command) + ".json"_L1))
{ }

/// Fit for a file's name.
QString UiInstaller::labelOf(const UiCommand &command)
{
    const auto escaped = [](QString part) {
        for (const QChar special : QStringView(u"%@\\/:*?\"<>|"))
            part.replace(special, u'%' + QString::number(special.unicode(), 16));
        return part;
    };
    return escaped(command.kind) + (command.target.isEmpty() ? QString() : u'@' + escaped(command.target));
}

LoginUi UiInstaller::definition() const
{
    const QProcessEnvironment &environment = m_invocation.environment;
    QStringList variables;
    if (!environment.value(homeVariable).isEmpty())
        variables << homeVariable + u'=' + m_invocation.paths.stateFolder;
    for (const QString &variable : {u"PATH"_s, u"BRAIN_URL"_s}) {
        if (environment.contains(variable))
            variables << variable + u'=' + environment.value(variable);
    }
    return {m_command.arguments, QDir::currentPath(), variables,
            win::nativePath(m_invocation.paths.logs() + "/ui-"_L1 + labelOf(m_command) + ".log"_L1)};
}

bool UiInstaller::isRunning() const
{
    const auto holder = FileLock::holder(LoginUi::lockPath(m_file));
    return holder && holder->has_value();
}

Result<> UiInstaller::install(const QString &launcher) const
{
    const auto former = LoginUi::read(m_file);
    if (!former && former.error().code == ErrorCode::NewerFormat)
        return former.error();
    if (m_invocation.isDryRun()) {
        m_terminal.print(Cli::tr("Dry run: %1 will be started, now and at each login.").arg(name()));
        return {};
    }
    const LoginUi wanted = definition();
    if (auto stopped = former && *former == wanted ? Result<>() : stop(); !stopped)
        return stopped;
    if (auto made = Files::makeFolder(m_invocation.paths.logs()); !made)
        return made;
    if (auto written = wanted.write(m_file); !written)
        return written;
    if (auto enabled = m_entry.enable({launcher, m_file}); !enabled)
        return enabled;
    m_terminal.print(Cli::tr("Installed %1.").arg(name()));
    if (auto started = isRunning() ? Result<>() : start(launcher); !started)
        return started;
    m_terminal.print(Cli::tr("Its output is kept in %1.").arg(wanted.outputFile));
    return {};
}

Result<> UiInstaller::uninstall() const
{
    if (m_invocation.isDryRun()) {
        m_terminal.print(Cli::tr("Dry run: %1 will be stopped and removed.").arg(name()));
        return {};
    }
    if (const auto stopped = stop(); !stopped)
        m_terminal.warn(Cli::tr("%1 may still be running. %2").arg(name(), stopped.error().message));
    if (auto removed = m_entry.remove(); !removed)
        return removed;
    if (QFile file(m_file); !file.remove())
        return Files::writeError(m_file, file.errorString());
    m_terminal.print(Cli::tr("Removed %1.").arg(name()));
    m_terminal.print(Cli::tr("The settings, tokens, data and logs are kept."));
    return {};
}

Result<> UiInstaller::start(const QString &launcher) const
{
    QProcess process;
    process.setProgram(launcher);
    process.setArguments({m_file});
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    qint64 pid = 0;
    if (startDetached(process, &pid))
        pollUntil([&] { return isRunning() || !isProcessAlive(pid); }, 15s);
    if (!isRunning()) {
        return Error{
            ErrorCode::Failed,
            Cli::tr("%1 did not start, or has ended already. See %2.").arg(name(), definition().outputFile)};
    }
    m_terminal.print(Cli::tr("Started %1.").arg(name()));
    return {};
}

Result<> UiInstaller::stop() const
{
    if (!isRunning())
        return {};
    const auto pid = terminateLockHolder(LoginUi::lockPath(m_file));
    if (!pid)
        return pid.error();
    if (!pollUntil([this] { return !isRunning(); }, m_command.grace + 30s))
        return Error{ErrorCode::Failed, Phrases::doesNotEnd().arg(describeProcess(*pid))};
    return {};
}

} // namespace

Result<> changeLoginUi(const Invocation &invocation, const ServiceRequest &request)
{
    const UiInstaller installer(invocation, *request.ui);
    if (!request.installAt) {
        if (installer.isInstalled())
            return asOperatorAction(invocation, request, {installer.name()},
                                    [&] { return installer.uninstall(); });
        invocation.terminal.print(Cli::tr("%1 is not installed.").arg(installer.name()));
        return {};
    }
    if (request.installAt == StartAt::Boot)
        return usageError(Cli::tr("On Windows a UI needs its user's desktop. Use --at login."));
    if (request.ui->hasNothingToRun)
        return usageError(Cli::tr("Give either a command, after \"--\", or --probe URL."));
    if (auto stored = checkTokenIsInHome(invocation, Role::Conversation); !stored)
        return stored;
    const auto launcher = findCompanion(u"mimamori-login"_s);
    if (!launcher)
        return launcher.error();
    return asOperatorAction(invocation, request, {installer.name()},
                            [&] { return installer.install(*launcher); });
}

} // namespace mimamori
