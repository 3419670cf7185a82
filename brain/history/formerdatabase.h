#pragma once

#include "protocol/result.h"

#include <QSqlQuery>
#include <QVariantList>

namespace mimamori {

/// Reads history.sqlite. After one statement has failed the others do nothing, so none needs a check of its
/// own.
class FormerDatabase
{
public:
    using Visit = std::function<void(const QSqlQuery &row)>;

    explicit FormerDatabase(QString path);
    ~FormerDatabase();
    Q_DISABLE_COPY_MOVE(FormerDatabase)

    /// It was created, and never used.
    [[nodiscard]] bool isBlank() const { return m_isBlank; }
    void each(const char *sql, const QVariantList &values, const Visit &visit);
    /// Of the first row; invalid if there is none.
    [[nodiscard]] QVariant value(const char *sql, const QVariantList &values = {});
    /// StorageFailed or NewerFormat.
    [[nodiscard]] const Result<> &outcome() const { return m_outcome; }

private:
    void noteFault(const QSqlError &error);
    void noteDamage(const QString &reason);

    QString m_path;
    QString m_connectionName;
    bool m_isBlank = false;
    Result<> m_outcome;
};

} // namespace mimamori
