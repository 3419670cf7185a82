#include "platform/leftovers.h"

#include <QDateTime>
#include <QDirIterator>

namespace mimamori {

void removeLeftovers(const QString &folder, Timestamp now)
{
    constexpr Duration longestWrite = 10min;
    for (QDirIterator files(folder, {temporaryPrefix + u'*'}, QDir::Files | QDir::Hidden); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (now - Timestamp(Duration(file.metadataChangeTime().toMSecsSinceEpoch())) > longestWrite)
            QFile::remove(file.filePath());
    }
}

} // namespace mimamori
