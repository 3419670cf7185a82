#include "history/sessionfile.h"

#include "history/historyformat.h"
#include "platform/fileaccess.h"
#include "platform/files.h"
#include "protocol/json.h"
#include "runtime/window.h"

#include <QDir>
#include <QUrl>

namespace mimamori {
namespace {

constexpr QLatin1StringView sessionSuffix = ".jsonl"_L1;
/// Images take few tokens and much memory.
constexpr qint64 mostRecalledBytes = 32 * 1024 * 1024;
constexpr qint64 largestHistory = 256 * 1024 * 1024;

/// Says how its turn ended, so that an answer that was cut short does not look complete.
void markLastOfTurn(QJsonObject &message, const QJsonObject &stored)
{
    if (const QJsonArray calls = stored["tool_calls"_L1].toArray(); !calls.isEmpty())
        message.insert("tool_calls"_L1, calls);
    const Result<TurnReply> outcome = outcomeFromJson(stored, {});
    if (outcome)
        message.insert("stop_reason"_L1, wireName(outcome->stopReason));
    else
        message.insert("error"_L1, wireName(outcome.error().code));
    const bool isCut = !outcome || outcome->stopReason == StopReason::Aborted
                       || outcome->stopReason == StopReason::MaxTokens;
    if (isCut && message.value("role"_L1) == wireName(Speaker::Assistant))
        message.insert("cut"_L1, true);
}

} // namespace

Error unknownSession()
{
    return {
        ErrorCode::UnknownSession,
        u"There is no such session: it has expired, was deleted, or never began. A question begins one."_s};
}

SessionFile::SessionFile(const QString &folder, const QString &sessionId)
    : m_folder(folder)
    , m_path(folder + u'/' + QLatin1StringView(QUrl::toPercentEncoding(sessionId)) + sessionSuffix)
{ }

QStringList SessionFile::sessionsIn(const QString &folder)
{
    QStringList ids = QDir(folder).entryList({u'*' + sessionSuffix}, QDir::Files, QDir::Unsorted);
    for (QString &id : ids)
        id = QUrl::fromPercentEncoding(id.chopped(sessionSuffix.size()).toUtf8());
    return ids;
}

Result<std::optional<SessionLease>> SessionFile::readLease() const
{
    QFile file(m_path);
    return openLease(file, QIODevice::ReadOnly);
}

bool SessionFile::isAnothersThan(const QString &owner) const
{
    const auto lease = readLease();
    return lease && *lease && (*lease)->owner != owner;
}

Result<std::optional<SessionLease>> SessionFile::openLease(QFile &file, QIODevice::OpenMode mode) const
{
    if (!file.open(mode | QIODevice::ExistingOnly))
        return Files::isAbsent(m_path) ? Result(std::optional<SessionLease>())
                                       : Files::writeError(m_path, file.errorString());
    const QByteArray line = file.readLine(SessionLease::storedSize + 1);
    if (file.error() != QFile::NoError)
        return Files::writeError(m_path, file.errorString());
    // What a crash leaves of a session's first write, which nobody was told of.
    if (!line.endsWith('\n') && (file.atEnd() || line.count('\0') == line.size()))
        return std::optional<SessionLease>();
    const auto lease = SessionLease::parse(line, m_path);
    if (lease)
        return std::optional(*lease);
    return lease.error().code == ErrorCode::NewerFormat ? lease.error() : sessionDamage(m_path, 1);
}

Result<std::optional<SessionLease>> SessionFile::open(QFile &file, QIODevice::OpenMode mode)
{
    auto lease = openLease(file, mode);
    if (!lease || (*lease && m_index && m_index->end() == file.size()))
        return lease;
    m_index.reset();
    m_isNameOnDisk = false;
    auto index = *lease ? SessionIndex::read(file) : SessionIndex();
    if (!index)
        return index.error();
    m_index = std::move(*index);
    return lease;
}

Result<SessionRecord> SessionFile::readRecord(QFile &file, qsizetype line) const
{
    const SessionIndex::Line &place = m_index->lines()[line];
    auto record = file.seek(place.start) ? SessionRecord::parse(file.read(place.size)) : std::nullopt;
    return record ? Result(std::move(*record)) : sessionDamage(m_path, line + 2);
}

Result<std::optional<PastTurn>> SessionFile::findTurn(const QString &requestId)
{
    QFile file(m_path);
    if (const auto opened = open(file, QIODevice::ReadOnly); !opened)
        return opened.error();
    const SessionIndex::Turn *turn = m_index->findTurn(requestId);
    if (!turn)
        return std::optional<PastTurn>();
    const auto end = turn->endLine ? readRecord(file, *turn->endLine) : SessionRecord();
    if (!end)
        return end.error();
    return std::optional(PastTurn{turn->digest, outcomeFromJson(end->outcome, requestId)});
}

Result<Transcript::Recollection> SessionFile::recall(int contextTokens, MemoryBudget::Claim &claim)
{
    QFile file(m_path);
    if (const auto opened = open(file, QIODevice::ReadOnly); !opened)
        return opened.error();
    Transcript::Recollection earlier{.tokenScale = m_index->tokenScale(),
                                     .imageTokens = m_index->imageTokens()};
    constexpr qsizetype all = std::numeric_limits<qsizetype>::max();
    std::optional<qsizetype> wanted; // Known once the last request is met.
    qint64 tokens = 0;
    qint64 bytes = 0;
    const auto isFull = [&] {
        return earlier.messages.size() >= wanted.value_or(all) || tokens > contextTokens
               || bytes > mostRecalledBytes;
    };
    for (qsizetype number = m_index->lines().size() - 1; number >= 0 && !isFull(); --number) {
        const SessionIndex::Line &line = m_index->lines()[number];
        if (!m_index->turnOf(line).isAnswered)
            continue;
        if (line.window && !wanted)
            wanted = line.window->contextTokens == contextTokens
                         ? earlier.messages.size() + line.window->messageCount
                         : all;
        if (const auto room = claim.grow(line.size); !room)
            return room.error();
        auto record = readRecord(file, number);
        if (!record)
            return record.error();
        while (!record->messages.isEmpty() && !isFull()) {
            earlier.messages.prepend(record->messages.takeLast());
            tokens += guessTokens(earlier.messages.constFirst());
        }
        bytes += line.size;
    }
    return earlier;
}

Result<QList<CompletionRequest>> SessionFile::rebuildRequests()
{
    QFile file(m_path);
    if (const auto opened = open(file, QIODevice::ReadOnly); !opened)
        return opened.error();
    QList<CompletionRequest> requests;
    QList<Message> answered;
    for (qsizetype number = 0; number < m_index->lines().size(); ++number) {
        const SessionIndex::Line &line = m_index->lines()[number];
        const auto record = readRecord(file, number);
        if (!record)
            return record.error();
        const QList<Message> seen = answered + record->messages;
        if (line.window)
            requests << requestFromShape(record->shape,
                                         seen.last(std::min(line.window->messageCount, seen.size())));
        if (m_index->turnOf(line).isAnswered)
            answered = seen;
    }
    return requests;
}

Result<QByteArray> SessionFile::serializeHistory(std::optional<int> last, MemoryBudget::Claim &claim)
{
    QFile file(m_path);
    if (const auto opened = open(file, QIODevice::ReadOnly); !opened || !*opened)
        return opened ? unknownSession() : opened.error();

    const QList<SessionIndex::Line> &lines = m_index->lines();
    QList<qsizetype> chosen;
    qsizetype count = 0;
    qint64 size = 0;
    for (qsizetype number = lines.size() - 1; number >= 0 && (!last || count < *last); --number) {
        if (lines[number].messageCount == 0)
            continue;
        chosen.prepend(number);
        count += lines[number].messageCount;
        size += lines[number].size;
    }
    if (size > largestHistory)
        return invalidField(u"last"_s,
                            u"given, and low enough for an answer of under %1 bytes"_s.arg(largestHistory));
    if (const auto room = claim.grow(size); !room)
        return room.error();

    QByteArray json = R"({"messages":[)";
    for (qsizetype place = 0; place < chosen.size(); ++place) {
        const qsizetype skipped = place == 0 && last ? std::max<qsizetype>(count - *last, 0) : 0;
        const bool endsTurn =
            place + 1 == chosen.size() || lines[chosen[place + 1]].turn != lines[chosen[place]].turn;
        const auto messages = serializeMessages(file, chosen[place], skipped, endsTurn);
        if (!messages)
            return messages.error();
        json.append(place > 0 ? "," : "").append(*messages);
    }
    return json.append("]}");
}

Result<QByteArray> SessionFile::serializeMessages(QFile &file, qsizetype line, qsizetype skipped,
                                                  bool endsTurn) const
{
    const auto record = readRecord(file, line);
    const auto endLine = endsTurn ? m_index->turnOf(m_index->lines()[line]).endLine : std::nullopt;
    const auto end = record && endLine && endLine != line ? readRecord(file, *endLine) : record;
    if (!end)
        return end.error();
    const SessionRecord::Summary &summary = record->summary;
    QByteArrayList objects;
    for (qsizetype index = skipped; index < record->messages.size(); ++index) {
        const Message &message = record->messages[index];
        QJsonObject object{
            {u"role"_s, wireName(message.speaker)},      {u"content"_s, message.text()},
            {u"blocks"_s, blocksToJson(message.blocks)}, {u"created_at"_s, toRfc3339(summary.at)},
            {u"request_id"_s, summary.requestId},        {u"agent"_s, summary.agent}};
        if (!message.context.isEmpty())
            object.insert("context"_L1, message.context);
        if (endLine && index + 1 == record->messages.size())
            markLastOfTurn(object, end->outcome);
        objects << toCompactJson(object);
    }
    return objects.join(',');
}

Result<> SessionFile::copyRecordsTo(NewFile &copy)
{
    QFile file(m_path);
    if (const auto opened = open(file, QIODevice::ReadOnly); !opened)
        return opened.error();
    for (qsizetype line = 0; line < m_index->lines().size(); ++line) {
        const auto record = readRecord(file, line);
        if (!record)
            return record.error();
        copy.write(record->serialize());
    }
    return {};
}

Result<SessionLease> SessionFile::commit(const TurnKey &key, const Transcript::Entry &entry,
                                         Duration defaultTtl, Timestamp now)
{
    if (const auto folder = Files::makeFolder(m_folder); !folder)
        return folder.error();
    QFile file(m_path);
    const auto former = open(file, QIODevice::ReadOnly);
    if (!former)
        return former.error();
    if (*former && (*former)->owner != key.owner)
        return unknownSession();
    const Duration own = *former ? (*former)->ttl : defaultTtl;
    const Duration ttl = m_index->findTurn(key.requestId) ? own : key.ttl.value_or(own);
    const SessionLease lease{ttl, now + ttl, key.owner};
    const SessionRecord record = SessionRecord::of(key, entry, now);
    const QByteArray line = record.serialize();

    file.close();
    if (!openPrivately(file, QIODevice::ReadWrite | QIODevice::Unbuffered))
        return Files::writeError(m_path, file.errorString());
    const qint64 keptSize = *former ? m_index->end() : 0;
    const bool isWritten = (file.size() == keptSize || file.resize(keptSize))
                           && file.write(lease.serialize()) == SessionLease::storedSize
                           && file.seek(m_index->end()) && file.write(line) == line.size();
    Result<> outcome = isWritten ? Files::sync(file) : Files::writeError(m_path, file.errorString());
    if (outcome && !m_isNameOnDisk)
        outcome = Files::syncFolder(m_folder);
    if (!outcome) {
        *former ? file.resize(keptSize) : file.remove();
        return outcome.error();
    }
    m_isNameOnDisk = true;
    m_index->add(record.summary, line.size());
    return lease;
}

Result<SessionLease> SessionFile::keepAlive(std::optional<Duration> ttl, Timestamp now)
{
    QFile file(m_path);
    const auto former = openLease(file, QIODevice::ReadWrite);
    if (!former || !*former)
        return former ? unknownSession() : former.error();
    const Duration applied = ttl.value_or((*former)->ttl);
    const SessionLease lease{applied, now + applied, (*former)->owner};
    const auto written = writeLease(file, lease);
    return written ? Result(lease) : written.error();
}

Result<> SessionFile::redate(Duration left, Timestamp now)
{
    QFile file(m_path);
    const auto former = openLease(file, QIODevice::ReadWrite);
    if (!former || !*former)
        return former ? Result<>() : former.error();
    return writeLease(file, {(*former)->ttl, now + left, (*former)->owner});
}

Result<> SessionFile::writeLease(QFile &file, const SessionLease &lease) const
{
    if (!file.seek(0) || file.write(lease.serialize()) != SessionLease::storedSize)
        return Files::writeError(m_path, file.errorString());
    return Files::sync(file);
}

Result<> SessionFile::erase()
{
    if (const auto lease = readLease(); !lease && lease.error().code == ErrorCode::NewerFormat)
        return lease.error();
    m_index.reset();
    if (QFile file(m_path); !Files::isAbsent(m_path) && !file.remove())
        return Files::writeError(m_path, file.errorString());
    // Also when the file was gone already: the last attempt may have failed at this step. And with no home,
    // the text may live on wherever that has been moved to.
    return Files::syncFolder(Files::isAbsent(m_folder) ? QFileInfo(m_folder).absolutePath() : m_folder);
}

} // namespace mimamori
