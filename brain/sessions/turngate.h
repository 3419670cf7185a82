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

    /// A Turn, or whatever has its finished() and abandon().
    template <typename Work>
    void track(Work *work)
    {
        m_turns.insert(work, [work](const Error &reason) { work->abandon(reason); });
        connect(work, &Work::finished, this, [this, work] {
            m_turns.remove(work);
            Q_EMIT countChanged();
        });
        Q_EMIT countChanged();
    }
    [[nodiscard]] int inFlight() const { return static_cast<int>(m_turns.size()); }
    [[nodiscard]] QList<QObject *> work() const { return m_turns.keys(); }
    void abandonAll(const Error &reason);

Q_SIGNALS:
    void closed(const mimamori::Error &obstacle);
    void countChanged();

private:
    int m_limit;
    std::optional<Error> m_obstacle;
    QHash<QObject *, std::function<void(const Error &)>> m_turns; ///< How to abandon each.
};

} // namespace mimamori
