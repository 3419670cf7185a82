#include "backup/backup.h"

#include "access/auditlog.h"
#include "access/devicefile.h"
#include "backup/archive.h"
#include "platform/fileaccess.h"
#include "platform/filelock.h"
#include "platform/leftovers.h"
#include "protocol/causes/files.h"
#include "server/servicerecord.h"
#include "timeline/timelinestore.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <system_error>

namespace mimamori {
namespace {

constexpr QLatin1StringView configPart = "config/"_L1;
constexpr QLatin1StringView statePart = "state/"_L1;

/// What tells of the programs that ran here, and is of no use in another home.
bool isOfThisRun(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^(logs/|gpu\.json$|(brain|web)\.(lock|state|stop)$|(dashboard\.ini|devices)\.lock$|history\.sqlite(-shm|\.migrated)$))"_s);
    return name.contains(pattern) || name.section(u'/', -1).startsWith(temporaryPrefix);
}

/// Where one folder serves as both, these belong in the folder for state.
bool isState(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^((generations|sessions|events|unloads)/|HALT$|(registry|warnings|notes|audit|history|dashboard|devices)\.))"_s);
    return name.contains(pattern);
}

/// An action is audited before it takes effect, a generation saved after its registry, and an event leaves
/// the mark for its day's file. Copied in this order, each is there with what depends on it.
int rankOf(const QString &name)
{
    if (name == "state/registry.json"_L1 || name == "state/events/mark.json"_L1)
        return 0;
    return name == "state/audit.jsonl"_L1 ? 2 : 1;
}

/// Without a line that is being appended.
qint64 sizeOfWholeLines(QFile &file)
{
    constexpr qint64 pieceSize = 64 * 1024;
    const auto rewind = qScopeGuard([&] { file.seek(0); });
    for (qint64 end = file.size(); end > 0; end -= pieceSize) {
        const qint64 start = std::max<qint64>(end - pieceSize, 0);
        if (const qsizetype last = file.seek(start) ? file.read(end - start).lastIndexOf('\n') : -1;
            last >= 0)
            return start + last + 1;
    }
    return 0;
}

bool isAppendedTo(const QString &name)
{
    return name.endsWith(".jsonl"_L1) && name.startsWith(statePart) && name != "state/notes.jsonl"_L1;
}

/// The paths of all files below the folder, relative to it. A folder that cannot be read is an error, and not
/// an empty one.
Result<QStringList> filesBelow(const QString &folder)
{
    QStringList names;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir() && !entry.isReadable())
            return Files::readError(entry.filePath(),
                                    QString::fromStdString(std::generic_category().message(EACCES)));
        if (const QString name = QDir(folder).relativeFilePath(entry.filePath());
            entry.isFile() && !isOfThisRun(name))
            names << name;
    }
    return names;
}

bool isRunning(ServerKind server, const HomePaths &paths)
{
    const auto holder = FileLock::holder(ServerFiles(server, paths).lock);
    return holder && *holder;
}

/// A file that cannot be read admits none as it is.
Result<> distrustDevices(const HomePaths &paths)
{
    const DeviceFile file(paths.devices());
    const auto distrust = [](DeviceRoll &roll) {
        roll.distrustAll();
        return Result<>();
    };
    const auto roll = file.read();
    return roll && *roll != DeviceRoll() ? file.update(distrust, systemNow().wall) : Result<>();
}

} // namespace

Backup::Backup(HomePaths paths, QString file)
    : m_paths(std::move(paths))
    , m_file(std::move(file))
{ }

Result<QList<std::pair<QString, QString>>> Backup::listFiles() const
{
    const bool isOneFolder = m_paths.configFolder == m_paths.stateFolder;
    QList<std::pair<QString, QString>> files;
    for (const QString &folder : isOneFolder ? QStringList{m_paths.configFolder}
                                             : QStringList{m_paths.configFolder, m_paths.stateFolder}) {
        const auto names = filesBelow(folder);
        if (!names)
            return names.error();
        for (const QString &name : *names) {
            const QString path = folder + u'/' + name;
            const bool belongsToState = isOneFolder ? isState(name) : folder == m_paths.stateFolder;
            if (isState(name) || !isArchive(path))
                files.append({(belongsToState ? statePart : configPart) + name, path});
        }
    }
    std::ranges::sort(files, {}, [](const auto &file) { return std::pair(rankOf(file.first), file.first); });
    return files;
}

Result<Backup::Summary> Backup::make(bool isDryRun) const
{
    const QString shown = QDir::toNativeSeparators(m_file);
    if (QFile::exists(m_file) && !isArchive(m_file))
        return Error{ErrorCode::Failed,
                     tr("%1 exists, and is no earlier backup. Name another file.").arg(shown)};
    if (const QString folder = QFileInfo(m_file).absolutePath(); !QFileInfo(folder).isDir())
        return Error{ErrorCode::Failed, tr("There is no folder %1.").arg(QDir::toNativeSeparators(folder))};
    if (QFile::exists(m_paths.formerHistory()) && isRunning(ServerKind::Brain, m_paths)) {
        return Error{ErrorCode::Failed, tr("history.sqlite cannot be copied while the Brain has it open. "
                                           "Stop the Brain, and try again.")};
    }
    const auto files = listFiles();
    if (!files)
        return files.error();
    if (files->isEmpty() || !QFile::exists(m_paths.stateFolder) || QFile::exists(m_paths.restoring()))
        return Error{
            ErrorCode::Failed,
            tr("There is no home to back up in %1.").arg(QDir::toNativeSeparators(m_paths.stateFolder))};

    std::optional<ArchiveWriter> archive;
    if (!isDryRun)
        archive.emplace(m_file);
    Summary summary;
    for (const auto &[name, path] : *files) {
        QFile source(path);
        if (!openToRead(source)) {
            if (Files::isAbsent(path))
                continue; // A session that has been erased meanwhile.
            return Files::readError(path, source.errorString());
        }
        const qint64 size = isAppendedTo(name) ? sizeOfWholeLines(source) : source.size();
        const ArchivedFile entry{name, QFileInfo(path).permission(QFile::ExeOwner)};
        if (const auto added = archive ? archive->add(entry, source, size) : Result<>(); !added)
            return added.error();
        summary = {summary.files + 1, summary.bytes + size};
    }
    const auto finished = archive ? archive->finish() : Result<>();
    return finished ? Result(summary) : finished.error();
}

Result<Backup::Summary> Backup::restore(bool isDryRun) const
{
    if (const auto empty = checkHomeIsEmpty(); !empty)
        return empty.error();
    auto summary = examine();
    if (!summary || isDryRun)
        return summary;

    const auto lock = FileLock::acquire(ServerFiles(ServerKind::Brain, m_paths).lock);
    Result<> outcome = lock ? Files::replace(m_paths.restoring(), {}) : lock.error();
    if (outcome)
        outcome = unpack();
    if (outcome)
        outcome = closeTimeline();
    if (outcome)
        outcome = distrustDevices(m_paths);
    if (outcome)
        outcome = AuditLog(m_paths.audit(), systemNow)
                      .append(AuditEntry::of({Role::Admin}, ActionKind::RestoreBackup,
                                             QFileInfo(m_file).fileName()));
    if (outcome)
        outcome = removeDurably(m_paths.restoring());
    if (outcome || !QFile::exists(m_paths.restoring()))
        return outcome ? summary : outcome.error();
    return Error::of(ErrorCode::Failed, outcome.error().why().followedBy(causes::restoreUnfinished(
                                            QDir::toNativeSeparators(m_paths.stateFolder))));
}

Result<> Backup::checkHomeIsEmpty() const
{
    if (isRunning(ServerKind::Brain, m_paths) || isRunning(ServerKind::Web, m_paths))
        return Error{ErrorCode::AlreadyRunning,
                     tr("A server runs on this home. Run \"mimamori down\" first.")};
    if (QFile::exists(m_paths.restoring()))
        return {};
    const auto files = listFiles();
    if (!files || files->isEmpty())
        return files ? Result<>() : files.error();
    QStringList folders{QDir::toNativeSeparators(m_paths.configFolder),
                        QDir::toNativeSeparators(m_paths.stateFolder)};
    folders.removeDuplicates();
    return Error{ErrorCode::Failed, tr("A backup is put only into an empty home. Move these aside first, or "
                                       "name a new folder with --home: %1")
                                        .arg(folders.join(", "_L1))};
}

Result<Backup::Summary> Backup::examine() const
{
    Summary summary;
    ArchiveReader archive(m_file);
    for (; archive.nextFile(); ++summary.files) {
        while (const qsizetype size = archive.nextPiece().size())
            summary.bytes += size;
    }
    return archive.outcome() ? Result(summary) : archive.outcome().error();
}

Result<> Backup::unpack() const
{
    ArchiveReader archive(m_file);
    while (const auto entry = archive.nextFile()) {
        const QString folder = entry->name.startsWith(statePart) ? m_paths.stateFolder : m_paths.configFolder;
        const QString path = folder + u'/' + entry->name.section(u'/', 1);
        NewFile file(path);
        for (QByteArray piece = archive.nextPiece(); !piece.isEmpty(); piece = archive.nextPiece())
            file.write(piece);
        if (auto written = archive.outcome() ? file.commit() : archive.outcome(); !written)
            return written;
        if (entry->isProgram)
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return archive.outcome();
}

// The mark is that of a Brain that ran on, and would read as its crash, or as this host's restart.
Result<> Backup::closeTimeline() const
{
    const TimelineStore store(m_paths);
    auto mark = store.readMark();
    if (!mark || !*mark)
        return {};
    (*mark)->isStopped = true;
    (*mark)->bootId.clear();
    (*mark)->time.monotonic = {};
    return store.writeMark(**mark);
}

} // namespace mimamori
