#include "brainlink.h"

#include "platform/callbacks.h"
#include "platform/clock.h"
#include "protocol/address.h"
#include "protocol/causes/requests.h"
#include "protocol/text.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QRandomGenerator>
#include <QThread>

namespace mimamori {
namespace {

constexpr Duration replyPatience = 5s;
constexpr Duration goodbyePatience = 1s;

// On a thread of its own: a nested event loop would run the host's slots in the middle of its destructors.
void sendAndWait(const HttpRequest &request)
{
    const std::unique_ptr<QThread> thread(QThread::create([&request] {
        QEventLoop loop;
        HttpClient http;
        http.send(request, [&loop](const Result<HttpReply> &) { loop.quit(); });
        loop.exec();
    }));
    thread->start();
    thread->wait();
}

} // namespace

BrainLink::BrainLink(BrainAccess access, Heartbeat heartbeat)
    : m_access(std::move(access))
    , m_heartbeat(std::move(heartbeat))
    , m_schedule(m_heartbeat.interval)
{
    m_nextBeat.setSingleShot(true);
    m_nextBeat.setTimerType(Qt::PreciseTimer);
    connect(&m_nextBeat, &QTimer::timeout, this, &BrainLink::beat);
    m_nextBeat.start(0ms);
}

void BrainLink::setPaused(bool paused)
{
    m_isPaused = paused;
    if (!paused && m_isBeatOverdue)
        m_nextBeat.start(0ms);
}

void BrainLink::acknowledgeShutdown()
{
    if (m_stoppingBrain && !std::exchange(m_heartbeat.shutdownAck, true))
        m_nextBeat.start(0ms);
}

// A held heartbeat stays open meanwhile: hanging up first would look like a crash.
void BrainLink::sayGoodbye(std::optional<int> exitCode)
{
    // The Brain ignores a stranger's goodbye, so a UI that fails as it starts would never be seen to.
    const bool needsIntroduction =
        exitCode.value_or(ExitDone) != ExitDone && !m_isKnownToBrain && !m_isPaused;
    if ((m_beatsSent == 0 && !needsIntroduction) || !QCoreApplication::instance())
        return;
    m_access.refreshToken();
    const QDeadlineTimer deadline(goodbyePatience);
    if (needsIntroduction) {
        m_heartbeat.hold.reset();
        sendAndWait({withPath(m_access.url, heartbeatPath), m_access.token, serialize(m_heartbeat),
                     goodbyePatience / 2});
    }
    const Duration patience =
        std::max<Duration>(std::chrono::milliseconds(deadline.remainingTime()), goodbyePatience / 2);
    sendAndWait({withPath(m_access.url, goodbyePath), m_access.token,
                 serialize(Goodbye{m_heartbeat.processId, exitCode, m_wasAskedToStop}), patience});
}

void BrainLink::beat()
{
    m_isBeatOverdue = m_isPaused;
    if (m_isPaused)
        return;
    m_heartbeat.hold = m_schedule.send(systemNow().monotonic);
    const HttpRequest request{withPath(m_access.url, heartbeatPath), m_access.token, serialize(m_heartbeat),
                              m_heartbeat.hold.value_or(0ms) + replyPatience};
    m_http.call(request, [this, number = ++m_beatsSent](const Result<QJsonObject> &answer) {
        const auto handleUnlessOvertaken = [this, number, answer] {
            if (number == m_beatsSent)
                handleAnswer(answer);
        };
        // Queued, so that no network code is on the stack when a slot deletes this.
        QMetaObject::invokeMethod(this, handleUnlessOvertaken, Qt::QueuedConnection);
    });
}

void BrainLink::handleAnswer(const Result<QJsonObject> &answer)
{
    if (!answer)
        return handleFailure(answer.error());
    if (const auto reply = parseHeartbeatReply(*answer))
        return handleReply(*reply);
    handleFailure({ErrorCode::BadReply, causes::notABrain(m_access.url.toDisplayString()).text()});
}

void BrainLink::handleReply(const HeartbeatReply &reply)
{
    const Duration wait = m_schedule.answered(reply, systemNow().monotonic);
    const bool isAcknowledgementDue = m_nextBeat.isActive();
    if (!isAcknowledgementDue)
        m_nextBeat.start(wait);

    const bool isStopping = reply.brainState == BrainState::Stopping;
    const bool isNewStop = isStopping && m_stoppingBrain != reply.brainInstanceId;
    const bool isNewExitRequest = reply.exitRequested && !m_isExitRequested;
    m_stoppingBrain = isStopping ? std::optional(reply.brainInstanceId) : std::nullopt;
    m_isExitRequested = reply.exitRequested;
    m_wasAskedToStop |= reply.exitRequested;
    m_isKnownToBrain = true;
    if (!isStopping || isNewStop)
        m_heartbeat.shutdownAck = false;

    const Result<> connection =
        isStopping ? Error{ErrorCode::BrainStopping, tr("The Brain was told to stop.")} : Result<>();
    if (!outlives(this, [&] { setConnection(connection); }))
        return;
    if (isNewExitRequest && !outlives(this, [this] { Q_EMIT exitRequested(); }))
        return;
    if (isNewStop && outlives(this, [this] { Q_EMIT brainStopping(); }) && !m_heartbeat.shutdownWait)
        acknowledgeShutdown();
}

void BrainLink::handleFailure(Error error)
{
    m_isKnownToBrain = false;
    m_nextBeat.start(m_schedule.failed(QRandomGenerator::global()->generateDouble()));
    if (error.code == ErrorCode::Unauthorized)
        m_access.refreshToken();
    // The Brain is done with this id, but the process lives, and must not stay unseen.
    if (error.code == ErrorCode::ProcessEnded || error.code == ErrorCode::IdentityConflict)
        m_heartbeat.processId = QUuid::createUuid();

    // Either side may close a kept-alive connection, and a token may have been rotated: one failure of a good
    // connection is no news.
    const bool wasConnected = m_connection && *m_connection;
    if (wasConnected && m_schedule.failuresInARow() == 1)
        return;
    error.message = escapeControls(error.text());
    setConnection(error);
}

void BrainLink::setConnection(const Result<> &connection)
{
    if (std::exchange(m_connection, connection) != connection)
        Q_EMIT connectionChanged();
}

} // namespace mimamori
