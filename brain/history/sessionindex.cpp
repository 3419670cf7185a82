#include "history/sessionindex.h"

#include "platform/files.h"
#include "protocol/causes/files.h"

#include <QDir>

namespace mimamori {

Result<SessionIndex> SessionIndex::read(QFile &file)
{
    constexpr qint64 pieceSize = 64 * 1024;
    SessionIndex index;
    while (!file.atEnd()) {
        QByteArray piece = file.readLine(SessionRecord::longestSummary);
        const auto summary = SessionRecord::Summary::parse(piece);
        // After a power cut, any part of a write that was not synced may read as zeros.
        bool hasHole = piece.contains('\0');
        while (!piece.isEmpty() && !piece.endsWith('\n')) {
            piece = file.readLine(pieceSize);
            hasHole = hasHole || piece.contains('\0');
        }
        if (file.error() != QFile::NoError)
            return Error::of(ErrorCode::StorageFailed,
                             Files::readError(file.fileName(), file.errorString()).cause);
        if (piece.isEmpty() || (hasHole && file.atEnd()))
            break;
        if (!summary || hasHole)
            return sessionDamage(file.fileName(), index.m_lines.size() + 2);
        index.add(*summary, file.pos() - index.end());
    }
    return index;
}

void SessionIndex::add(const SessionRecord::Summary &summary, qint64 size)
{
    const qsizetype number = m_turnsByRequestId.value(summary.requestId, m_turns.size());
    if (number == m_turns.size()) {
        m_turnsByRequestId.insert(summary.requestId, number);
        m_turns.append({summary.digest});
    }
    Turn &turn = m_turns[number];
    turn.isAnswered = turn.isAnswered || summary.answers;
    if (summary.ends)
        turn.endLine = m_lines.size();
    m_tokenScale = summary.tokenScale.value_or(m_tokenScale);
    if (summary.imageTokens > 0)
        m_imageTokens = summary.imageTokens;
    m_lines.append({end(), size, number, summary.messageCount, summary.window});
}

const SessionIndex::Turn *SessionIndex::findTurn(const QString &requestId) const
{
    const auto number = m_turnsByRequestId.constFind(requestId);
    return number == m_turnsByRequestId.cend() ? nullptr : &m_turns[*number];
}

qint64 SessionIndex::end() const
{
    return m_lines.isEmpty() ? SessionLease::storedSize : m_lines.last().start + m_lines.last().size;
}

Error sessionDamage(const QString &path, qsizetype line)
{
    return Error::of(ErrorCode::StorageFailed, causes::sessionDamaged(QDir::toNativeSeparators(path), line));
}

} // namespace mimamori
