#include "platform/files.h"

#include "platform/fileaccess.h"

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

/// Fills a hidden file beside the path, and has publish(temporary) give it its name.
template <typename Publish>
Result<> writeBeside(const QString &path, const QByteArray &content, Files::Sync sync, Publish publish)
{
    if (auto folder = Files::makeFolder(folderOf(path)); !folder)
        return folder;
    QTemporaryFile file(folderOf(path) + "/.writing-XXXXXX"_L1);
    if (!file.open() || file.write(content) != content.size() || !file.flush())
        return Files::writeError(path, file.errorString());
    if (sync == Files::Sync::ToDisk && ::fsync(file.handle()) != 0)
        return systemError(path);
    if (!publish(QFile::encodeName(file.fileName())))
        return systemError(path);
    return sync == Files::Sync::ToDisk ? Files::syncFolder(folderOf(path)) : Result<>();
}

} // namespace

bool openPrivately(QFile &file, QIODevice::OpenMode mode)
{
    return file.open(mode, QFile::ReadOwner | QFile::WriteOwner);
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
        return ::rename(temporary.constData(), QFile::encodeName(real).constData()) == 0;
    });
}

Result<bool> Files::create(const QString &path, const QByteArray &content)
{
    if (QFileInfo::exists(path))
        return false;
    bool created = false;
    const auto written = writeBeside(path, content, Sync::ToDisk, [&](const QByteArray &temporary) {
        created = QFile::rename(QFile::decodeName(temporary), path);
        return created || QFileInfo::exists(path);
    });
    if (!written)
        return written.error();
    return created;
}

Result<> Files::move(const QString &from, const QString &to)
{
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return systemError(to);
    return syncFolder(folderOf(to));
}

Result<> Files::makeFolder(const QString &path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    if (folder.isDir())
        return {};
    if (auto parent = makeFolder(folder.absolutePath()); !parent)
        return parent;
    if (::mkdir(QFile::encodeName(path).constData(), S_IRWXU) != 0
        && (errno != EEXIST || !QFileInfo(path).isDir()))
        return systemError(path);
    return syncFolder(folder.absolutePath());
}

Result<> Files::sync(QFileDevice &file)
{
    if (!file.flush())
        return writeError(file.fileName(), file.errorString());
    return ::fsync(file.handle()) == 0 ? Result<>() : systemError(file.fileName());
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

} // namespace mimamori
