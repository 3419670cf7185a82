#pragma once

#include <QMap>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace mimamori::test {

/// The content of a folder by relative path. The path of a folder in it ends in a slash.
using FolderImage = QMap<QString, QByteArray>;

[[nodiscard]] FolderImage imageOf(const QString &folder);
/// In place of all that the folder holds.
void layOut(const FolderImage &image, const QString &folder);

/// The test's side of faultydisk_preload.cpp, for one run of one program.
class FaultyDisk
{
public:
    enum class Fault {
        Error, ///< The step fails, once.
        Full,  ///< It writes half, and until heal() all that needs room fails, syncs included.
        Kill,  ///< The program is killed before it.
        Tear,  ///< The program is killed halfway through it.
    };
    enum class Loss {
        AllUnsynced,
        UnsyncedBytes, ///< Names reached the disk before the bytes that they stand for.
    };

    /// Steps count from 1, so none fails by default.
    explicit FaultyDisk(Fault fault = Fault::Error, qsizetype step = 0);

    [[nodiscard]] QProcessEnvironment addedTo(QProcessEnvironment environment) const;
    /// So far, as in "rename registry.json".
    [[nodiscard]] QStringList steps() const;
    [[nodiscard]] bool hasStruck() const;
    void heal() const;
    /// Once the program is dead.
    [[nodiscard]] FolderImage afterPowerCut(const QString &home, Loss loss) const;

private:
    [[nodiscard]] QByteArray synced(const QString &inode) const;
    void addSyncedEntries(FolderImage &image, const QString &folder, const QString &inode) const;

    Fault m_fault;
    qsizetype m_step;
    QTemporaryDir m_folder;
};

/// A real file system of a megabyte, laid over a folder. It takes a mount namespace.
class SmallDisk
{
public:
    explicit SmallDisk(QString folder);
    ~SmallDisk();
    Q_DISABLE_COPY_MOVE(SmallDisk)

    void fill(int pagesLeft = 0) const;
    void makeRoom() const;

private:
    QString m_folder;
};

} // namespace mimamori::test
