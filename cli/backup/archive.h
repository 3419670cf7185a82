#pragma once

#include "platform/newfile.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>

namespace mimamori {

// A backup's file: a line that names the format and its version, and then byte arrays, each after its size
// in four bytes, big-endian. For each file they are its name, "x" for a program or else "-", and its pieces
// up to an empty one. An empty name ends the list, and the SHA-256 of the arrays' bytes ends the file.

struct ArchivedFile
{
    QString name; ///< "config/" or "state/", and the path below that folder.
    bool isProgram = false;
};

[[nodiscard]] bool isArchive(const QString &path);

class ArchiveWriter
{
public:
    /// The file is open to its owner alone, and has its name only after finish().
    explicit ArchiveWriter(const QString &path);

    /// With the next so many bytes of the source, or fewer if it ends before.
    Result<> add(const ArchivedFile &entry, QFile &source, qint64 size);
    Result<> finish();

private:
    void put(const QByteArray &bytes);

    NewFile m_file;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

class ArchiveReader
{
    Q_DECLARE_TR_FUNCTIONS(ArchiveReader)

public:
    explicit ArchiveReader(const QString &path);

    /// Skips what is left of the last file. Nothing at the end, or after a fault.
    [[nodiscard]] std::optional<ArchivedFile> nextFile();
    /// Empty at the file's end.
    [[nodiscard]] QByteArray nextPiece();
    /// The digest is checked at the end.
    [[nodiscard]] const Result<> &outcome() const { return m_outcome; }

private:
    [[nodiscard]] QByteArray take();
    void noteDamage();

    QFile m_file;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
    bool m_isInFile = false;
    Result<> m_outcome;
};

} // namespace mimamori
