#include "history/formerdatabase.h"

#include "platform/files.h"
#include "protocol/causes/files.h"
#include "storage/storedformat.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace mimamori {

FormerDatabase::FormerDatabase(QString path)
    : m_path(std::move(path))
    , m_connectionName(QUuid::createUuid().toString())
{
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s)) {
        m_outcome = Error::of(ErrorCode::StorageFailed, causes::sqliteMissing());
        return;
    }
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connectionName);
    connection.setDatabaseName(m_path);
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=1000"_s);
    if (!connection.open())
        noteFault(connection.lastError());

    const qint64 version = value("PRAGMA user_version").toLongLong();
    m_isBlank = !value("SELECT 1 FROM sqlite_master").isValid();
    if (version > 1)
        m_outcome = StoredFormat::newerError(m_path, version);
    else if (m_outcome && version < 1 && !m_isBlank)
        noteDamage(u"it is another program's database"_s);
    // Otherwise a sort could spill into a file outside the home.
    std::ignore = value("PRAGMA temp_store = MEMORY");
}

FormerDatabase::~FormerDatabase()
{
    QSqlDatabase::removeDatabase(m_connectionName);
}

void FormerDatabase::each(const char *sql, const QVariantList &values, const Visit &visit)
{
    if (!m_outcome)
        return;
    QSqlQuery query(QSqlDatabase::database(m_connectionName, false));
    query.setForwardOnly(true);
    if (!query.prepare(QLatin1StringView(sql)))
        return noteFault(query.lastError());
    for (const QVariant &bound : values)
        query.addBindValue(bound);
    if (query.exec()) {
        while (m_outcome && query.next())
            visit(query);
    }
    if (query.lastError().isValid())
        noteFault(query.lastError());
}

QVariant FormerDatabase::value(const char *sql, const QVariantList &values)
{
    std::optional<QVariant> first;
    each(sql, values, [&](const QSqlQuery &row) { first = first.value_or(row.value(0)); });
    return first.value_or(QVariant());
}

void FormerDatabase::noteFault(const QSqlError &error)
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    if (const int code = error.nativeErrorCode().toInt() & 0xff; code == corrupt || code == notADatabase)
        noteDamage(error.databaseText());
    else
        m_outcome = Files::writeError(m_path, error.databaseText());
}

void FormerDatabase::noteDamage(const QString &reason)
{
    m_outcome =
        Error::of(ErrorCode::StorageFailed, causes::historyDamaged(QDir::toNativeSeparators(m_path), reason));
}

} // namespace mimamori
