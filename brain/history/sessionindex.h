#pragma once

#include "history/sessionrecord.h"

#include <QFile>
#include <QHash>

namespace mimamori {

/// Where each record of a session's file is, and which turn it belongs to. It holds nothing that was said.
class SessionIndex
{
public:
    struct Line
    {
        qint64 start = 0;
        qint64 size = 0;
        qsizetype turn = 0;
        qsizetype messageCount = 0;
        std::optional<SessionRecord::Window> window;
    };

    struct Turn
    {
        QByteArray digest;
        /// Later requests leave out a question that the model never took up. It may be the cause of a
        /// failure, or have been withdrawn, and many models refuse two questions in a row.
        bool isAnswered = false;
        std::optional<qsizetype> endLine;
    };

    /// From just after the lease. A last line that a crash has torn is left out. Fails with StorageFailed.
    [[nodiscard]] static Result<SessionIndex> read(QFile &file);
    void add(const SessionRecord::Summary &summary, qint64 size);

    [[nodiscard]] const QList<Line> &lines() const { return m_lines; }
    [[nodiscard]] const Turn &turnOf(const Line &line) const { return m_turns[line.turn]; }
    [[nodiscard]] const Turn *findTurn(const QString &requestId) const;
    /// Where the next record goes.
    [[nodiscard]] qint64 end() const;
    [[nodiscard]] double tokenScale() const { return m_tokenScale; }
    [[nodiscard]] int imageTokens() const { return m_imageTokens; }

private:
    QList<Line> m_lines;
    QList<Turn> m_turns;
    QHash<QString, qsizetype> m_turnsByRequestId;
    double m_tokenScale = 1;
    int m_imageTokens = 0;
};

/// The line counts from 1, which is the lease.
[[nodiscard]] Error sessionDamage(const QString &path, qsizetype line);

} // namespace mimamori
