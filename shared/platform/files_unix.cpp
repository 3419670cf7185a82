#include "platform/files.h"

#include "platform/fileaccess.h"
#include "platform/leftovers.h"
#include "protocol/causes/files.h"

#include <QDir>
#include <QTemporaryFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mimamori {
namespace {

Error systemError(const QString &path)
{
    return Files::writeError(path, qt_error_string(errno));
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).absolutePath();
}

/// What root makes in a user's folder, as under sudo, must stay open to that user.
void giveToOwnerOfFolder(int descriptor, const QString &path)
{
    struct stat folder{};
    if (::geteuid() == 0 && ::stat(QFile::encodeName(folderOf(path)).constData(), &folder) == 0
        && folder.st_uid != 0)
        std::ignore = ::fchown(descriptor, folder.st_uid, folder.st_gid);
}

/// A new name that cannot be synced is taken back, so that a failure leaves no change behind.
template <typename Undo>
Result<> syncOrUndo(const QString &path, Undo undo)
{
    auto synced = Files::syncFolder(folderOf(path));
    if (!synced) {
        undo();
        std::ignore = Files::syncFolder(folderOf(path));
    }
    return synced;
}

/// Keeps the old file under a second name meanwhile, since writing it back would take room.
Result<> renameOver(const QByteArray &temporary, const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    const QByteArray spare = temporary + "-old";
    const int linkError = ::link(name.constData(), spare.constData()) == 0 ? 0 : errno;
    // Any other error may only mean that this file system has no links.
    if (linkError == ENOSPC || linkError == EDQUOT)
        return systemError(path);
    const bool isNew = linkError == ENOENT;
    const auto removeSpare = qScopeGuard([&] { ::unlink(spare.constData()); });
    if (::rename(temporary.constData(), name.constData()) != 0)
        return systemError(path);
    return syncOrUndo(
        path, [&] { isNew ? ::unlink(name.constData()) : ::rename(spare.constData(), name.constData()); });
}

/// Fills a hidden file beside the path, and has publish(temporary) give it its name.
template <typename Publish>
Result<> writeBeside(const QString &path, const QByteArray &content, Files::Sync sync, Publish publish)
{
    if (auto folder = Files::makeFolder(folderOf(path)); !folder)
        return folder;
    QTemporaryFile file(temporaryStemFor(path) + "XXXXXX"_L1);
    if (!file.open() || file.write(content) != content.size() || !file.flush())
        return Files::writeError(path, file.errorString());
    giveToOwnerOfFolder(file.handle(), path);
    // Qt links the file only when asked for its name, and the sync has to cover that.
    const QString temporary = file.fileName();
    if (temporary.isEmpty())
        return systemError(path);
    if (sync == Files::Sync::ToDisk && ::fsync(file.handle()) != 0)
        return systemError(path);
    return publish(QFile::encodeName(temporary));
}

} // namespace

bool openPrivately(QFile &file, QIODevice::OpenMode mode)
{
    const bool isNew = Files::isAbsent(file.fileName());
    if (!file.open(mode, QFile::ReadOwner | QFile::WriteOwner))
        return false;
    if (isNew)
        giveToOwnerOfFolder(file.handle(), file.fileName());
    return true;
}

bool openToRead(QFile &file)
{
    return file.open(QIODevice::ReadOnly);
}

Result<> Files::replace(const QString &path, const QByteArray &content, Sync sync)
{
    const QFileInfo info(path);
    const QString real = info.isSymLink() && info.exists() ? info.canonicalFilePath() : path;
    return writeBeside(real, content, sync, [&](const QByteArray &temporary) {
        if (sync == Sync::ToDisk)
            return renameOver(temporary, real);
        const bool isRenamed = ::rename(temporary.constData(), QFile::encodeName(real).constData()) == 0;
        return isRenamed ? Result<>() : systemError(real);
    });
}

Result<bool> Files::create(const QString &path, const QByteArray &content)
{
    if (QFileInfo::exists(path))
        return false;
    bool created = false;
    const auto written = writeBeside(path, content, Sync::ToDisk, [&](const QByteArray &temporary) {
        created = QFile::rename(QFile::decodeName(temporary), path);
        if (!created)
            return QFileInfo::exists(path) ? Result<>() : systemError(path);
        // It is not taken back: another program may be using it already.
        return syncFolder(folderOf(path));
    });
    if (!written)
        return written.error();
    return created;
}

Result<> Files::move(const QString &from, const QString &to)
{
    const QByteArray oldName = QFile::encodeName(from);
    const QByteArray newName = QFile::encodeName(to);
    if (::rename(oldName.constData(), newName.constData()) != 0)
        return systemError(to);
    return syncOrUndo(to, [&] { ::rename(newName.constData(), oldName.constData()); });
}

Result<> Files::moveOver(const QString &from, const QString &to)
{
    return renameOver(QFile::encodeName(from), to);
}

Result<> Files::makeFolder(const QString &path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    if (folder.isDir())
        return {};
    if (auto allowed = checkNotPinned(folder.filePath()); !allowed)
        return allowed;
    if (auto parent = makeFolder(folder.absolutePath()); !parent)
        return parent;
    if (::mkdir(QFile::encodeName(path).constData(), S_IRWXU) != 0
        && (errno != EEXIST || !QFileInfo(path).isDir()))
        return systemError(path);
    if (const int made =
            ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        made >= 0) {
        giveToOwnerOfFolder(made, folder.filePath());
        ::close(made);
    }
    return syncOrUndo(folder.filePath(), [&] { QDir().rmdir(path); });
}

Result<> Files::sync(QFileDevice &file)
{
    if (!file.flush())
        return writeError(file.fileName(), file.errorString());
    if (::fsync(file.handle()) != 0)
        return systemError(file.fileName());
    return hasItsName(file) ? Result<>() : writeError(file.fileName(), causes::fileReplaced());
}

bool Files::hasItsName(const QFileDevice &file)
{
    struct stat opened{};
    struct stat named{};
    return ::fstat(file.handle(), &opened) == 0
           && ::stat(QFile::encodeName(file.fileName()).constData(), &named) == 0
           && opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

Result<> Files::syncFolder(const QString &path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return systemError(path);
    const auto closeFolder = qScopeGuard([folder] { ::close(folder); });
    // EINVAL: this file system cannot sync folders at all.
    return ::fsync(folder) == 0 || errno == EINVAL ? Result<>() : systemError(path);
}

bool Files::isAbsent(const QString &path)
{
    struct stat status{};
    return ::lstat(QFile::encodeName(path).constData(), &status) != 0 && errno == ENOENT;
}

// Through one descriptor, since the folder may be moved away and back between two looks.
bool Files::isAbsentFromFolder(const QString &path)
{
    const int folder =
        ::open(QFile::encodeName(folderOf(path)).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return false;
    const auto closeFolder = qScopeGuard([folder] { ::close(folder); });
    struct stat status{};
    return ::fstatat(folder, QFile::encodeName(QFileInfo(path).fileName()).constData(), &status,
                     AT_SYMLINK_NOFOLLOW)
               != 0
           && errno == ENOENT;
}

} // namespace mimamori
