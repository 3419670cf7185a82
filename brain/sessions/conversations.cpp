#include "sessions/conversations.h"

#include "platform/callbacks.h"
#include "protocol/identity.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace mimamori {
namespace {

using Phase = Inquiry::Phase;

Error requestConflict()
{
    return {
        ErrorCode::RequestConflict,
        u"This request_id was already used in this session for another question. Give each question a new one."_s,
        u"request_id"_s};
}

} // namespace

DigestedQuestion DigestedQuestion::of(Question question)
{
    if (question.agent.isEmpty())
        question.agent = defaultAgentName;
    if (question.requestId.isEmpty())
        question.requestId = toString(QUuid::createUuid());
    // Stored, so it must stay the same in every release. How the answer is delivered is no part of it.
    QJsonArray essence{question.message, question.agent,
                       question.responseSchema ? QJsonValue(*question.responseSchema) : QJsonValue(),
                       question.maxOutputTokens.value_or(0), question.dryRun.value_or(false)};
    if (question.think || !question.context.isEmpty())
        essence << (question.think ? thinkToJson(*question.think) : QJsonValue()) << question.context;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QJsonDocument(essence).toJson(QJsonDocument::Compact));
    for (const Image &image : std::as_const(question.images)) {
        hash.addData(QByteArray('\n' + image.mimeType.toUtf8() + '\n'));
        hash.addData(image.base64);
    }
    return {std::move(question), hash.result()};
}

Conversations::Conversations(const SessionLimits &limits, History &history, Runtime &runtime, TurnGate &gate,
                             const MemoryBudget &memory, Clock clock, ChooseAgent chooseAgent)
    : m_limits(limits)
    , m_history(history)
    , m_runtime(runtime)
    , m_gate(gate)
    , m_memory(memory)
    , m_clock(std::move(clock))
    , m_chooseAgent(std::move(chooseAgent))
{
    connect(&gate, &TurnGate::closed, this, &Conversations::refuseQueued);
}

Result<Inquiry *> Conversations::ask(const DigestedQuestion &asked, const QString &owner,
                                     const MemoryClaim &claim)
{
    const Question &question = asked.question;
    const TurnKey key{toString(question.sessionId),
                      question.requestId,
                      asked.digest,
                      question.agent,
                      clamped(question.ttl, owner),
                      owner};
    if (Inquiry *same = find({key.sessionId, owner}, key.requestId))
        return same->key().digest == key.digest ? Result(same) : requestConflict();

    auto *inquiry = new Inquiry(question, key, m_history, claim,
                                std::make_shared<Prompts>(m_limits.approvalTimeout, m_clock), this);
    if (!m_sessions.contains(key.sessionId))
        m_history.setBusy(key.sessionId, true);
    m_sessions[key.sessionId].append(inquiry);
    connect(inquiry, &Inquiry::finished, this, [this, inquiry] { remove(inquiry); });
    m_history.findTurn(key, guarded(inquiry, [this, inquiry](const Result<std::optional<PastTurn>> &past) {
                           if (!past)
                               inquiry->finish(m_gate.obstacle().value_or(past.error()));
                           else if (*past)
                               inquiry->finish((*past)->digest == inquiry->key().digest ? (*past)->outcome
                                                                                        : requestConflict());
                           else
                               admit(inquiry);
                       }));
    return inquiry;
}

Result<> Conversations::checkRoom(const Inquiry &inquiry) const
{
    const QString &sessionId = inquiry.key().sessionId;
    if (isAtWorkForAnother({sessionId, inquiry.key().owner}))
        return unknownSession();
    if (m_gate.obstacle() || inPhase(sessionId, Phase::Running).isEmpty()) {
        if (const auto admitted = m_gate.admit(); !admitted)
            return admitted;
    } else if (!inquiry.interrupts() && inPhase(sessionId, Phase::Queued).size() >= m_limits.maxQueued) {
        return Error{
            ErrorCode::TooManyTurns,
            u"This session is answering, and %1 more questions wait. Try again when it has answered, or interrupt it."_s
                .arg(m_limits.maxQueued)};
    }
    // Before a faulty question can interrupt anything.
    const auto agent = m_chooseAgent(inquiry.key().agent);
    return agent ? m_runtime.checkTurn(*agent, inquiry.options()) : agent.error();
}

void Conversations::admit(Inquiry *inquiry)
{
    if (const auto room = checkRoom(*inquiry); !room)
        return inquiry->finish(room.error());
    const QString sessionId = inquiry->key().sessionId;
    if (inquiry->interrupts() && !inquiry->isCancelled()) {
        for (const auto earlier = inPhase(sessionId, Phase::Queued) + inPhase(sessionId, Phase::Running);
             Inquiry * each : earlier)
            each->cancel();
    }
    inquiry->enqueue();
    runNext(sessionId);
    if (inquiry->phase() == Phase::Queued)
        inquiry->report(Wait::Queue);
}

void Conversations::runNext(const QString &sessionId)
{
    const QList<Inquiry *> queued = inPhase(sessionId, Phase::Queued);
    if (queued.isEmpty() || m_gate.obstacle() || !inPhase(sessionId, Phase::Running).isEmpty())
        return;
    Inquiry *next = queued.constFirst();
    if (const auto agent = m_chooseAgent(next->key().agent))
        m_gate.track(next->run(m_runtime, *agent, m_clock().wall));
    else
        next->finish(agent.error());
}

void Conversations::remove(Inquiry *inquiry)
{
    const QString sessionId = inquiry->key().sessionId;
    m_sessions[sessionId].removeOne(inquiry);
    if (!m_sessions[sessionId].isEmpty())
        return runNext(sessionId);
    m_sessions.remove(sessionId);
    m_history.setBusy(sessionId, false);
    if (isIdle())
        Q_EMIT becameIdle();
}

void Conversations::refuseQueued(const Error &obstacle)
{
    for (const QStringList sessionIds = m_sessions.keys(); const QString &sessionId : sessionIds) {
        for (const auto queued = inPhase(sessionId, Phase::Queued); Inquiry * inquiry : queued)
            inquiry->finish(obstacle);
    }
}

void Conversations::cancel(const SessionRef &session, const QString &requestId, const Callback<int> &done)
{
    const QList<Inquiry *> inquiries = inquiriesOf(session);
    if (inquiries.isEmpty())
        return m_history.checkExists(
            session, [done](const Result<> &exists) { done(exists ? Result(0) : exists.error()); });
    int count = 0;
    for (Inquiry *inquiry : inquiries) {
        if (inquiry->isCancelled() || (!requestId.isEmpty() && inquiry->key().requestId != requestId))
            continue;
        inquiry->cancel();
        ++count;
    }
    done(count);
}

void Conversations::cancelAllOf(const QString &owner)
{
    for (const QStringList sessionIds = m_sessions.keys(); const QString &sessionId : sessionIds) {
        // The last first, so that none that is queued begins.
        const QList<Inquiry *> inquiries = inquiriesOf({sessionId, owner});
        std::for_each(inquiries.crbegin(), inquiries.crend(), std::mem_fn(&Inquiry::cancel));
    }
}

void Conversations::keepAlive(const SessionRef &session, std::optional<Duration> ttl,
                              const Callback<SessionLease> &done)
{
    m_history.keepAlive(session, clamped(ttl, *session.owner), done);
}

void Conversations::serializeHistory(const SessionRef &session, std::optional<int> last,
                                     const Callback<QByteArray> &done)
{
    const MemoryClaim claim = m_memory.claim();
    m_history.serializeHistory(session, last, claim,
                               [claim, done](const Result<QByteArray> &json) { done(json); });
}

void Conversations::erase(const SessionRef &session, const Callback<> &done)
{
    if (isAtWorkForAnother(session))
        return done(unknownSession());
    for (const QList<Inquiry *> inquiries = inquiriesOf(session); Inquiry * inquiry : inquiries)
        inquiry->forget();
    m_history.erase(session, done);
}

void Conversations::answerPrompt(const SessionRef &session, const std::function<bool(Prompts &)> &give,
                                 const Error &notAwaited, const Callback<> &done)
{
    if (isAtWorkForAnother(session))
        return done(unknownSession());
    if (const QList<Inquiry *> running = inPhase(session.id, Phase::Running); !running.isEmpty())
        return done(give(*running.constFirst()->prompts()) ? Result<>() : notAwaited);
    m_history.checkOwner(session, [notAwaited, done](const Result<> &own) { done(own ? notAwaited : own); });
}

std::shared_ptr<Prompts> Conversations::promptsFor(const Caller &caller) const
{
    const Inquiry *inquiry = inPhase(caller.sessionId, Phase::Running).value(0);
    return inquiry && inquiry->canPrompt() && !inquiry->isForgotten() ? inquiry->prompts() : nullptr;
}

QList<Inquiry *> Conversations::inquiriesOf(const SessionRef &session) const
{
    QList<Inquiry *> inquiries = m_sessions.value(session.id);
    inquiries.removeIf([&](const Inquiry *inquiry) { return inquiry->key().owner != session.owner; });
    return inquiries;
}

bool Conversations::isAtWorkForAnother(const SessionRef &session) const
{
    return std::ranges::any_of(m_sessions.value(session.id), [&](const Inquiry *inquiry) {
        return inquiry->phase() != Phase::LookingUp && inquiry->key().owner != session.owner;
    });
}

Inquiry *Conversations::find(const SessionRef &session, const QString &requestId) const
{
    for (const QList<Inquiry *> inquiries = inquiriesOf(session); Inquiry * inquiry : inquiries) {
        if (inquiry->key().requestId == requestId && !inquiry->isForgotten())
            return inquiry;
    }
    return nullptr;
}

QList<Inquiry *> Conversations::inPhase(const QString &sessionId, Phase phase) const
{
    QList<Inquiry *> inquiries = m_sessions.value(sessionId);
    inquiries.removeIf([phase](const Inquiry *inquiry) { return inquiry->phase() != phase; });
    return inquiries;
}

std::optional<Duration> Conversations::clamped(std::optional<Duration> ttl, const QString &owner) const
{
    const Duration most = owner.isEmpty() ? m_limits.ttlMax : m_limits.deviceTtlMax;
    if (!ttl && (owner.isEmpty() || m_limits.ttlDefault <= most))
        return std::nullopt;
    return std::min(std::max(ttl.value_or(most), m_limits.ttlMin), most);
}

int Conversations::queuedCount() const
{
    qsizetype count = 0;
    for (const QList<Inquiry *> &inquiries : m_sessions)
        count += std::ranges::count(inquiries, Inquiry::Phase::Queued, &Inquiry::phase);
    return static_cast<int>(count);
}

} // namespace mimamori
