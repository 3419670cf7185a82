#pragma once

#include "history/database.h"
#include "runtime/transcript.h"

namespace mimamori {

/// Which turn a commit belongs to, and what it needs to begin that turn and its session.
struct TurnKey
{
    QString sessionId;
    QString requestId;
    QByteArray digest; ///< Of what was asked.
    QString agent;
    std::optional<Duration> ttl; ///< Nothing: the session keeps its own.
};

struct PastTurn
{
    QByteArray digest;
    Result<TurnReply> outcome;
};

struct SessionLease
{
    Duration ttl;
    Timestamp expiresAt;
};

struct SessionSummary
{
    int count = 0;
    std::optional<Timestamp> nextExpiry;
};

/// The sessions in the database. Every call stands inside a transaction. A session's messages only grow, and
/// a request is stored as the range of them that it held.
class SessionTables
{
public:
    SessionTables(Database &database, Duration defaultTtl);

    [[nodiscard]] std::optional<PastTurn> findTurn(const QString &sessionId, const QString &requestId);
    /// From where the last request's window began, so that the cost does not grow with the session.
    [[nodiscard]] Transcript::Recollection recall(const QString &sessionId, int contextTokens);
    void commit(const TurnKey &key, const Transcript::Entry &entry, Timestamp now);
    /// Each request that has left for the provider, oldest first.
    [[nodiscard]] QList<CompletionRequest> rebuildRequests(const QString &sessionId);

    // These fail with UnknownSession.
    [[nodiscard]] Result<> checkExists(const QString &sessionId);
    [[nodiscard]] Result<SessionLease> keepAlive(const QString &sessionId, std::optional<Duration> ttl,
                                                 Timestamp now);
    /// As GET /session/ID/history answers it.
    [[nodiscard]] Result<QByteArray> serializeHistory(const QString &sessionId);

    void erase(const QString &sessionId);
    /// Erases the sessions whose time is up, except the busy ones, which are extended.
    void expire(Timestamp now, const QStringList &busy);
    [[nodiscard]] SessionSummary summary();

private:
    [[nodiscard]] qint64 beginTurn(const TurnKey &key, Timestamp now);
    [[nodiscard]] Message readMessage(const QVariant &role, const QVariant &blocks);

    Database &m_database;
    Duration m_defaultTtl;
};

[[nodiscard]] Error unknownSession();

} // namespace mimamori
