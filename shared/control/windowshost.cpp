#include "control/windowshost.h"

#include "protocol/causes/devices.h"
#include "protocol/time.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTimer>

namespace mimamori {
namespace {

constexpr Duration powerShellPatience = 15s;

QString findPowerShell(const QProcessEnvironment &environment)
{
    // A service has none of Windows's folders on its PATH.
    const QStringList folders = environment.value(u"PATH"_s).split(QDir::listSeparator())
                                << u"/mnt/c/Windows/System32/WindowsPowerShell/v1.0"_s;
    return QStandardPaths::findExecutable(u"powershell.exe"_s, folders);
}

/// Only its numbers are read, since its headings are in Windows's language and code page.
Result<WindowsHost> parseWindowsHost(const QString &output)
{
    static const QRegularExpression address(uR"(^(\d+(?:\.\d+){3})\s*$)"_s,
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression rule(uR"(^([\w.*]+) +(\d+) +([\w.-]+) +(\d+)\s*$)"_s,
                                         QRegularExpression::MultilineOption);
    WindowsHost host{address.match(output).captured(1)};
    if (host.address.isEmpty())
        return Error::of(ErrorCode::Failed, causes::windowsNotAsked());
    for (const QRegularExpressionMatch &match : rule.globalMatch(output))
        host.forwardings.append(
            {match.captured(1), match.captured(2).toInt(), match.captured(3), match.captured(4).toInt()});
    return host;
}

} // namespace

void WindowsHost::ask(const QProcessEnvironment &environment, QObject *context,
                      const Callback<WindowsHost> &done)
{
    const QString program = findPowerShell(environment);
    if (program.isEmpty())
        return done(parseWindowsHost({}));
    auto *process = new QProcess(context);
    QObject::connect(
        process, &QProcess::stateChanged, process,
        [process, done](QProcess::ProcessState state) {
            if (state != QProcess::NotRunning)
                return;
            process->deleteLater();
            done(parseWindowsHost(process->isOpen() ? QString::fromLatin1(process->readAll()) : QString()));
        },
        Qt::QueuedConnection);
    QTimer::singleShot(powerShellPatience, process, &QProcess::kill);
    process->setProcessEnvironment(environment);
    process->setStandardInputFile(QProcess::nullDevice());
    process->start(
        program,
        {u"-NoProfile"_s, u"-NonInteractive"_s, u"-Command"_s,
         u"(Find-NetRoute -RemoteIPAddress %1)[0].IPAddress; netsh interface portproxy show v4tov4"_s.arg(
             addressBeyondEveryNetwork)});
}

} // namespace mimamori
