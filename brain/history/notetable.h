#pragma once

#include "history/database.h"
#include "protocol/time.h"

namespace mimamori {

/// The agents' lasting notes in the database. Every call stands inside a transaction.
class NoteTable
{
public:
    explicit NoteTable(Database &database)
        : m_database(database)
    { }

    /// A note that the agent already has is kept once.
    Result<> save(const QString &agent, const QString &note, Timestamp now);
    /// The few that share most with the query, and among equals the newest. An empty query finds the newest.
    [[nodiscard]] QStringList search(const QString &agent, const QString &query);

private:
    Database &m_database;
};

} // namespace mimamori
