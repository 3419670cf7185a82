#include "control/scm/servicecommandline_windows.h"

#include "control/scm/servicehandle_windows.h"
#include "server/servicenotifier.h"

#include <QCoreApplication>
#include <QDir>

namespace mimamori {

ServiceCommandLine ServiceCommandLine::of(ServerKind server, const HomePaths &paths)
{
    return {QCoreApplication::applicationDirPath() + u'/' + ServerFiles(server, paths).program + ".exe"_L1,
            paths.stateFolder};
}

std::optional<ServiceCommandLine> ServiceCommandLine::ofInstalled(const QString &name)
{
    const QStringList words =
        win::splitCommandLine(win::readMachineSetting(win::serviceKey(name), u"ImagePath"_s));
    if (words.isEmpty())
        return std::nullopt;
    const qsizetype option = words.indexOf("--home"_L1);
    return ServiceCommandLine{words.constFirst(), option < 0 ? QString() : words.value(option + 1)};
}

QString ServiceCommandLine::text() const
{
    return win::joinCommandLine({win::nativePath(program), "--"_L1 + serviceOption, u"--quiet"_s, u"--home"_s,
                                 win::nativePath(home)});
}

bool ServiceCommandLine::serves(const HomePaths &paths) const
{
    return !home.isEmpty() && QDir(home) == QDir(paths.stateFolder);
}

std::optional<ServerFiles> ServiceCommandLine::files() const
{
    for (const ServerKind server : allValues<ServerKind>()) {
        const ServerFiles candidate(server, HomePaths::inFolder(home));
        if (!home.isEmpty()
            && QFileInfo(program).baseName().compare(candidate.program, Qt::CaseInsensitive) == 0)
            return candidate;
    }
    return std::nullopt;
}

} // namespace mimamori
