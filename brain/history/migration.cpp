#include "history/migration.h"

#include "history/formerdatabase.h"
#include "history/historyformat.h"
#include "history/notefile.h"
#include "history/sessionfile.h"
#include "platform/files.h"
#include "platform/newfile.h"
#include "storage/logging.h"

#include <QJsonDocument>
#include <QLoggingCategory>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcMigration, "mimamori.history", QtInfoMsg)

// In version 1, times are in milliseconds since 1970, and the columns blocks, shape and outcome hold JSON.

Timestamp timeIn(const QVariant &column)
{
    return Timestamp(Duration(column.toLongLong()));
}

QJsonDocument jsonIn(const QVariant &column)
{
    return QJsonDocument::fromJson(column.toByteArray());
}

/// Writes a session as one record for each message, request and end of a turn.
class SessionMover
{
public:
    SessionMover(FormerDatabase &database, SessionFile &existing, NewFile &file, double tokenScale)
        : m_database(database)
        , m_existing(existing)
        , m_file(file)
        , m_tokenScale(tokenScale)
    { }

    void move(const QString &sessionId)
    {
        const auto collect = [&](const char *sql, QMultiMap<qint64, qint64> &byTurn) {
            m_database.each(sql, {sessionId}, [&](const QSqlQuery &row) {
                byTurn.insert(row.value(0).toLongLong(), row.value(1).toLongLong());
            });
        };
        // A QMultiMap gives the values of a key with the last inserted first.
        collect("SELECT turn, id FROM messages WHERE session = ? ORDER BY id DESC", m_messagesByTurn);
        collect("SELECT turn, id FROM requests WHERE session = ? ORDER BY id DESC", m_requestsByTurn);
        m_database.each(
            "SELECT id FROM turns WHERE session = ? ORDER BY id", {sessionId}, [this](const QSqlQuery &id) {
                m_database.each(
                    "SELECT id, request_id, digest, agent, outcome, is_answered FROM turns WHERE id = ?",
                    {id.value(0)}, [this](const QSqlQuery &turn) { moveTurn(turn); });
            });
    }

private:
    void moveTurn(const QSqlQuery &turn)
    {
        if (const auto known = m_existing.findTurn(turn.value(1).toString()); known && *known)
            return;
        const qsizetype seenBefore = m_seen.size();
        m_turn = {turn.value(1).toString(), turn.value(2).toByteArray(), turn.value(3).toString(), m_turn.at};
        QList<qint64> messages = m_messagesByTurn.values(turn.value(0).toLongLong());
        for (const auto requests = m_requestsByTurn.values(turn.value(0).toLongLong());
             const qint64 id : requests) {
            m_database.each(
                "SELECT first_message, last_message, context_tokens, shape FROM requests WHERE id = ?", {id},
                [&](const QSqlQuery &request) { moveRequest(request, messages); });
        }
        for (const qint64 id : std::as_const(messages))
            write(recordOf({id}));

        SessionRecord end{m_turn, {}, {}, jsonIn(turn.value(4)).object()};
        end.summary.ends = !turn.isNull(4);
        end.summary.tokenScale = m_tokenScale;
        write(end);
        if (!turn.value(5).toBool())
            m_seen.resize(seenBefore);
    }

    /// With the turn's messages that came before it, which it takes from the list.
    void moveRequest(const QSqlQuery &request, QList<qint64> &messages)
    {
        QList<qint64> before;
        while (!messages.isEmpty() && messages.first() <= request.value(1).toLongLong())
            before << messages.takeFirst();
        // Each message keeps its own time.
        while (before.size() > 1)
            write(recordOf({before.takeFirst()}));
        SessionRecord record = recordOf(before);
        const auto first = std::ranges::lower_bound(m_seen, request.value(0).toLongLong());
        record.summary.window = {m_seen.end() - first, request.value(2).toInt()};
        record.shape = jsonIn(request.value(3)).object();
        write(record);
    }

    SessionRecord recordOf(const QList<qint64> &messageIds)
    {
        SessionRecord record{m_turn};
        for (const qint64 id : messageIds) {
            m_seen << id;
            m_database.each("SELECT role, created_at, blocks FROM messages WHERE id = ?", {id},
                            [&](const QSqlQuery &row) {
                                const Speaker speaker =
                                    fromWireName<Speaker>(row.value(0).toString()).value_or(Speaker::User);
                                const QJsonDocument blocks = jsonIn(row.value(2));
                                // One that is damaged is kept as the text that it is.
                                record.messages.append(
                                    {speaker, blocks.isArray() ? blocksFromJson(blocks.array())
                                                               : QList<Block>{row.value(2).toString()}});
                                record.summary.at = m_turn.at = timeIn(row.value(1));
                                record.summary.answers = speaker == Speaker::Assistant;
                            });
        }
        record.summary.messageCount = record.messages.size();
        return record;
    }

    void write(const SessionRecord &record) { m_file.write(record.serialize()); }

    FormerDatabase &m_database;
    SessionFile &m_existing;
    NewFile &m_file;
    double m_tokenScale;
    QMultiMap<qint64, qint64> m_messagesByTurn;
    QMultiMap<qint64, qint64> m_requestsByTurn;
    SessionRecord::Summary m_turn;
    QList<qint64> m_seen; ///< The messages that a request of the current turn could hold.
};

Result<> moveSession(FormerDatabase &database, const QSqlQuery &session, const QString &folder)
{
    const QString id = session.value(0).toString();
    // It is there already after a migration that was cut short, or if an older release has run since.
    SessionFile existing(folder, id);
    const auto kept = existing.readLease();
    if (!kept)
        return kept.error();
    const SessionLease lease{Duration(session.value(1).toLongLong()), timeIn(session.value(2))};
    NewFile file(existing.path());
    file.write(std::ranges::max(lease, kept->value_or(lease), {}, &SessionLease::expiresAt).serialize());
    if (auto copied = existing.copyRecordsTo(file); !copied)
        return copied;
    SessionMover(database, existing, file, session.value(3).toDouble()).move(id);
    return database.outcome() ? file.commit() : database.outcome();
}

Result<> moveContent(const HomePaths &paths, const std::stop_token &stop)
{
    FormerDatabase database(paths.formerHistory());
    if (database.isBlank())
        return database.outcome();
    Result<> moved;
    database.each("SELECT id, ttl, expires_at, token_scale FROM sessions", {}, [&](const QSqlQuery &session) {
        if (moved)
            moved = stop.stop_requested() ? Error{ErrorCode::BrainStopping}
                                          : moveSession(database, session, paths.sessions());
    });
    QList<NoteFile::Note> notes;
    database.each("SELECT agent, note, created_at FROM memories ORDER BY id", {}, [&](const QSqlQuery &row) {
        notes.append({row.value(0).toString(), row.value(1).toString(), timeIn(row.value(2))});
    });
    if (!moved || !database.outcome())
        return moved ? database.outcome() : moved;
    return notes.isEmpty() ? Result<>() : NoteFile(paths.notes()).merge(notes);
}

} // namespace

Result<> migrateHistory(const HomePaths &paths, const std::stop_token &stop)
{
    // Under this name it is known to be done with, though its log may still hold text.
    const QString spent = paths.formerHistory() + ".migrated"_L1;
    if (QFile::exists(paths.formerHistory())) {
        if (auto moved = moveContent(paths, stop); !moved)
            return moved;
        if (auto renamed = Files::move(paths.formerHistory(), spent); !renamed)
            return renamed;
        qCInfo(lcMigration) << LogLine("history_migrated");
    }
    if (!QFile::exists(spent))
        return {};
    for (const QString &path :
         QStringList{paths.formerHistory() + "-wal"_L1, paths.formerHistory() + "-shm"_L1, spent}) {
        if (QFile file(path); file.exists() && !file.remove())
            return Files::writeError(path, file.errorString());
    }
    return Files::syncFolder(paths.stateFolder);
}

} // namespace mimamori
