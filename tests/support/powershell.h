#pragma once

#include "support/childprocess.h"

#include <QTemporaryDir>

namespace mimamori::test {

/// The real PowerShell, with the stand-ins of tests/tools/windows-cmdlets.ps1.
class PowerShell
{
public:
    PowerShell();

    [[nodiscard]] static bool isInstalled();

    /// As powershell.exe, where WSL has it.
    void putOnPath(QProcessEnvironment &environment) const;
    /// Any error ends the script.
    [[nodiscard]] Finished run(const QString &script) const;
    /// What the stand-ins have been asked since the last time.
    [[nodiscard]] QStringList takeCalls() const;

private:
    QTemporaryDir m_folder;
};

} // namespace mimamori::test
