#include "history/sessiontables.h"

#include "history/historyformat.h"
#include "protocol/json.h"
#include "runtime/window.h"

#include <QJsonDocument>

namespace mimamori {
namespace {

/// Images take few tokens and much memory.
constexpr qsizetype mostRecalledCharacters = 32 * 1024 * 1024;

QVariant column(Duration duration)
{
    return qint64(duration.count());
}

QVariant column(Timestamp time)
{
    return column(time.time_since_epoch());
}

Timestamp timeIn(const QVariant &value)
{
    return Timestamp(Duration(value.toLongLong()));
}

/// Says how its turn ended, so that an answer that was cut short does not look complete.
void markLastOfTurn(QJsonObject &message, const Result<TurnReply> &outcome)
{
    if (outcome)
        message.insert("stop_reason"_L1, wireName(outcome->stopReason));
    else
        message.insert("error"_L1, wireName(outcome.error().code));
}

} // namespace

Error unknownSession()
{
    return {
        ErrorCode::UnknownSession,
        u"There is no such session: it has expired, was deleted, or never began. A question begins one."_s};
}

SessionTables::SessionTables(Database &database, Duration defaultTtl)
    : m_database(database)
    , m_defaultTtl(defaultTtl)
{ }

std::optional<PastTurn> SessionTables::findTurn(const QString &sessionId, const QString &requestId)
{
    const QVariantList turn = m_database.row(
        "SELECT digest, outcome FROM turns WHERE session = ? AND request_id = ?", {sessionId, requestId});
    if (turn.isEmpty())
        return std::nullopt;
    return PastTurn{turn[0].toByteArray(), parseOutcome(turn[1].toByteArray(), requestId)};
}

Transcript::Recollection SessionTables::recall(const QString &sessionId, int contextTokens)
{
    const QVariantList last =
        m_database.row("SELECT first_message, context_tokens FROM requests JOIN turns ON turns.id = turn"
                       " WHERE requests.session = ? AND is_answered ORDER BY requests.id DESC LIMIT 1",
                       {sessionId});
    const qint64 lastCut = last.value(1).toInt() == contextTokens ? last.value(0).toLongLong() : 0;

    Transcript::Recollection earlier;
    earlier.tokenScale =
        m_database.row("SELECT token_scale FROM sessions WHERE id = ?", {sessionId}).value(0, 1).toDouble();
    qint64 tokens = 0;
    qsizetype characters = 0;
    m_database.each(
        "SELECT role, blocks FROM messages JOIN turns ON turns.id = turn"
        " WHERE messages.session = ? AND messages.id >= ? AND is_answered ORDER BY messages.id DESC",
        {sessionId, lastCut}, [&](const QSqlQuery &row) {
            earlier.messages.prepend(readMessage(row.value(0), row.value(1)));
            tokens += guessTokens(earlier.messages.constFirst());
            characters += row.value(1).toString().size();
            return tokens <= contextTokens && characters <= mostRecalledCharacters;
        });
    return earlier;
}

qint64 SessionTables::beginTurn(const TurnKey &key, Timestamp now)
{
    m_database.run("INSERT OR IGNORE INTO sessions (id, ttl, expires_at) VALUES (?, ?, 0)",
                   {key.sessionId, column(m_defaultTtl)});
    const auto find = [&] {
        return m_database
            .row("SELECT id FROM turns WHERE session = ? AND request_id = ?", {key.sessionId, key.requestId})
            .value(0);
    };
    const bool isNew = !find().isValid();
    if (isNew) {
        m_database.run("INSERT INTO turns (session, request_id, digest, agent) VALUES (?, ?, ?, ?)",
                       {key.sessionId, key.requestId, key.digest, key.agent});
    }
    std::ignore = keepAlive(key.sessionId, isNew ? key.ttl : std::nullopt, now);
    return find().toLongLong();
}

void SessionTables::commit(const TurnKey &key, const Transcript::Entry &entry, Timestamp now)
{
    const qint64 turn = beginTurn(key, now);
    for (const Message &message : entry.messages) {
        const QByteArray blocks = QJsonDocument(blocksToJson(message.blocks)).toJson(QJsonDocument::Compact);
        m_database.run(
            "INSERT INTO messages (session, turn, role, created_at, blocks) VALUES (?, ?, ?, ?, ?)",
            {key.sessionId, turn, wireName(message.speaker), column(now), QString::fromUtf8(blocks)});
    }
    // Later requests leave out a question that the model never took up. It may be the cause of a failure, or
    // have been withdrawn, and many models refuse two questions in a row.
    if (std::ranges::count(entry.messages, Speaker::Assistant, &Message::speaker) > 0)
        m_database.run("UPDATE turns SET is_answered = 1 WHERE id = ?", {turn});
    if (entry.request) {
        const QByteArray shape = toCompactJson(shapeToJson(*entry.request, entry.fit.showsImages));
        m_database.run(
            "INSERT INTO requests (session, turn, first_message, last_message, context_tokens, shape)"
            " SELECT ?, ?, min(id), max(id), ?, ? FROM (SELECT messages.id FROM messages"
            " JOIN turns ON turns.id = turn WHERE messages.session = ? AND (turn = ? OR is_answered)"
            " ORDER BY messages.id DESC LIMIT ?)",
            {key.sessionId, turn, entry.fit.contextTokens, QString::fromUtf8(shape), key.sessionId, turn,
             entry.request->messages.size()});
    }
    if (!entry.end)
        return;
    m_database.run("UPDATE turns SET outcome = ? WHERE id = ?",
                   {QString::fromUtf8(serializeOutcome(replyOf(*entry.end, key.requestId))), turn});
    if (entry.fit.contextTokens > 0)
        m_database.run("UPDATE sessions SET token_scale = ? WHERE id = ?",
                       {entry.fit.tokenScale, key.sessionId});
}

QList<CompletionRequest> SessionTables::rebuildRequests(const QString &sessionId)
{
    QList<CompletionRequest> requests;
    m_database.each(
        "SELECT turn, first_message, last_message, shape FROM requests WHERE session = ? ORDER BY id",
        {sessionId}, [&](const QSqlQuery &request) {
            QList<Message> messages;
            m_database.each(
                "SELECT role, blocks FROM messages JOIN turns ON turns.id = turn WHERE messages.session = ?"
                " AND (turn = ? OR is_answered) AND messages.id BETWEEN ? AND ? ORDER BY messages.id",
                {sessionId, request.value(0), request.value(1), request.value(2)}, [&](const QSqlQuery &row) {
                    messages.append(readMessage(row.value(0), row.value(1)));
                    return true;
                });
            requests.append(
                requestFromShape(QJsonDocument::fromJson(request.value(3).toByteArray()).object(), messages));
            return true;
        });
    return requests;
}

Result<> SessionTables::checkExists(const QString &sessionId)
{
    return m_database.row("SELECT 1 FROM sessions WHERE id = ?", {sessionId}).isEmpty() ? unknownSession()
                                                                                        : Result<>();
}

Result<SessionLease> SessionTables::keepAlive(const QString &sessionId, std::optional<Duration> ttl,
                                              Timestamp now)
{
    const QVariantList session = m_database.row("SELECT ttl FROM sessions WHERE id = ?", {sessionId});
    if (session.isEmpty())
        return unknownSession();
    const Duration applied = ttl.value_or(Duration(session[0].toLongLong()));
    m_database.run("UPDATE sessions SET ttl = ?, expires_at = ? WHERE id = ?",
                   {column(applied), column(now + applied), sessionId});
    return SessionLease{applied, now + applied};
}

Result<QByteArray> SessionTables::serializeHistory(const QString &sessionId)
{
    if (const auto exists = checkExists(sessionId); !exists)
        return exists.error();
    QList<QJsonObject> messages;
    m_database.each("SELECT role, blocks, created_at, request_id, agent, outcome FROM messages JOIN turns ON "
                    "turns.id = turn"
                    " WHERE messages.session = ? ORDER BY messages.id DESC",
                    {sessionId}, [&](const QSqlQuery &row) {
                        const Message message = readMessage(row.value(0), row.value(1));
                        const QString requestId = row.value(3).toString();
                        QJsonObject object{{u"role"_s, wireName(message.speaker)},
                                           {u"content"_s, message.text()},
                                           {u"blocks"_s, blocksToJson(message.blocks)},
                                           {u"created_at"_s, toRfc3339(timeIn(row.value(2)))},
                                           {u"request_id"_s, requestId},
                                           {u"agent"_s, row.value(4).toString()}};
                        const bool isLastOfTurn =
                            messages.isEmpty() || messages.constFirst()["request_id"_L1] != requestId;
                        if (isLastOfTurn && !row.isNull(5))
                            markLastOfTurn(object, parseOutcome(row.value(5).toByteArray(), requestId));
                        messages.prepend(object);
                        return true;
                    });
    QJsonArray array;
    for (const QJsonObject &message : std::as_const(messages))
        array.append(message);
    return toCompactJson({{u"messages"_s, array}});
}

void SessionTables::erase(const QString &sessionId)
{
    if (!checkExists(sessionId))
        return;
    for (const char *statement :
         {"DELETE FROM requests WHERE session = ?", "DELETE FROM messages WHERE session = ?",
          "DELETE FROM turns WHERE session = ?", "DELETE FROM sessions WHERE id = ?"})
        m_database.run(statement, {sessionId});
    m_database.requestScrub();
}

void SessionTables::expire(Timestamp now, const QStringList &busy)
{
    QStringList due;
    m_database.each("SELECT id FROM sessions WHERE expires_at <= ?", {column(now)},
                    [&](const QSqlQuery &row) {
                        due.append(row.value(0).toString());
                        return true;
                    });
    for (const QString &sessionId : std::as_const(due)) {
        if (busy.contains(sessionId))
            std::ignore = keepAlive(sessionId, std::nullopt, now);
        else
            erase(sessionId);
    }
}

SessionSummary SessionTables::summary()
{
    const QVariantList row =
        m_database.row("SELECT (SELECT count(*) FROM sessions), (SELECT min(expires_at) FROM sessions)");
    const int count = row.value(0).toInt();
    return {count, count > 0 ? std::optional(timeIn(row[1])) : std::nullopt};
}

Message SessionTables::readMessage(const QVariant &role, const QVariant &blocks)
{
    const auto speaker = fromWireName<Speaker>(role.toString());
    const QJsonDocument document = QJsonDocument::fromJson(blocks.toByteArray());
    if (!speaker || !document.isArray())
        m_database.reportDamage(u"a message cannot be read"_s);
    return {speaker.value_or(Speaker::User), blocksFromJson(document.array())};
}

} // namespace mimamori
