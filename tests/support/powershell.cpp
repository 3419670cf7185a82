#include "support/powershell.h"

#include "support/testing.h"

#include <QFileInfo>

namespace mimamori::test {

PowerShell::PowerShell()
{
    // tests/tools/with-systemd.sh copies them in, beside the test.
    const QString copied = QCoreApplication::applicationDirPath() + "/windows-cmdlets.ps1"_L1;
    const QString standIns = m_folder.filePath(u"cmdlets.ps1"_s);
    writeFile(standIns,
              readFile(QFile::exists(copied) ? copied : sourcePath(u"tests/tools/windows-cmdlets.ps1"_s)));
    const QString program = m_folder.filePath(u"powershell.exe"_s);
    writeFile(program, uR"(#!/bin/sh
[ "$1 $2 $3 $#" = '-NoProfile -NonInteractive -Command 4' ] || exit 64
export HOME='%1' CALLS='%1/calls' DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off
PATH='%4' exec '%2' "$1" "$2" "$3" "\$ErrorActionPreference = 'Stop'; . '%3'; $4"
)"_s.arg(m_folder.path(), QFileInfo(findTool(u"pwsh"_s)).canonicalFilePath(), standIns,
         qEnvironmentVariable("PATH"))
                           .toUtf8());
    QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
}

bool PowerShell::isInstalled()
{
    return !findTool(u"pwsh"_s).isEmpty();
}

void PowerShell::putOnPath(QProcessEnvironment &environment) const
{
    environment.insert(u"PATH"_s, m_folder.path() + u':' + environment.value(u"PATH"_s));
}

Finished PowerShell::run(const QString &script) const
{
    return runToEnd(m_folder.filePath(u"powershell.exe"_s),
                    {u"-NoProfile"_s, u"-NonInteractive"_s, u"-Command"_s, script}, {});
}

QStringList PowerShell::takeCalls() const
{
    const QString calls = QString::fromUtf8(readFile(m_folder.filePath(u"calls"_s)));
    QFile::remove(m_folder.filePath(u"calls"_s));
    return calls.split(u'\n', Qt::SkipEmptyParts);
}

} // namespace mimamori::test
