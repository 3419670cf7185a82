#include "platform/files.h"

#include "platform/fileaccess.h"
#include "protocol/causes/files.h"
#include "protocol/text.h"

#include <QDir>
#include <QFile>

namespace mimamori {
namespace {

QStringList &pinnedFolders()
{
    static auto *folders = new QStringList; // The log's thread may write while the program exits.
    return *folders;
}

/// Windows's reasons end in one, and the sentences around them have their own.
QString withoutFullStop(const QString &reason)
{
    return reason.endsWith(u'.') || reason.endsWith(u'。') ? reason.chopped(1) : reason;
}

} // namespace

Result<std::optional<QByteArray>> Files::read(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!openToRead(file))
        return isAbsent(path) ? Result(std::optional<QByteArray>()) : readError(path, file.errorString());
    const auto content = readRest(file, path, limit);
    return content ? Result(std::optional(*content)) : content.error();
}

Result<QByteArray> Files::readRest(QFileDevice &file, const QString &name, qint64 limit)
{
    constexpr qint64 pieceSize = 64 * 1024;
    QByteArray content;
    // Windows reports an error for the size of a pipe.
    const qint64 knownSize = file.isSequential() ? 0 : file.size();
    file.unsetError();
    while (std::max<qint64>(knownSize, content.size()) <= limit) {
        const QByteArray piece = file.read(content.isEmpty() ? std::max(knownSize, pieceSize) : pieceSize);
        if (file.error() != QFile::NoError)
            return readError(name, file.errorString());
        if (piece.isEmpty())
            return content;
        content += piece;
    }
    return Error::of(ErrorCode::Failed, causes::fileTooLarge(QDir::toNativeSeparators(name), limit));
}

Result<std::optional<QString>> Files::readText(const QString &path, qint64 limit)
{
    const auto bytes = read(path, limit);
    if (!bytes)
        return bytes.error();
    if (!*bytes)
        return std::optional<QString>();
    if (auto text = decodeText(**bytes))
        return text;

    const QList<QByteArray> lines = (*bytes)->split('\n');
    const auto bad = std::ranges::find_if(
        lines, [](const QByteArray &line) { return !line.isValidUtf8() || line.contains('\0'); });
    return Error::of(ErrorCode::Failed,
                     causes::notUnicode(QDir::toNativeSeparators(path), bad - lines.begin() + 1));
}

QString Files::unusedPath(const QString &path)
{
    QString candidate = path;
    for (int number = 2; QFileInfo::exists(candidate); ++number)
        candidate = path + u'-' + QString::number(number);
    return candidate;
}

void Files::pin(const QStringList &folders)
{
    pinnedFolders() = folders;
}

Result<> Files::checkNotPinned(const QString &folder)
{
    for (const QString &pinned : std::as_const(pinnedFolders())) {
        if (QString(QDir::cleanPath(pinned) + u'/').startsWith(folder + u'/'))
            return Error::of(ErrorCode::StorageFailed, causes::homeMissing(QDir::toNativeSeparators(pinned)));
    }
    return {};
}

Error Files::readError(const QString &path, const QString &reason)
{
    return Error::of(ErrorCode::Failed,
                     causes::cannotRead(QDir::toNativeSeparators(path), withoutFullStop(reason)));
}

Error Files::writeError(const QString &path, const Cause &reason)
{
    return Error::of(ErrorCode::StorageFailed,
                     causes::cannotWrite(QDir::toNativeSeparators(path),
                                         reason.code().isEmpty() ? withoutFullStop(reason.text()) : reason));
}

} // namespace mimamori
