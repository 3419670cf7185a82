#pragma once

#include "runtime/turn.h"

namespace mimamori {

/// Knows the turns in flight, with a session or without, and says whether another may begin.
class TurnGate : public QObject
{
    Q_OBJECT

public:
    explicit TurnGate(int limit)
        : m_limit(limit)
    { }

    /// New questions get this error, until it is taken away.
    void setObstacle(const std::optional<Error> &obstacle);
    [[nodiscard]] const std::optional<Error> &obstacle() const { return m_obstacle; }
    /// Fails with the obstacle, or with TooManyTurns.
    [[nodiscard]] Result<> admit() const;

    void track(Turn *turn);
    [[nodiscard]] int inFlight() const { return static_cast<int>(m_turns.size()); }
    void abandonAll(const Error &reason);

Q_SIGNALS:
    void closed(const mimamori::Error &obstacle);
    void countChanged();

private:
    int m_limit;
    std::optional<Error> m_obstacle;
    QList<Turn *> m_turns;
};

} // namespace mimamori
