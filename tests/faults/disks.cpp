#include "faults/disks.h"

#include "support/testing.h"

#include <QDirIterator>

#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mimamori::test {
namespace {

constexpr auto allEntries = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
constexpr qsizetype smallDiskBytes = 1024 * 1024;

QString inodeOf(const QString &path)
{
    struct stat status{};
    ::stat(QFile::encodeName(path).constData(), &status);
    return QString::number(status.st_ino);
}

} // namespace

FolderImage imageOf(const QString &folder)
{
    FolderImage image;
    for (QDirIterator entries(folder, allEntries, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString name = QDir(folder).relativeFilePath(entry.filePath());
        image.insert(entry.isDir() ? name + u'/' : name, readFile(entry.filePath()));
    }
    return image;
}

void layOut(const FolderImage &image, const QString &folder)
{
    for (const QFileInfoList entries = QDir(folder).entryInfoList(allEntries);
         const QFileInfo &entry : entries)
        entry.isDir() ? QDir(entry.filePath()).removeRecursively() : QFile::remove(entry.filePath());
    for (const auto &[name, content] : image.asKeyValueRange()) {
        if (name.endsWith(u'/'))
            QDir(folder).mkpath(name);
        else
            writeFile(folder + u'/' + name, content);
    }
}

FaultyDisk::FaultyDisk(Fault fault, qsizetype step)
    : m_fault(fault)
    , m_step(step)
{
    QDir(m_folder.path()).mkdir(u"synced"_s);
}

QProcessEnvironment FaultyDisk::addedTo(QProcessEnvironment environment) const
{
    constexpr std::array names{"error"_L1, "full"_L1, "kill"_L1, "tear"_L1};
    environment.insert(u"FAULTY_DISK"_s, u"%1 %2 \"%3\""_s.arg(names.at(std::size_t(m_fault)),
                                                               QString::number(m_step), m_folder.path()));
    environment.insert(u"LD_PRELOAD"_s, buildPath(u"tests/bin/libfaultydisk.so"_s));
    environment.insert(u"ASAN_OPTIONS"_s,
                       environment.value(u"ASAN_OPTIONS"_s) + ":verify_asan_link_order=0"_L1);
    return environment;
}

QStringList FaultyDisk::steps() const
{
    return QString::fromUtf8(readFile(m_folder.filePath(u"steps"_s))).split(u'\n', Qt::SkipEmptyParts);
}

bool FaultyDisk::hasStruck() const
{
    return QFile::exists(m_folder.filePath(u"struck"_s));
}

void FaultyDisk::heal() const
{
    QFile::remove(m_folder.filePath(u"struck"_s));
}

FolderImage FaultyDisk::afterPowerCut(const QString &home, Loss loss) const
{
    FolderImage image;
    if (loss == Loss::AllUnsynced) {
        addSyncedEntries(image, {}, inodeOf(home));
        return image;
    }
    for (const QStringList names = imageOf(home).keys(); const QString &name : names)
        image.insert(name, name.endsWith(u'/') ? QByteArray() : synced(inodeOf(home + u'/' + name)));
    return image;
}

QByteArray FaultyDisk::synced(const QString &inode) const
{
    return readFile(m_folder.filePath("synced/"_L1 + inode));
}

void FaultyDisk::addSyncedEntries(FolderImage &image, const QString &folder, const QString &inode) const
{
    for (const QStringList entries = QString::fromUtf8(synced(inode)).split(u'\n', Qt::SkipEmptyParts);
         const QString &entry : entries) {
        const QString entryInode = entry.section(u' ', 0, 0);
        const QString name = folder + entry.section(u' ', 1);
        image.insert(name, name.endsWith(u'/') ? QByteArray() : synced(entryInode));
        if (name.endsWith(u'/'))
            addSyncedEntries(image, name, entryInode);
    }
}

SmallDisk::SmallDisk(QString folder)
    : m_folder(std::move(folder))
{
    const FolderImage content = imageOf(m_folder);
    const QByteArray options = "mode=700,size=" + QByteArray::number(smallDiskBytes);
    if (::mount("small", QFile::encodeName(m_folder).constData(), "tmpfs", 0, options.constData()) != 0)
        qFatal("Cannot mount %s: %s", qPrintable(m_folder), qPrintable(qt_error_string()));
    layOut(content, m_folder);
}

SmallDisk::~SmallDisk()
{
    ::umount2(QFile::encodeName(m_folder).constData(), MNT_DETACH);
}

void SmallDisk::fill(int pagesLeft) const
{
    QFile filler(m_folder + "/filler"_L1);
    QVERIFY(filler.open(QIODevice::Append | QIODevice::Unbuffered));
    QVERIFY(filler.write(QByteArray(smallDiskBytes + 1, 'x')) <= smallDiskBytes);
    QVERIFY(filler.resize(filler.size() - pagesLeft * ::sysconf(_SC_PAGESIZE)));
}

void SmallDisk::makeRoom() const
{
    QVERIFY(QFile::remove(m_folder + "/filler"_L1));
}

} // namespace mimamori::test
