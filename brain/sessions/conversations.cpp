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
                             const MemoryBudget &memory, Clock clock)
    : m_limits(limits)
    , m_history(history)
    , m_runtime(runtime)
    , m_gate(gate)
    , m_memory(memory)
    , m_clock(std::move(clock))
{
    connect(&gate, &TurnGate::closed, this, &Conversations::refuseQueued);
}

Result<Inquiry *> Conversations::ask(const DigestedQuestion &asked, const MemoryClaim &claim)
{
    const Question &question = asked.question;
    const TurnKey key{toString(question.sessionId), question.requestId, asked.digest, question.agent,
                      clamped(question.ttl)};
    if (Inquiry *same = find(key.sessionId, key.requestId))
        return same->key().digest == key.digest ? Result(same) : requestConflict();

    auto *inquiry = new Inquiry(question, key, m_history, claim,
                                std::make_shared<Approvals>(m_limits.approvalTimeout, m_clock), this);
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
    return m_runtime.checkTurn(inquiry.key().agent, inquiry.options());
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
    if (!queued.isEmpty() && !m_gate.obstacle() && inPhase(sessionId, Phase::Running).isEmpty())
        m_gate.track(queued.constFirst()->run(m_runtime, m_clock().wall));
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

void Conversations::cancel(const QUuid &sessionId, const QString &requestId, const Callback<int> &done)
{
    const QList<Inquiry *> inquiries = m_sessions.value(toString(sessionId));
    if (inquiries.isEmpty())
        return m_history.checkExists(toString(sessionId), [done](const Result<> &exists) {
            done(exists ? Result(0) : exists.error());
        });
    int count = 0;
    for (Inquiry *inquiry : inquiries) {
        if (inquiry->isCancelled() || (!requestId.isEmpty() && inquiry->key().requestId != requestId))
            continue;
        inquiry->cancel();
        ++count;
    }
    done(count);
}

void Conversations::keepAlive(const QUuid &sessionId, std::optional<Duration> ttl,
                              const Callback<SessionLease> &done)
{
    m_history.keepAlive(toString(sessionId), clamped(ttl), done);
}

void Conversations::serializeHistory(const QUuid &sessionId, std::optional<int> last,
                                     const Callback<QByteArray> &done)
{
    const MemoryClaim claim = m_memory.claim();
    m_history.serializeHistory(toString(sessionId), last, claim,
                               [claim, done](const Result<QByteArray> &json) { done(json); });
}

void Conversations::erase(const QUuid &sessionId, const Callback<> &done)
{
    for (const QList<Inquiry *> inquiries = m_sessions.value(toString(sessionId));
         Inquiry * inquiry : inquiries)
        inquiry->forget();
    m_history.erase(toString(sessionId), done);
}

Result<> Conversations::answerApproval(const QUuid &sessionId, const QString &approvalId, bool isApproved,
                                       const QString &by)
{
    const QList<Inquiry *> running = inPhase(toString(sessionId), Phase::Running);
    if (!running.isEmpty() && running.constFirst()->approvals()->answer(approvalId, isApproved, by))
        return {};
    return Error{
        ErrorCode::UnknownApproval,
        u"This session awaits no such approval: it was answered already, has expired, or is another session's. This answer changed nothing."_s};
}

std::shared_ptr<Channel> Conversations::channelFor(const Caller &caller) const
{
    const Inquiry *inquiry = find(caller.sessionId, caller.requestId);
    return inquiry && inquiry->hasStream() ? inquiry->approvals() : nullptr;
}

Inquiry *Conversations::find(const QString &sessionId, const QString &requestId) const
{
    for (const QList<Inquiry *> inquiries = m_sessions.value(sessionId); Inquiry * inquiry : inquiries) {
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

std::optional<Duration> Conversations::clamped(std::optional<Duration> ttl) const
{
    return ttl ? std::optional(std::clamp(*ttl, m_limits.ttlMin, m_limits.ttlMax)) : std::nullopt;
}

int Conversations::queuedCount() const
{
    qsizetype count = 0;
    for (const QList<Inquiry *> &inquiries : m_sessions)
        count += std::ranges::count(inquiries, Inquiry::Phase::Queued, &Inquiry::phase);
    return static_cast<int>(count);
}

} // namespace mimamori
