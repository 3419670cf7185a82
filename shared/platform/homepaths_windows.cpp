#include "platform/homepaths_windows.h"

#include "platform/api_windows.h"
#include "platform/homepaths.h"
#include "platform/security_windows.h"

#include <QDir>

#include <shlobj.h>

namespace mimamori {
namespace {

QString knownFolder(REFKNOWNFOLDERID id)
{
    wchar_t *path = nullptr;
    const auto freePath = qScopeGuard([&path] { ::CoTaskMemFree(path); });
    return SUCCEEDED(::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path))
               ? QDir::fromNativeSeparators(QString::fromWCharArray(path))
               : QDir::homePath();
}

bool canList(const QString &folder)
{
    return bool(win::own(::CreateFileW(win::wide(folder), FILE_LIST_DIRECTORY,
                                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr)));
}

} // namespace

QString win::notedServiceHome()
{
    const QString noted = readMachineSetting(machineKey, serviceHomeValue);
    return !noted.isEmpty() && hasTrustedOwner(noted) ? noted : QString();
}

QString win::usualServiceHome()
{
    return knownFolder(FOLDERID_ProgramData) + "/Mimamori"_L1;
}

// The local folder and not the roaming one, since tokens and addresses hold for one machine.
QString win::userHome(const QProcessEnvironment &environment)
{
    const QString chosen = environment.value(u"LOCALAPPDATA"_s);
    return (QDir::isAbsolutePath(chosen) ? chosen : knownFolder(FOLDERID_LocalAppData)) + "/Mimamori"_L1;
}

HomePaths HomePaths::platformDefault(const QProcessEnvironment &environment)
{
    const QString shared = win::notedServiceHome();
    const bool isInUse = !shared.isEmpty() && canList(shared) && QDir(shared).exists(win::movedInMark);
    return inFolder(isInUse ? shared : win::userHome(environment));
}

} // namespace mimamori
