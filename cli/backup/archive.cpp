#include "backup/archive.h"

#include "platform/files.h"
#include "storage/storedformat.h"

#include <QDir>
#include <QtEndian>

namespace mimamori {
namespace {

constexpr QByteArrayView archiveMark = "Mimamori backup ";
constexpr int archiveVersion = 1;
constexpr qint64 largestPiece = 1024 * 1024;

/// One that could lead out of the home is damage, whatever the digest says.
bool isSafeName(const QString &name)
{
    const QStringList parts = QDir::fromNativeSeparators(name).split(u'/');
    return parts.size() > 1 && (parts.first() == "config"_L1 || parts.first() == "state"_L1)
           && !parts.contains(".."_L1) && !parts.contains(QString()) && !name.contains(QChar::Null);
}

} // namespace

bool isArchive(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && file.read(archiveMark.size()) == archiveMark;
}

ArchiveWriter::ArchiveWriter(const QString &path)
    : m_file(path)
{
    m_file.write(QByteArray(archiveMark.toByteArray() + QByteArray::number(archiveVersion) + '\n'));
}

void ArchiveWriter::put(const QByteArray &bytes)
{
    std::array<char, 4> size{};
    qToBigEndian(static_cast<quint32>(bytes.size()), size.data());
    m_file.write(size);
    m_file.write(bytes);
    m_hash.addData(bytes);
}

Result<> ArchiveWriter::add(const ArchivedFile &entry, QFile &source, qint64 size)
{
    put(entry.name.toUtf8());
    put(entry.isProgram ? "x"_ba : "-"_ba);
    for (bool goesOn = true; goesOn && !m_file.hasFailed();) {
        const QByteArray piece = source.read(std::min(size, largestPiece));
        if (source.error() != QFile::NoError)
            return Files::readError(entry.name, source.errorString());
        put(piece);
        size -= piece.size();
        goesOn = !piece.isEmpty();
    }
    return m_file.hasFailed() ? m_file.commit() : Result<>();
}

Result<> ArchiveWriter::finish()
{
    put({});
    put(m_hash.result());
    return m_file.commit();
}

ArchiveReader::ArchiveReader(const QString &path)
    : m_file(path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!m_file.open(QIODevice::ReadOnly))
        m_outcome = Files::readError(path, m_file.errorString());
    else if (m_file.read(archiveMark.size()) != archiveMark)
        m_outcome =
            Error{ErrorCode::Failed, tr("%1 is not a file that \"mimamori backup\" has made.").arg(shown)};
    else if (const int version = m_file.readLine(16).trimmed().toInt(); version > archiveVersion)
        m_outcome = StoredFormat::newerError(path, version);
}

std::optional<ArchivedFile> ArchiveReader::nextFile()
{
    while (!nextPiece().isEmpty()) { }
    const QString name = QString::fromUtf8(take());
    if (name.isEmpty()) {
        if (const QByteArray digest = m_hash.result(); take() != digest)
            noteDamage();
        return std::nullopt;
    }
    const ArchivedFile entry{name, take() == "x"};
    if (!isSafeName(name))
        noteDamage();
    m_isInFile = true;
    return m_outcome ? std::optional(entry) : std::nullopt;
}

QByteArray ArchiveReader::nextPiece()
{
    const QByteArray piece = m_isInFile ? take() : QByteArray();
    m_isInFile = !piece.isEmpty();
    return piece;
}

QByteArray ArchiveReader::take()
{
    if (!m_outcome)
        return {};
    const QByteArray prefix = m_file.read(4);
    const quint32 size = qFromBigEndian<quint32>(prefix.leftJustified(4).constData());
    const QByteArray bytes = m_file.read(std::min<qint64>(size, largestPiece));
    if (prefix.size() != 4 || bytes.size() != size)
        noteDamage();
    m_hash.addData(bytes);
    return m_outcome ? bytes : QByteArray();
}

void ArchiveReader::noteDamage()
{
    if (m_outcome)
        m_outcome = Error{
            ErrorCode::Failed,
            tr("The backup %1 is damaged or cut short.").arg(QDir::toNativeSeparators(m_file.fileName()))};
}

} // namespace mimamori
