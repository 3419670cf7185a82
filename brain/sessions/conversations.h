#pragma once

#include "sessions/inquiry.h"
#include "sessions/turngate.h"
#include "settings/settings.h"

namespace mimamori {

/// A question that is ready to be asked. Making one takes time in proportion to its size.
struct DigestedQuestion
{
    Question question;
    QByteArray digest; ///< Equal for a question that asks the same.

    [[nodiscard]] static DigestedQuestion of(Question question);
};

/// The sessions at work. Each has one turn at a time, and a request id is never run twice.
class Conversations : public QObject
{
    Q_OBJECT

public:
    /// The agent that answers a question to this one now.
    using ChooseAgent = std::function<Result<QString>(const QString &)>;

    Conversations(const SessionLimits &limits, History &history, Runtime &runtime, TurnGate &gate,
                  const MemoryBudget &memory, Clock clock, ChooseAgent chooseAgent);

    // The owner is the id of the device that calls, or empty for the shared token. Another's session is an
    // unknown one.

    /// A new inquiry, or the one that has this request id. It reports from the event loop.
    [[nodiscard]] Result<Inquiry *> ask(const DigestedQuestion &asked, const QString &owner,
                                        const MemoryClaim &claim);
    /// With an empty request id, all of the session's. Reports how many.
    void cancel(const SessionRef &session, const QString &requestId, const Callback<int> &done);
    /// For a token that no longer counts. Its turns may be lingering with no connection.
    void cancelAllOf(const QString &owner);
    void keepAlive(const SessionRef &session, std::optional<Duration> ttl,
                   const Callback<SessionLease> &done);
    void serializeHistory(const SessionRef &session, std::optional<int> last,
                          const Callback<QByteArray> &done);
    void erase(const SessionRef &session, const Callback<> &done);
    /// give() is handed the prompts of the running turn, and says whether they took its answer. If not, it
    /// fails with the error.
    void answerPrompt(const SessionRef &session, const std::function<bool(Prompts &)> &give,
                      const Error &notAwaited, const Callback<> &done);

    /// Null if there is nobody to ask in that turn.
    [[nodiscard]] std::shared_ptr<Prompts> promptsFor(const Caller &caller) const;
    [[nodiscard]] int queuedCount() const;
    [[nodiscard]] bool isIdle() const { return m_sessions.isEmpty(); }

Q_SIGNALS:
    void becameIdle();

private:
    [[nodiscard]] QList<Inquiry *> inquiriesOf(const SessionRef &session) const;
    /// Its first turn may not be on disk yet.
    [[nodiscard]] bool isAtWorkForAnother(const SessionRef &session) const;
    [[nodiscard]] Inquiry *find(const SessionRef &session, const QString &requestId) const;
    [[nodiscard]] QList<Inquiry *> inPhase(const QString &sessionId, Inquiry::Phase phase) const;
    [[nodiscard]] std::optional<Duration> clamped(std::optional<Duration> ttl, const QString &owner) const;
    [[nodiscard]] Result<> checkRoom(const Inquiry &inquiry) const;
    void admit(Inquiry *inquiry);
    void runNext(const QString &sessionId);
    void remove(Inquiry *inquiry);
    void refuseQueued(const Error &obstacle);

    SessionLimits m_limits;
    History &m_history;
    Runtime &m_runtime;
    TurnGate &m_gate;
    const MemoryBudget &m_memory;
    Clock m_clock;
    ChooseAgent m_chooseAgent;
    QHash<QString, QList<Inquiry *>> m_sessions; ///< Those that have any, in the order of arrival.
};

} // namespace mimamori
