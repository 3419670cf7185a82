#pragma once

#include "protocol/result.h"

#include <QSqlQuery>
#include <QVariant>

#include <map>

namespace mimamori {

/// history.sqlite. It is opened when it is first needed, and belongs to the thread that did so.
///
/// Statements stand inside transact(). After one has failed the others do nothing, and transact() rolls back
/// and names the fault, so none needs a check of its own.
class Database
{
public:
    explicit Database(QString path);
    ~Database() { close(); }
    Q_DISABLE_COPY_MOVE(Database)

    [[nodiscard]] bool exists() const;
    void close();

    /// work() returns a Result. Success means that its writes are on disk. Fails with StorageFailed or
    /// NewerFormat.
    template <typename Work>
    std::invoke_result_t<Work> transact(const Work &work)
    {
        if (const auto opened = open(); !opened)
            return opened.error();
        run("BEGIN");
        auto result = work();
        if (const auto ended = endTransaction(bool(result)); !ended)
            return ended.error();
        return result;
    }

    void run(const char *sql, const QVariantList &values = {});
    /// The first row; empty if there is none.
    [[nodiscard]] QVariantList row(const char *sql, const QVariantList &values = {});
    /// Until visit() returns false.
    void each(const char *sql, const QVariantList &values,
              const std::function<bool(const QSqlQuery &)> &visit);
    void reportDamage(const QString &reason);

    /// In a transaction, which then fails if the disk takes no write.
    void probeWriting();

    /// In a transaction that deletes text.
    void requestScrub();
    [[nodiscard]] int scrubStepsLeft();
    /// Outside a transaction. If it was requested, leaves no trace of what was deleted in any file.
    Result<> scrub();

private:
    Result<> open();
    Result<> prepareFormat();
    Result<> endTransaction(bool isWanted);
    Result<> takeFault();
    void noteFault(const QSqlError &error);

    QString m_path;
    QString m_connectionName;
    bool m_isOpen = false;
    bool m_mustReopen = false;
    std::map<const char *, QSqlQuery> m_statements;
    std::optional<Error> m_fault;
};

} // namespace mimamori
