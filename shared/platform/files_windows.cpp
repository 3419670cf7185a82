#include "platform/fileaccess.h"
#include "platform/files.h"
#include "platform/leftovers.h"
#include "platform/security_windows.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUuid>

#include <fcntl.h>
#include <io.h>

namespace mimamori {
namespace {

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

Error systemError(const QString &path)
{
    return Files::writeError(path, win::errorText());
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).absolutePath();
}

/// A closed folder's own rights are inherited: in a service's home, they are what lets the operator in.
win::Security securityFor(const QString &path)
{
    return win::isOpenToAllUsers(folderOf(path)) ? win::Security::ownerOnly() : win::Security();
}

win::Handle createNew(const QString &path)
{
    return win::own(::CreateFileW(win::wide(win::nativePath(path)), GENERIC_WRITE, shareAll,
                                  securityFor(path).attributes(), CREATE_NEW, FILE_ATTRIBUTE_NORMAL,
                                  nullptr));
}

/// Windows refuses while either file is open, as by a reader or a virus scanner, so this waits for a moment.
Result<> rename(const QString &from, const QString &to, DWORD flags)
{
    const QString source = win::nativePath(from);
    const QString target = win::nativePath(to);
    for (const QDeadlineTimer deadline(1s);; QThread::msleep(5)) {
        if (::MoveFileExW(win::wide(source), win::wide(target), flags))
            return {};
        const DWORD cause = ::GetLastError();
        if ((cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) || deadline.hasExpired())
            return Files::writeError(to, win::errorText(cause));
    }
}

/// Fills a file beside the path, and then renames it with these flags.
Result<> writeBeside(const QString &path, const QByteArray &content, Files::Sync sync, DWORD flags)
{
    if (auto folder = Files::makeFolder(folderOf(path)); !folder)
        return folder;
    const QString temporary = temporaryStemFor(path) + QUuid::createUuid().toString(QUuid::Id128);
    const auto removeTemporary = qScopeGuard([&] { QFile::remove(temporary); });
    const bool syncs = sync == Files::Sync::ToDisk;
    win::Handle file = createNew(temporary);
    DWORD written = 0;
    if (!file
        || !::WriteFile(file.get(), content.constData(), static_cast<DWORD>(content.size()), &written,
                        nullptr)
        || (syncs && !::FlushFileBuffers(file.get())))
        return systemError(path);
    if (written != content.size())
        return Files::writeError(path, win::errorText(ERROR_DISK_FULL));
    file.reset();
    return rename(temporary, path, flags | (syncs ? MOVEFILE_WRITE_THROUGH : 0));
}

} // namespace

bool openPrivately(QFile &file, QIODevice::OpenMode mode)
{
    if (!file.exists())
        createNew(file.fileName());
    return file.open(mode);
}

// QFile does not share the right to delete, which the one who renames holds.
bool openToRead(QFile &file)
{
    win::Handle handle = win::own(::CreateFileW(win::wide(win::nativePath(file.fileName())), GENERIC_READ,
                                                shareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    const int descriptor =
        handle ? ::_open_osfhandle(reinterpret_cast<intptr_t>(handle.get()), _O_RDONLY) : -1;
    if (descriptor < 0)
        return file.open(QIODevice::ReadOnly);
    std::ignore = handle.release();
    return file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle);
}

Result<> Files::replace(const QString &path, const QByteArray &content, Sync sync)
{
    const QFileInfo info(path);
    const QString real = info.isSymbolicLink() && info.exists() ? info.canonicalFilePath() : path;
    return writeBeside(real, content, sync, MOVEFILE_REPLACE_EXISTING);
}

Result<bool> Files::create(const QString &path, const QByteArray &content)
{
    if (QFileInfo::exists(path))
        return false;
    const auto written = writeBeside(path, content, Sync::ToDisk, 0);
    if (written || QFileInfo::exists(path))
        return bool(written);
    return written.error();
}

Result<> Files::move(const QString &from, const QString &to)
{
    return rename(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

Result<> Files::moveOver(const QString &from, const QString &to)
{
    return move(from, to);
}

Result<> Files::makeFolder(const QString &path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    if (folder.isDir())
        return {};
    if (auto allowed = checkNotPinned(folder.filePath()); !allowed)
        return allowed;
    const bool isMissingDrive = folder.absolutePath() == folder.absoluteFilePath();
    if (auto parent = isMissingDrive ? Result<>() : makeFolder(folder.absolutePath()); !parent)
        return parent;
    if (::CreateDirectoryW(win::wide(win::nativePath(path)), securityFor(folder.filePath()).attributes()))
        return {};
    const Error failure = systemError(path);
    return QFileInfo(path).isDir() ? Result<>() : failure;
}

Result<> Files::sync(QFileDevice &file)
{
    if (!file.flush())
        return writeError(file.fileName(), file.errorString());
    const auto handle = reinterpret_cast<HANDLE>(::_get_osfhandle(file.handle()));
    return ::FlushFileBuffers(handle) ? Result<>() : systemError(file.fileName());
}

// Windows lets nobody move or delete a file that QFile has open, nor a folder above it.
bool Files::hasItsName(const QFileDevice &)
{
    return true;
}

// NTFS journals a folder's entries, and each rename above is written through.
Result<> Files::syncFolder(const QString &)
{
    return {};
}

bool Files::isAbsent(const QString &path)
{
    const QString native = win::nativePath(path);
    return ::GetFileAttributesW(win::wide(native)) == INVALID_FILE_ATTRIBUTES
           && (::GetLastError() == ERROR_FILE_NOT_FOUND || ::GetLastError() == ERROR_PATH_NOT_FOUND);
}

bool Files::isAbsentFromFolder(const QString &path)
{
    return isAbsent(path) && QFileInfo(folderOf(path)).isDir();
}

} // namespace mimamori
