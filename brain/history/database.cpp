#include "history/database.h"

#include "platform/files.h"
#include "protocol/causes/files.h"
#include "storage/storedformat.h"

#include <QDir>
#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

#include <array>

namespace mimamori {
namespace {

constexpr int formatVersion = 1;
constexpr const char *stampVersion = "PRAGMA user_version = 1";

// Times are in milliseconds since 1970, and the columns blocks, shape and outcome hold JSON.
constexpr std::array schema{
    "CREATE TABLE sessions (id TEXT PRIMARY KEY, ttl INTEGER NOT NULL, expires_at INTEGER NOT NULL,"
    " token_scale REAL NOT NULL DEFAULT 1)",
    "CREATE INDEX sessions_by_expiry ON sessions (expires_at)",
    "CREATE TABLE turns (id INTEGER PRIMARY KEY, session TEXT NOT NULL, request_id TEXT NOT NULL,"
    " digest BLOB NOT NULL, agent TEXT NOT NULL, outcome TEXT, is_answered INTEGER NOT NULL DEFAULT 0,"
    " UNIQUE (session, request_id))",
    "CREATE TABLE messages (id INTEGER PRIMARY KEY, session TEXT NOT NULL, turn INTEGER NOT NULL,"
    " role TEXT NOT NULL, created_at INTEGER NOT NULL, blocks TEXT NOT NULL)",
    "CREATE INDEX messages_by_session ON messages (session)",
    "CREATE TABLE requests (id INTEGER PRIMARY KEY, session TEXT NOT NULL, turn INTEGER NOT NULL,"
    " first_message INTEGER NOT NULL, last_message INTEGER NOT NULL, context_tokens INTEGER NOT NULL,"
    " shape TEXT NOT NULL)",
    "CREATE INDEX requests_by_session ON requests (session)",
    "CREATE TABLE memories (id INTEGER PRIMARY KEY, agent TEXT NOT NULL, created_at INTEGER NOT NULL,"
    " note TEXT NOT NULL)",
    "CREATE TABLE upkeep (scrub_steps_left INTEGER NOT NULL)",
    "INSERT INTO upkeep VALUES (0)",
    stampVersion,
};

enum SqliteCode { ReadOnly = 8, Corrupt = 11, NotADatabase = 26 };

} // namespace

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connectionName(QUuid::createUuid().toString())
{ }

bool Database::exists() const
{
    return m_isOpen || QFile::exists(m_path);
}

void Database::close()
{
    m_statements.clear();
    if (std::exchange(m_isOpen, false))
        QSqlDatabase::removeDatabase(m_connectionName);
}

Result<> Database::open()
{
    if (m_isOpen)
        return {};
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        return Error::of(ErrorCode::StorageFailed, causes::sqliteMissing());
    // SQLite would create it readable by all.
    if (const auto created = Files::create(m_path, {}); !created)
        return created.error();
    {
        QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connectionName);
        connection.setDatabaseName(m_path);
        connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=1000"_s);
        m_isOpen = true;
        if (!connection.open())
            noteFault(connection.lastError());
    }
    Result<> prepared = prepareFormat();
    // SQLite has made its log by now, and would not tell if it failed to sync that file's name.
    if (prepared)
        prepared = Files::syncFolder(QFileInfo(m_path).canonicalPath());
    if (!prepared)
        close();
    return prepared;
}

Result<> Database::prepareFormat()
{
    const qint64 version = row("PRAGMA user_version").value(0).toLongLong();
    if (version > formatVersion)
        return StoredFormat::newerError(m_path, version);
    if (version < formatVersion && !row("SELECT 1 FROM sqlite_master").isEmpty())
        reportDamage(u"it is another program's database"_s);
    // One sync for each commit.
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = FULL");
    run("PRAGMA journal_size_limit = 8388608");
    run("PRAGMA secure_delete = ON");
    if (version == formatVersion)
        return takeFault();
    run("BEGIN");
    for (const char *statement : schema)
        run(statement);
    return endTransaction(true);
}

void Database::run(const char *sql, const QVariantList &values)
{
    each(sql, values, [](const QSqlQuery &) { return true; });
}

QVariantList Database::row(const char *sql, const QVariantList &values)
{
    QVariantList columns;
    each(sql, values, [&](const QSqlQuery &query) {
        for (int column = 0, count = query.record().count(); column < count; ++column)
            columns.append(query.value(column));
        return false;
    });
    return columns;
}

void Database::each(const char *sql, const QVariantList &values,
                    const std::function<bool(const QSqlQuery &)> &visit)
{
    if (m_fault)
        return;
    auto statement = m_statements.find(sql);
    if (statement == m_statements.end()) {
        QSqlQuery prepared(QSqlDatabase::database(m_connectionName, false));
        prepared.setForwardOnly(true);
        if (!prepared.prepare(QLatin1StringView(sql)))
            return noteFault(prepared.lastError());
        statement = m_statements.emplace(sql, std::move(prepared)).first;
    }
    QSqlQuery &query = statement->second;
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (query.exec()) {
        while (query.next() && visit(query)) { }
    }
    if (query.lastError().isValid())
        noteFault(query.lastError());
    query.finish();
    // A statement would keep its last values, which may be megabytes of a deleted conversation.
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, QVariant());
}

Result<> Database::endTransaction(bool isWanted)
{
    run(isWanted ? "COMMIT" : "ROLLBACK");
    return takeFault();
}

void Database::probeWriting()
{
    run(stampVersion);
}

void Database::requestScrub()
{
    run("UPDATE upkeep SET scrub_steps_left = 2");
}

int Database::scrubStepsLeft()
{
    return row("SELECT scrub_steps_left FROM upkeep").value(0).toInt();
}

Result<> Database::scrub()
{
    if (const auto opened = open(); !opened)
        return opened;
    const int stepsLeft = scrubStepsLeft();
    if (stepsLeft == 0)
        return takeFault();
    if (stepsLeft == 2) {
        // secure_delete is not enough: rows that have moved between pages leave copies behind.
        run("VACUUM");
        run("UPDATE upkeep SET scrub_steps_left = 1");
    }
    // Also after a failure, to give back the space that the attempt has taken.
    const Result<> rewritten = takeFault();
    if (open() && row("PRAGMA wal_checkpoint(TRUNCATE)").value(0).toBool())
        m_fault = Files::writeError(m_path, causes::readByAnother());
    if (rewritten)
        run("UPDATE upkeep SET scrub_steps_left = 0");
    const Result<> emptied = takeFault();
    return rewritten ? emptied : rewritten;
}

Result<> Database::takeFault()
{
    if (!m_fault)
        return {};
    if (std::exchange(m_mustReopen, false))
        close(); // So that the next call finds a file that the operator has mended or moved aside.
    else
        QSqlDatabase::database(m_connectionName, false).rollback();
    return *std::exchange(m_fault, std::nullopt);
}

void Database::noteFault(const QSqlError &error)
{
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == Corrupt || code == NotADatabase)
        return reportDamage(error.databaseText());
    if (m_fault)
        return;
    // Where SQLite could not open the file for writing, it settles for reading until it is closed.
    m_mustReopen = code == ReadOnly;
    m_fault = Files::writeError(m_path, error.databaseText());
}

void Database::reportDamage(const QString &reason)
{
    if (m_fault)
        return;
    m_mustReopen = true;
    m_fault =
        Error::of(ErrorCode::StorageFailed, causes::historyDamaged(QDir::toNativeSeparators(m_path), reason));
}

} // namespace mimamori
