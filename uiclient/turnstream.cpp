#include "turnstream.h"

#include "platform/callbacks.h"
#include "protocol/address.h"
#include "protocol/causes/requests.h"
#include "protocol/json.h"

#include <QNetworkReply>

namespace mimamori {
namespace {

constexpr Duration silencePatience = 45s; // A live Brain sends a comment every 15 s.
constexpr Duration cancelPatience = 2s;
constexpr Duration firstRejoinPause = 250ms;
constexpr Duration longestRejoinPause = 3s;
constexpr qsizetype maxEventBytes = 64 * 1024 * 1024;

} // namespace

TurnStream::TurnStream(const Result<BrainAccess> &access, const Question &question)
    : m_sessionId(question.sessionId)
    , m_linger(question.linger)
    , m_reply{.requestId = question.requestId, .stopReason = StopReason::Aborted}
{
    if (!access) {
        finishLater(access.error());
        return;
    }
    m_access = *access;
    m_request = serialize(question);
    m_rejoin.setSingleShot(true);
    m_rejoin.callOnTimeout(this, &TurnStream::open);
    m_silence.setSingleShot(true);
    m_silence.callOnTimeout(this, [this] { handleBreak(connectionLost()); }, Qt::QueuedConnection);
    open();
}

void TurnStream::open()
{
    m_events = {};
    m_novelty.rewind();
    m_response = m_http.open({withPath(m_access.url, askPath), m_access.token, m_request});
    // Queued, so that no network code is on the stack when a slot deletes this.
    connect(m_response, &QNetworkReply::readyRead, this, &TurnStream::read, Qt::QueuedConnection);
    connect(m_response, &QNetworkReply::finished, this, &TurnStream::read, Qt::QueuedConnection);
    connect(m_response, &QNetworkReply::uploadProgress, &m_silence, qOverload<>(&QTimer::start));
    connect(m_response, &QNetworkReply::requestSent, this, [this] { m_wasSent = true; });
    m_silence.start(silencePatience);
}

// Hanging up cancels too, but only the Brain's own last event tells what became of the tool calls.
void TurnStream::cancel()
{
    if (m_request.isEmpty() || m_isFinished || std::exchange(m_isCancelled, true))
        return;
    m_rejoin.stop();
    const HttpRequest request{withPath(m_access.url, sessionPath(m_sessionId, u"/cancel"_s)), m_access.token,
                              toCompactJson({{u"request_id"_s, m_reply.requestId}}), cancelPatience};
    m_http.call(request, [this](const Result<QJsonObject> &answer) {
        // The cancellation may also have overtaken the question.
        if (!answer || answer->value("cancelled"_L1).toInt() == 0 || !m_response)
            QMetaObject::invokeMethod(this, &TurnStream::finishCancelled, Qt::QueuedConnection);
    });
}

void TurnStream::abandonIfLingering()
{
    if (m_linger <= 0s || m_request.isEmpty())
        return;
    m_isCancelled = true;
    m_rejoin.stop();
    QMetaObject::invokeMethod(this, &TurnStream::finishCancelled, Qt::QueuedConnection);
}

void TurnStream::read()
{
    if (!m_response)
        return;
    if (!isEventStream()) {
        if (m_response->isFinished())
            handleBreak(refusal());
        else if (m_response->bytesAvailable() > maxEventBytes)
            finish(nonsense());
        return;
    }
    m_silence.start();
    if (std::exchange(m_lingersUntil, std::nullopt)
        && !outlives(this, [this] { Q_EMIT connectionChanged(true); }))
        return;
    m_events.append(m_response->readAll());
    while (const auto event = m_events.next()) {
        if (!outlives(this, [&] { handle(*event); }) || m_isFinished)
            return;
    }
    if (m_events.pendingBytes() > maxEventBytes)
        finish(nonsense());
    else if (m_response->isFinished() && m_response->bytesAvailable() == 0)
        handleBreak(connectionLost());
}

void TurnStream::handle(const ServerEvent &event)
{
    const auto parsed = parseJsonObject(event.data);
    const QJsonObject data = parsed ? *parsed : QJsonObject();
    if (event.name == answerEvent::delta) {
        if (!data["text"_L1].isString())
            return finish(nonsense());
        if (const QString piece = m_novelty.newText(data["text"_L1].toString()); !piece.isEmpty()) {
            m_reply.answer += piece;
            Q_EMIT textReceived(piece);
        }
    } else if (event.name == answerEvent::approval) {
        if (const auto approval = parseApproval(data); !approval)
            finish(nonsense());
        else if (m_novelty.isNewPrompt(approval->id))
            Q_EMIT approvalRequested(*approval);
    } else if (event.name == answerEvent::question) {
        if (const auto question = parseUserQuestion(data); !question)
            finish(nonsense());
        else if (m_novelty.isNewPrompt(question->id))
            Q_EMIT questionAsked(*question);
    } else if (event.name == answerEvent::waiting) {
        Q_EMIT waiting(readEnum(data["for"_L1], Wait::Model));
    } else if (event.name == answerEvent::thinking) {
        if (const QString piece = m_novelty.newThinking(data["text"_L1].toString()); !piece.isEmpty())
            Q_EMIT thinkingReceived(piece);
    } else if (event.name == answerEvent::tool) {
        if (m_novelty.isNewToolEvent())
            Q_EMIT toolProgressed(parseToolProgress(data));
    } else if (event.name == answerEvent::done) {
        handleDone(parseTurnReply(data));
    } else if (event.name == answerEvent::error) {
        finish(data["error"_L1].isObject() ? errorFromJson(data["error"_L1].toObject()) : nonsense());
    }
}

void TurnStream::handleDone(const Result<TurnReply> &reply)
{
    if (!reply)
        return finish(nonsense());
    const QString streamed = std::exchange(m_reply, *reply).answer;
    // A Brain that has crashed meanwhile knows less than was heard.
    if (reply->stopReason == StopReason::Aborted && streamed.startsWith(reply->answer))
        m_reply.answer = streamed;
    const bool hasRest = reply->answer.size() > streamed.size() && reply->answer.startsWith(streamed);
    if (!hasRest || outlives(this, [&] { Q_EMIT textReceived(reply->answer.sliced(streamed.size())); }))
        finish({});
}

void TurnStream::handleBreak(const Error &error)
{
    if (m_isFinished)
        return;
    if (error.code != ErrorCode::Unreachable || m_linger <= 0s || !m_wasSent)
        return finish(error);
    if (m_isCancelled)
        return finishCancelled();
    if (m_lingersUntil && m_lingersUntil->hasExpired())
        return finish(error);
    hangUp();
    if (m_lingersUntil)
        return m_rejoin.start(std::min(2 * m_rejoin.intervalAsDuration(), longestRejoinPause));
    m_lingersUntil.emplace(m_linger);
    m_rejoin.start(firstRejoinPause);
    Q_EMIT connectionChanged(false);
}

void TurnStream::hangUp()
{
    m_response = nullptr;
    m_http.abortAll();
    m_silence.stop();
}

void TurnStream::finishCancelled()
{
    if (!m_isFinished && m_linger > 0s)
        Q_EMIT cancellationUnconfirmed();
    finish({});
}

void TurnStream::finish(const Result<> &outcome)
{
    if (std::exchange(m_isFinished, true))
        return;
    m_outcome = outcome;
    hangUp();
    Q_EMIT finished();
}

void TurnStream::finishLater(const Result<> &outcome)
{
    QMetaObject::invokeMethod(this, [this, outcome] { finish(outcome); }, Qt::QueuedConnection);
}

bool TurnStream::isEventStream() const
{
    return m_response->attribute(QNetworkRequest::HttpStatusCodeAttribute) == 200
           && m_response->rawHeader("Content-Type"_ba).startsWith("text/event-stream");
}

Error TurnStream::refusal() const
{
    const auto response = HttpClient::resultOf(*m_response, m_access.url);
    const auto object = response ? HttpClient::objectOf(*response, m_access.url) : response.error();
    return object ? nonsense() : object.error();
}

Error TurnStream::nonsense() const
{
    const QString address = m_access.url.toDisplayString();
    return Error::of(ErrorCode::BadReply, causes::notABrain(address), address);
}

Error TurnStream::connectionLost() const
{
    const QString address = m_access.url.toDisplayString();
    return {.code = ErrorCode::Unreachable,
            .message = tr("The connection to %1 was lost before the answer had ended.").arg(address),
            .subject = address};
}

} // namespace mimamori
