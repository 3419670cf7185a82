#include "platform/files.h"

#include "platform/fileaccess.h"
#include "protocol/causes/files.h"
#include "protocol/text.h"

#include <QDir>
#include <QFile>

namespace mimamori {
namespace {

/// Windows's reasons end in one, and the sentences around them have their own.
QString withoutFullStop(const QString &reason)
{
    return reason.endsWith(u'.') || reason.endsWith(u'。') ? reason.chopped(1) : reason;
}

} // namespace

Result<std::optional<QByteArray>> Files::read(const QString &path)
{
    QFile file(path);
    if (!openToRead(file) && isAbsent(path))
        return std::optional<QByteArray>();
    const QByteArray content = file.isOpen() ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        return Error::of(ErrorCode::Failed, causes::cannotRead(QDir::toNativeSeparators(path),
                                                               withoutFullStop(file.errorString())));
    }
    return std::optional(content);
}

Result<std::optional<QString>> Files::readText(const QString &path)
{
    const auto bytes = read(path);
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

Error Files::writeError(const QString &path, const Cause &reason)
{
    return Error::of(ErrorCode::StorageFailed,
                     causes::cannotWrite(QDir::toNativeSeparators(path),
                                         reason.code().isEmpty() ? withoutFullStop(reason.text()) : reason));
}

} // namespace mimamori
