#pragma once

#include "history/sessionindex.h"
#include "platform/newfile.h"
#include "storage/memorybudget.h"

namespace mimamori {

struct PastTurn
{
    QByteArray digest;
    Result<TurnReply> outcome;
};

/// One session's file: its lease, and then its records, which only grow. Each call opens the file by its
/// name, so one that was removed or replaced is taken as it now is. Every call may block on the disk, and
/// fails with StorageFailed or NewerFormat. One thread at a time may use it.
class SessionFile
{
public:
    SessionFile(const QString &folder, const QString &sessionId);

    [[nodiscard]] static QStringList sessionsIn(const QString &folder);
    [[nodiscard]] const QString &path() const { return m_path; }

    /// Nothing if there is no such session.
    [[nodiscard]] Result<std::optional<SessionLease>> readLease() const;
    /// False also if there is no session, or if it cannot be read.
    [[nodiscard]] bool isAnothersThan(const QString &owner) const;
    [[nodiscard]] Result<std::optional<PastTurn>> findTurn(const QString &requestId);
    /// From where the last request's window began, so that the cost does not grow with the session.
    [[nodiscard]] Result<Transcript::Recollection> recall(int contextTokens, MemoryBudget::Claim &claim);
    /// Each request that has left for the provider, oldest first.
    [[nodiscard]] Result<QList<CompletionRequest>> rebuildRequests();
    /// As GET /session/ID/history answers it, with the last so many messages. Fails also with UnknownSession.
    [[nodiscard]] Result<QByteArray> serializeHistory(std::optional<int> last, MemoryBudget::Claim &claim);

    /// Its whole records, without the lease.
    Result<> copyRecordsTo(NewFile &copy);

    // On disk when they return.
    Result<SessionLease> commit(const TurnKey &key, const Transcript::Entry &entry, Duration defaultTtl,
                                Timestamp now);
    /// Without a new time to live, for the one that it has. Fails also with UnknownSession.
    Result<SessionLease> keepAlive(std::optional<Duration> ttl, Timestamp now);
    /// Makes it last for so long from now, and leaves its time to live alone.
    Result<> redate(Duration left, Timestamp now);
    Result<> erase();

private:
    /// Also brings the index up to date.
    Result<std::optional<SessionLease>> open(QFile &file, QIODevice::OpenMode mode);
    [[nodiscard]] Result<std::optional<SessionLease>> openLease(QFile &file, QIODevice::OpenMode mode) const;
    [[nodiscard]] Result<SessionRecord> readRecord(QFile &file, qsizetype line) const;
    [[nodiscard]] Result<QByteArray> serializeMessages(QFile &file, qsizetype line, qsizetype skipped,
                                                       bool endsTurn) const;
    Result<> writeLease(QFile &file, const SessionLease &lease) const;

    QString m_folder;
    QString m_path;
    std::optional<SessionIndex> m_index;
    bool m_isNameOnDisk = false;
};

[[nodiscard]] Error unknownSession();

} // namespace mimamori
