#pragma once

#include "history/history.h"
#include "runtime/runtime.h"
#include "sessions/progresslog.h"
#include "sessions/prompts.h"

namespace mimamori {

/// One request id, from its arrival to its reply, for all who ask with that id. It emits finished() once, and
/// then deletes itself.
class Inquiry : public QObject
{
    Q_OBJECT

public:
    enum class Phase { LookingUp, Queued, Running, Ending };
    enum class Listener { Waits, Streams };

    Inquiry(Question question, TurnKey key, History &history, MemoryClaim claim,
            std::shared_ptr<Prompts> prompts, QObject *parent);

    [[nodiscard]] const TurnKey &key() const { return m_key; }
    [[nodiscard]] TurnOptions options() const;
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool interrupts() const { return m_question.onBusy == OnBusy::Interrupt; }
    [[nodiscard]] bool isCancelled() const { return m_isCancelled; }
    [[nodiscard]] bool isForgotten() const;
    [[nodiscard]] QString textSoFar() const { return m_turn ? m_turn->text() : QString(); }
    [[nodiscard]] const ProgressLog &progressSoFar() const { return m_progress; }
    [[nodiscard]] const std::shared_ptr<Prompts> &prompts() const { return m_prompts; }
    /// A stream is open, or may come back.
    [[nodiscard]] bool canPrompt() const;

    /// The turn lingers for the longest time that any of its listeners has asked for.
    void join(Listener listener, Duration linger);
    /// The last one to leave cancels it, once it has lingered.
    void leave(Listener listener);

    void enqueue();
    /// The agent may be another than the one that was asked.
    Turn *run(Runtime &runtime, const QString &agent, Timestamp now);
    void report(const Progress &progress);
    void cancel();
    /// Its session is being deleted: it is cancelled, and stores nothing more.
    void forget();
    void finish(const Result<TurnReply> &outcome);

Q_SIGNALS:
    void textArrived(const QString &piece);
    void progressed(const mimamori::Progress &progress);
    void finished(const mimamori::Result<mimamori::TurnReply> &outcome);

private:
    class Record;

    Question m_question;
    TurnKey m_key;
    std::shared_ptr<Record> m_record;
    std::shared_ptr<Prompts> m_prompts;
    Phase m_phase = Phase::LookingUp;
    bool m_isCancelled = false;
    QList<Listener> m_listeners;
    bool m_hasStreamed = false;
    QTimer m_lingering;
    QPointer<Turn> m_turn;
    ProgressLog m_progress;
};

} // namespace mimamori
