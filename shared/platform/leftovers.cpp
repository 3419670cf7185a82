#include "platform/leftovers.h"

#include "platform/files.h"
#include "protocol/causes/files.h"

#include <QDateTime>
#include <QDirIterator>

namespace mimamori {

QString temporaryStemFor(const QString &path)
{
    constexpr qsizetype longestPart = 16; // A name may be near the file system's limit already.
    const QFileInfo info(path);
    return info.absolutePath() + u'/' + temporaryPrefix + info.fileName().left(longestPart) + u'-';
}

Result<> removeDurably(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists() && !info.isSymLink())
        return {};
    if (info.isDir() && !info.isSymLink())
        return Files::writeError(path, causes::isFolder());
    // Unlike a removal, a move that cannot be synced is taken back.
    const QString aside = info.absolutePath() + u'/' + temporaryPrefix + info.fileName();
    auto moved = Files::move(path, aside);
    if (moved)
        QFile::remove(aside);
    return moved;
}

void removeLeftovers(const QString &folder, Timestamp now)
{
    constexpr Duration longestWrite = 10min;
    for (QDirIterator files(folder, {temporaryPrefix + u'*'}, QDir::Files | QDir::Hidden); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (now - Timestamp(Duration(file.metadataChangeTime().toMSecsSinceEpoch())) > longestWrite)
            QFile::remove(file.filePath());
    }
}

void removeLeftoversOf(const QString &path)
{
    const QFileInfo stem(temporaryStemFor(path));
    for (QDirIterator files(stem.path(), {stem.fileName() + u'*'}, QDir::Files | QDir::Hidden);
         files.hasNext();)
        QFile::remove(files.next());
}

} // namespace mimamori
