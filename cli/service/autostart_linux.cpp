#include "service/autostart_linux.h"

#include "control/systemd/unitfile.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSysInfo>

#include <unistd.h>

namespace mimamori {
namespace {

constexpr int toolTimeoutMs = 30'000;
constexpr QLatin1StringView unknownDistro = "DISTRO"_L1;

/// Nothing outside WSL. A name that is not known, or not safe in a script, is left for the operator to fill
/// in.
std::optional<QString> wslDistro(const QProcessEnvironment &environment)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9._-]+\z)"_s);
    const QString name = environment.value(u"WSL_DISTRO_NAME"_s);
    if (name.isEmpty() && !QSysInfo::kernelVersion().contains("microsoft"_L1, Qt::CaseInsensitive))
        return std::nullopt;
    return plain.match(name).hasMatch() ? name : QString(unknownDistro);
}

bool succeeds(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    return process.waitForFinished(toolTimeoutMs) && process.exitStatus() == QProcess::NormalExit
           && process.exitCode() == 0;
}

bool succeedsOnWindows(const QString &distro, const QString &script)
{
    return distro != unknownDistro
           && succeeds(u"powershell.exe"_s, {u"-NoProfile"_s, u"-NonInteractive"_s, u"-Command"_s, script});
}

QString taskName(const QString &distro)
{
    return u"'Mimamori WSL %1'"_s.arg(distro);
}

void enableLingering(const Invocation &invocation)
{
    const Terminal &terminal = invocation.terminal;
    const QString user = QString::number(::getuid());
    if (invocation.isDryRun())
        return terminal.print(Cli::tr("Dry run: lingering will be turned on."));
    if (succeeds(u"loginctl"_s, {u"--no-ask-password"_s, u"enable-linger"_s, user}))
        return terminal.print(Cli::tr("Lingering is on: the units run while you are not logged in."));
    terminal.print(
        {{.text = Cli::tr("To have the units run while you are not logged in, run:"), .isBold = true}});
    terminal.print("  sudo loginctl enable-linger "_L1 + user);
}

// WSL stops a distro soon after its last Windows-side process has gone, whatever its services are doing.
void addLogonTask(const Invocation &invocation, const QString &distro)
{
    const Terminal &terminal = invocation.terminal;
    const QString script =
        u"Register-ScheduledTask -Force -TaskName %1 "
        "-Trigger (New-ScheduledTaskTrigger -AtLogOn -User (whoami)) "
        "-Action (New-ScheduledTaskAction -Execute conhost.exe "
        "-Argument '--headless wsl.exe -d %2 --exec sleep infinity') "
        "-Settings (New-ScheduledTaskSettingsSet -ExecutionTimeLimit 0 -AllowStartIfOnBatteries "
        "-DontStopIfGoingOnBatteries) -ErrorAction Stop | Start-ScheduledTask"_s.arg(taskName(distro),
                                                                                     distro);
    if (invocation.isDryRun())
        terminal.print(Cli::tr("Dry run: this will be run in PowerShell on Windows:"));
    else if (succeedsOnWindows(distro, script))
        return terminal.print(Cli::tr("The Windows logon task %1 keeps WSL running.").arg(taskName(distro)));
    else
        terminal.print(
            {{.text = Cli::tr("To keep WSL running, run this in PowerShell on Windows:"), .isBold = true}});
    terminal.print("  "_L1 + script);
}

} // namespace

void arrangeAutostart(const Invocation &invocation, StartAt when)
{
    const auto distro = wslDistro(invocation.environment);
    if (distro || when == StartAt::Boot)
        enableLingering(invocation);
    if (distro)
        addLogonTask(invocation, *distro);
}

void withdrawAutostart(const Invocation &invocation)
{
    const auto distro = wslDistro(invocation.environment);
    if (!distro)
        return;
    const QStringList units = QDir(userUnitFolder(invocation.environment), u"*.service"_s).entryList();
    if (std::ranges::any_of(units, [&](const QString &name) {
            const auto unit = InstalledUnit::find(name, UnitScope::User, invocation.environment);
            return unit && unit->isGenerated();
        }))
        return;

    const Terminal &terminal = invocation.terminal;
    const QString script = u"Unregister-ScheduledTask -TaskName %1 -Confirm:$false"_s.arg(taskName(*distro));
    if (succeedsOnWindows(*distro, script))
        return terminal.print(Cli::tr("Removed the Windows logon task %1.").arg(taskName(*distro)));
    terminal.print(Cli::tr("To remove the Windows logon task, run this in PowerShell on Windows:"));
    terminal.print("  "_L1 + script);
}

} // namespace mimamori
