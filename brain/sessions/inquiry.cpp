#include "sessions/inquiry.h"

#include "history/historyformat.h"
#include "platform/callbacks.h"

namespace mimamori {

class Inquiry::Record : public Transcript
{
public:
    Record(History &history, TurnKey key, MemoryClaim claim)
        : m_history(history)
        , m_key(std::move(key))
        , m_claim(std::move(claim))
    { }

    void recall(int contextTokens, const Callback<Recollection> &done) override
    {
        m_history.recall(m_key.sessionId, contextTokens, m_claim, done);
    }
    void commit(const Entry &entry, const Callback<> &done) override
    {
        if (isForgotten)
            QMetaObject::invokeMethod(&m_history, [done] { done({}); }, Qt::QueuedConnection);
        else
            m_history.commit(m_key, entry, done);
    }

    void setAgent(const QString &agent) { m_key.agent = agent; }

    bool isForgotten = false;

private:
    History &m_history;
    TurnKey m_key;
    MemoryClaim m_claim;
};

Inquiry::Inquiry(Question question, TurnKey key, History &history, MemoryClaim claim,
                 std::shared_ptr<Prompts> prompts, QObject *parent)
    : QObject(parent)
    , m_question(std::move(question))
    , m_key(std::move(key))
    , m_record(std::make_shared<Record>(history, m_key, std::move(claim)))
    , m_prompts(std::move(prompts))
{
    m_lingering.setSingleShot(true);
    m_lingering.setTimerType(Qt::PreciseTimer);
    m_lingering.callOnTimeout(this, &Inquiry::cancel);
}

bool Inquiry::isForgotten() const
{
    return m_record->isForgotten;
}

bool Inquiry::canPrompt() const
{
    return m_listeners.contains(Listener::Streams) || (m_hasStreamed && m_lingering.interval() > 0);
}

void Inquiry::join(Listener listener, Duration linger)
{
    m_listeners.append(listener);
    m_hasStreamed |= listener == Listener::Streams;
    m_lingering.stop();
    m_lingering.setInterval(std::max<Duration>(linger, m_lingering.intervalAsDuration()));
}

void Inquiry::leave(Listener listener)
{
    m_listeners.removeOne(listener);
    if (m_listeners.isEmpty())
        m_lingering.interval() > 0 ? m_lingering.start() : cancel();
}

void Inquiry::enqueue()
{
    m_phase = Phase::Queued;
    if (m_isCancelled)
        cancel();
}

TurnOptions Inquiry::options() const
{
    return {.caller = {m_key.sessionId, m_key.requestId},
            .transcript = m_record,
            .images = m_question.images,
            .responseSchema = m_question.responseSchema,
            .maxOutputTokens = m_question.maxOutputTokens,
            .isDryRun = m_question.dryRun,
            .think = m_question.think,
            .context = m_question.context,
            .responseSchemaText = m_question.responseSchemaText};
}

void Inquiry::report(const Progress &progress)
{
    m_progress.add(textSoFar().size(), progress);
    Q_EMIT progressed(progress);
}

Turn *Inquiry::run(Runtime &runtime, const QString &agent, Timestamp now)
{
    m_key.agent = agent;
    m_record->setAgent(agent);
    m_phase = Phase::Running;
    TurnOptions turnOptions = options();
    turnOptions.now = QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count());
    m_turn = runtime.runTurn(m_key.agent, m_question.message, turnOptions);
    connect(m_turn, &Turn::modelAsked, this, [this] { report(Wait::Model); });
    connect(m_turn, &Turn::thinkingArrived, this, &Inquiry::report);
    connect(m_turn, &Turn::toolProgressed, this, &Inquiry::report);
    connect(m_turn, &Turn::textArrived, this, [this] { m_progress.endWait(); });
    connect(m_turn, &Turn::textArrived, this, &Inquiry::textArrived);
    connect(m_turn, &Turn::finished, this, [this](const Result<TurnResult> &result) {
        finish(replyOf(result, m_key.requestId, m_key.agent));
    });
    return m_turn;
}

void Inquiry::cancel()
{
    m_isCancelled = true;
    if (m_phase == Phase::Running)
        return m_turn->cancel();
    if (m_phase != Phase::Queued)
        return;
    // On record, so that the same request id does not run later.
    m_phase = Phase::Ending;
    const TurnResult aborted{.stopReason = StopReason::Aborted};
    m_record->commit({.end = aborted}, guarded(this, [this, aborted](const Result<> &committed) {
                         finish(committed ? replyOf(aborted, m_key.requestId, m_key.agent)
                                          : committed.error());
                     }));
}

void Inquiry::forget()
{
    m_record->isForgotten = true;
    cancel();
}

void Inquiry::finish(const Result<TurnReply> &outcome)
{
    m_phase = Phase::Ending;
    m_lingering.stop();
    deleteLater();
    Q_EMIT finished(outcome);
}

} // namespace mimamori
