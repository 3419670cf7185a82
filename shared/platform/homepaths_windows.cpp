#include "platform/homepaths_windows.h"

#include "platform/api_windows.h"
#include "platform/homepaths.h"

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
    return readMachineSetting(machineKey, serviceHomeValue);
}

QString win::usualServiceHome()
{
    return knownFolder(FOLDERID_ProgramData) + "/Mimamori"_L1;
}

// The local folder and not the roaming one, since tokens and addresses hold for one machine.
HomePaths HomePaths::platformDefault(const QProcessEnvironment &environment)
{
    if (const QString shared = win::notedServiceHome(); !shared.isEmpty() && canList(shared))
        return inFolder(shared);
    const QString chosen = environment.value(u"LOCALAPPDATA"_s);
    return inFolder((QDir::isAbsolutePath(chosen) ? chosen : knownFolder(FOLDERID_LocalAppData))
                    + "/Mimamori"_L1);
}

} // namespace mimamori
