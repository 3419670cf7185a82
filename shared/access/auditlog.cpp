#include "access/auditlog.h"

#include "platform/fileaccess.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "protocol/causes/files.h"
#include "protocol/json.h"
#include "protocol/jsonwriter.h"
#include "protocol/text.h"
#include "storage/storedformat.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace mimamori {
namespace {

constexpr int formatVersion = 1;
constexpr Duration lockWait = 1s;
constexpr Duration denialWindow = 1min;
constexpr qint64 tailSize = 64 * 1024;
constexpr qint64 longestLine = 1024 * 1024;

QString digestOf(const QByteArray &line)
{
    return "sha256:"_L1
           + QString::fromLatin1(QCryptographicHash::hash(line, QCryptographicHash::Sha256).toHex());
}

QString startOfChain()
{
    return "sha256:"_L1 + QString(64, u'0');
}

/// Without the BOM and the line ending, which a copy through Windows may have changed.
QByteArray contentOf(QByteArray line)
{
    if (line.startsWith(utf8Bom))
        line.remove(0, utf8Bom.size());
    if (line.endsWith('\n'))
        line.chop(1);
    if (line.endsWith('\r'))
        line.chop(1);
    return line;
}

QByteArray lineFor(const AuditEntry &entry, Timestamp now, const QString &previous)
{
    JsonWriter json;
    json.value([&] {
        json.field("version", formatVersion);
        json.field("ts", now);
        json.field("actor", entry.actor);
        if (!entry.device.isEmpty())
            json.field("device", entry.device);
        json.field("action", entry.action);
        json.field("target", entry.target);
        json.field("approved_by", entry.approvedBy);
        json.field("result", entry.result);
        json.field("prev", previous);
    });
    return json.take();
}

Result<> openLocked(QFile &file)
{
    if (!openPrivately(file, QIODevice::ReadWrite | QIODevice::Unbuffered))
        return Files::writeError(file.fileName(), file.errorString());
    return waitForLock(file, lockWait);
}

Result<qint64> settledSize(const QString &path)
{
    QFile file(path);
    const auto locked = file.open(QIODevice::ReadOnly) ? waitForLock(file, lockWait) : Result<>();
    return locked ? Result(file.size()) : locked.error();
}

struct Tail
{
    QList<QByteArray> lines; ///< The last whole entries.
    QByteArray torn;         ///< What follows them, and is no entry.
    bool lacksNewline = false;
};

Result<Tail> readTail(QFile &file)
{
    Tail tail;
    for (qint64 size = tailSize; tail.lines.size() < 2; size *= 2) {
        if (size > Files::largestFile)
            return Error::of(ErrorCode::StorageFailed,
                             causes::fileDamaged(QDir::toNativeSeparators(file.fileName()), QString()));
        const qint64 start = std::max<qint64>(file.size() - size, 0);
        file.seek(start);
        const QByteArray bytes = file.read(size);
        if (bytes.size() != file.size() - start)
            return Files::writeError(file.fileName(), file.errorString());
        tail.lines = bytes.split('\n');
        if (start == 0)
            break;
        tail.lines.removeFirst();
    }
    tail.torn = tail.lines.takeLast();
    if (parseJsonObject(tail.torn)) {
        tail.lines.append(std::exchange(tail.torn, {}));
        tail.lacksNewline = true;
    }
    if (!tail.lines.isEmpty()) {
        const auto last = StoredFormat::parse(tail.lines.last(), formatVersion, file.fileName());
        if (!last && last.error().code == ErrorCode::NewerFormat)
            return Error::of(ErrorCode::StorageFailed, last.error().why());
    }
    return tail;
}

bool wasDeniedLately(const Tail &tail, const QString &actor, Timestamp now)
{
    for (qsizetype index = tail.lines.size() - 1; index >= 0; --index) {
        const auto entry = parseJsonObject(tail.lines[index]);
        const auto time = entry ? readTimestamp((*entry)["ts"_L1]) : std::nullopt;
        if (!time || std::chrono::abs(now - *time) >= denialWindow)
            return false;
        if ((*entry)["actor"_L1] == actor && (*entry)["result"_L1] == wireName(AuditResult::Denied))
            return true;
    }
    return false;
}

/// Writes over the torn bytes instead of cutting them first, so that no crash can hide that they were there.
Result<> writeOver(QFile &file, const QByteArray &torn, const QByteArray &bytes)
{
    const qint64 start = file.size() - torn.size();
    const bool written =
        file.seek(start) && file.write(bytes) == bytes.size() && file.resize(start + bytes.size());
    auto result = written ? Files::sync(file) : Files::writeError(file.fileName(), file.errorString());
    if (result && start == 0)
        result = Files::syncFolder(QFileInfo(file).absolutePath());
    if (!result && file.resize(start + torn.size()) && file.seek(start))
        file.write(torn);
    return result;
}

} // namespace

AuditEntry AuditEntry::of(const Actor &actor, ActionKind kind, const QString &target)
{
    return {.actor = wireName(actor.role), .action = wireName(kind), .target = target, .device = actor.name};
}

AuditEntry AuditEntry::withResult(AuditResult other) const
{
    return {actor, action, target, other, approvedBy, device};
}

AuditLog::AuditLog(QString path, Clock clock)
    : m_path(std::move(path))
    , m_clock(std::move(clock))
{ }

Result<> AuditLog::append(const AuditEntry &entry) const
{
    if (auto folder = Files::makeFolder(QFileInfo(m_path).absolutePath()); !folder)
        return folder;
    QFile file(m_path);
    if (auto opened = openLocked(file); !opened)
        return opened;
    const auto tail = readTail(file);
    if (!tail)
        return tail.error();
    const Timestamp now = m_clock().wall;
    const bool isByToken = !entry.actor.startsWith(agentActorPrefix);
    if (entry.result == AuditResult::Denied && isByToken && wasDeniedLately(*tail, entry.actor, now))
        return {};

    QByteArray bytes = tail->lacksNewline ? "\n"_ba : QByteArray();
    QString previous = tail->lines.isEmpty() ? startOfChain() : digestOf(contentOf(tail->lines.last()));
    if (!tail->torn.isEmpty()) {
        const QString aside = Files::unusedPath(m_path + ".torn-"_L1 + toCompactString(now));
        if (auto kept = Files::replace(aside, tail->torn); !kept)
            return kept;
        const QByteArray note =
            lineFor({u"system"_s, u"audit.torn_line"_s, QFileInfo(aside).fileName()}, now, previous);
        bytes += note + '\n';
        previous = digestOf(note);
    }
    return writeOver(file, tail->torn, bytes + lineFor(entry, now, previous) + '\n');
}

Result<> AuditLog::checkWritable() const
{
    QFile file(m_path);
    if (!file.exists())
        return {};
    if (auto opened = openLocked(file); !opened)
        return opened;
    const auto tail = readTail(file);
    return tail ? Result<>() : tail.error();
}

Result<AuditLog::Summary> AuditLog::verify() const
{
    // The lock keeps an append in progress from looking like a torn line. It is held only to learn the size,
    // since no action can be taken meanwhile.
    QFile file(m_path);
    Summary summary{0, startOfChain()};
    if (!openToRead(file))
        return Files::isAbsent(m_path) ? Result(summary) : Files::readError(m_path, file.errorString());
    const auto size = settledSize(m_path);
    if (!size)
        return size.error();

    while (file.pos() < *size) {
        const QByteArray line = file.readLine(std::min(longestLine, *size - file.pos()) + 1);
        if (line.isEmpty())
            return Files::readError(m_path, file.errorString());
        ++summary.entries;
        const auto broken = [&](const QString &reason) {
            return Error{ErrorCode::Failed, tr("The audit chain in %1 is broken at line %2: %3")
                                                .arg(QDir::toNativeSeparators(m_path),
                                                     QString::number(summary.entries), reason)};
        };
        const auto entry = parseJsonObject(line);
        if (!entry && file.pos() == *size && !line.endsWith('\n'))
            return broken(
                tr("the line was cut short, as by a crash. The next operator action sets it aside."));
        if (!entry)
            return broken(tr("the line is not an entry."));
        if (const qint64 version = (*entry)["version"_L1].toInteger(); version > formatVersion)
            return StoredFormat::newerError(m_path, version);
        if ((*entry)["prev"_L1] != summary.head)
            return broken(
                tr("it does not follow from the line before, which was changed, added or removed."));
        summary.head = digestOf(contentOf(line));
    }
    return summary;
}

} // namespace mimamori
