#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

#include <QStringList>

namespace mimamori {

/// The agents' lasting notes, one on each line of a file that the operator may edit. Every call reads it
/// anew, and may block on the disk.
class NoteFile
{
public:
    struct Note
    {
        QString agent;
        QString text;
        Timestamp at;
    };

    explicit NoteFile(QString path)
        : m_path(std::move(path))
    { }

    /// A note that the agent already has is kept once.
    Result<> save(const Note &note) const;
    /// Likewise, however many there are already.
    Result<> merge(const QList<Note> &others) const;
    /// The few that share most with the query, and among equals the newest. An empty query finds the newest.
    [[nodiscard]] Result<QStringList> search(const QString &agent, const QString &query) const;

private:
    /// Oldest first.
    [[nodiscard]] Result<QList<Note>> read() const;
    /// Each note once.
    Result<> write(const QList<Note> &notes) const;

    QString m_path;
};

} // namespace mimamori
