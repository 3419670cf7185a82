#include "sessions/turngate.h"

namespace mimamori {

void TurnGate::setObstacle(const std::optional<Error> &obstacle)
{
    m_obstacle = obstacle;
    if (obstacle)
        Q_EMIT closed(*obstacle);
}

Result<> TurnGate::admit() const
{
    if (m_obstacle)
        return *m_obstacle;
    if (inFlight() < m_limit)
        return {};
    return Error{
        ErrorCode::TooManyTurns,
        u"%1 answers are in progress, which is the limit. Try again in a moment, or raise sessions.max_active."_s
            .arg(m_limit)};
}

void TurnGate::abandonAll(const Error &reason)
{
    for (const QList<QObject *> turns = m_turns.keys(); QObject * turn : turns) {
        if (const auto abandon = m_turns.value(turn))
            abandon(reason);
    }
}

} // namespace mimamori
