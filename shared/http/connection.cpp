#include "http/connection.h"

#include "access/authority.h"
#include "platform/sockets.h"

#include <QScopedValueRollback>

namespace mimamori::http {
namespace {

constexpr qint64 readBufferSize = 16 * 1024;
/// A client that does not read its responses gets no further ones.
constexpr qint64 maxUnsentBytes = 64 * 1024;
/// A client that pipelines gets this much, and then the others have their turn.
constexpr qint64 bytesPerTurn = 4 * 1024;
/// Left to itself, the system would keep megabytes for each client that floods or does not read.
constexpr int systemBufferSize = 128 * 1024;
/// Closing over unread bytes resets the connection, and the client would lose the refusal that explains it.
constexpr Duration lingerTime = 2s;

quint64 nextRecency()
{
    static quint64 counter = 0;
    return ++counter;
}

// QTcpSocket closes as soon as it reads the end of the client's sending, and reads nothing while its buffer
// is full.
void pauseReading(QTcpSocket &socket)
{
    socket.ungetChar('\n');
    socket.setReadBufferSize(1);
}

bool isPaused(const QTcpSocket &socket)
{
    return socket.readBufferSize() != readBufferSize;
}

void resumeReading(QTcpSocket &socket)
{
    if (!isPaused(socket))
        return;
    socket.setReadBufferSize(readBufferSize);
    if (socket.isOpen())
        socket.getChar(nullptr);
}

} // namespace

Connection::Connection(qintptr descriptor, const HttpLimits &limits, RequestHandler &handler, QObject *parent)
    : QObject(parent)
    , m_limits(limits)
    , m_handler(handler)
    , m_framer(limits.maxHeadBytes, limits.maxBodyBytes,
               [&handler](const RequestHead &head) { return handler.raisedBodyLimit(head); })
    , m_recency(nextRecency())
{
    m_socket.setSocketDescriptor(descriptor);
    m_socket.setReadBufferSize(readBufferSize);
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_socket.setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, systemBufferSize);
    m_socket.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, systemBufferSize);
    connect(&m_socket, &QTcpSocket::readyRead, this, &Connection::receive);
    connect(&m_socket, &QTcpSocket::bytesWritten, this, &Connection::noteProgress);
    // Queued, because a failing write reports it at once, in the middle of its caller's work.
    connect(&m_socket, &QTcpSocket::disconnected, this, &Connection::drop, Qt::QueuedConnection);
}

Connection::~Connection()
{
    m_socket.disconnect(this);
}

qint64 Connection::bulkBytes() const
{
    const qint64 body = m_framer.keptBodyBytes() >= m_limits.maxBodyBytes ? m_framer.keptBodyBytes() : 0;
    return body + (m_socket.bytesToWrite() > 0 ? m_mostUnsent : 0);
}

void Connection::shedBulk()
{
    if (m_socket.bytesToWrite() > 0) {
        std::ignore = m_framer.takeBody();
        m_socket.abort();
    } else {
        refuse({ErrorCode::TooManyConnections,
                u"Too many large bodies are under way, and this one came the slowest. Try again, or raise "
                "http.max_buffered_bytes."_s});
    }
}

void Connection::age(Duration elapsed)
{
    m_timeInPhase += elapsed;
    if (m_socket.bytesToWrite() > 0) {
        m_timeStalled += elapsed;
        // A voice UI may speak what it has read of an answer before it reads on.
        const bool mayPause = m_isTrusted && m_framer.head().method == "POST";
        if (m_timeStalled
            > (mayPause ? std::max(m_limits.idleTimeout, m_limits.requestTimeout) : m_limits.requestTimeout))
            drop();
    } else if (m_phase == Phase::Closing) {
        if (m_timeInPhase > lingerTime)
            drop();
    } else if (m_phase == Phase::Receiving && m_framer.isBetweenRequests()) {
        if (m_timeInPhase > (m_requestNumber > 0 ? m_limits.idleTimeout : m_limits.requestTimeout))
            drop();
    } else if (m_phase == Phase::Receiving && m_timeInPhase > m_limits.requestTimeout) {
        refuse(
            {ErrorCode::RequestTimeout, u"The request did not arrive within %1 s. Send it in one go."_s.arg(
                                            toSeconds(m_limits.requestTimeout))});
    }
}

void Connection::revoke(const std::function<bool(const Actor &)> &isRevoked)
{
    if (!m_actor || !isRevoked(*m_actor))
        return;
    m_actor.reset();
    m_isTrusted = false;
    if (!m_broken)
        return;
    reportBroken();
    if (m_phase == Phase::Streaming)
        endStream();
    else if (m_phase == Phase::Answering)
        fail(authorize({}, std::nullopt).error());
}

void Connection::refuse(const Error &error)
{
    m_closesAfterResponse = true;
    const Response response = m_handler.responseTo(m_framer.head(), error);
    const bool isHead = error.code == ErrorCode::BodyTooLarge && m_framer.head().method == "HEAD";
    write(headOf(response) + "Content-Length: " + QByteArray::number(response.body.size()) + "\r\n\r\n"
          + (isHead ? QByteArray() : response.body));
    close();
}

void Connection::drop()
{
    if (std::exchange(m_phase, Phase::Closed) == Phase::Closed)
        return;
    m_socket.abort();
    reportBroken();
    Q_EMIT closed();
    deleteLater();
}

void Connection::send(const Response &response)
{
    QByteArray bytes = headOf(response);
    if (response.status != 204)
        bytes.append("Content-Length: ").append(QByteArray::number(response.body.size())).append("\r\n");
    bytes.append("\r\n");
    if (m_framer.head().method == "HEAD") {
        write(bytes);
    } else if (response.body.size() < maxUnsentBytes) {
        write(bytes.append(response.body));
    } else {
        m_socket.write(bytes);
        write(response.body);
    }
    finishRequest();
}

void Connection::beginStream(const Response &response)
{
    m_phase = Phase::Streaming;
    resumeReading(m_socket);
    write(headOf(response) + (m_framer.head().isHttp10 ? "\r\n" : "Transfer-Encoding: chunked\r\n\r\n"));
    if (m_framer.head().method == "HEAD")
        finishRequest();
    else
        stream(response.body);
}

void Connection::stream(const QByteArray &piece)
{
    if (piece.isEmpty())
        return;
    write(m_framer.head().isHttp10 ? piece : QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n");
}

void Connection::endStream()
{
    if (!m_framer.head().isHttp10)
        write("0\r\n\r\n"_ba);
    finishRequest();
}

void Connection::cutStream()
{
    m_closesAfterResponse = true;
    finishRequest();
}

bool Connection::isCongested() const
{
    return m_socket.bytesToWrite() >= maxUnsentBytes;
}

bool Connection::hasClientClosed() const
{
    return m_socket.state() != QAbstractSocket::ConnectedState || hasPeerClosed(m_socket.socketDescriptor());
}

void Connection::receive()
{
    if (isPaused(m_socket))
        return;
    if (m_phase == Phase::Closing)
        m_socket.skip(m_socket.bytesAvailable());
    if (m_isReceiving || m_awaitsTurn)
        return;
    const QScopedValueRollback receiving(m_isReceiving, true);

    m_writtenThisTurn = 0;
    while (m_phase == Phase::Receiving && !isCongested()) {
        if (m_writtenThisTurn >= bytesPerTurn)
            return receiveLater();
        const auto step = m_framer.advance();
        if (!step) {
            refuse(step.error());
        } else if (*step == RequestFramer::Step::HeadRead) {
            admit();
        } else if (*step == RequestFramer::Step::Complete) {
            dispatch();
        } else if (const qint64 available = m_socket.bytesAvailable(); available > 0) {
            const bool wasIdle = m_framer.isBetweenRequests();
            const QByteArray bytes = m_socket.read(available);
            m_framer.append(bytes);
            // Empty lines between requests do not keep a connection alive.
            if (wasIdle && !QByteArrayView(bytes).trimmed().isEmpty())
                m_timeInPhase = {};
            // A large body, which only a valid token may send, has the timeout anew for each usual one that
            // it holds.
            if (const qsizetype kept = m_framer.keptBodyBytes();
                kept / m_limits.maxBodyBytes < (kept + available) / m_limits.maxBodyBytes && kept > 0) {
                m_timeInPhase = {};
                noteBulk();
            }
        } else {
            break;
        }
    }
}

void Connection::receiveLater()
{
    if ((m_framer.isBetweenRequests() && m_socket.bytesAvailable() == 0) || std::exchange(m_awaitsTurn, true))
        return;
    const auto resume = [this] {
        m_awaitsTurn = false;
        receive();
    };
    QMetaObject::invokeMethod(this, resume, Qt::QueuedConnection);
}

void Connection::admit()
{
    m_actor = m_handler.identify(m_handler.tokenOf(m_framer.head()));
    m_isTrusted |= m_actor.has_value();
    if (!m_actor && !m_handler.isOpenToAll(m_framer.head()))
        m_framer.discardBody();
    if (m_framer.head().expectsContinue)
        write("HTTP/1.1 100 Continue\r\n\r\n"_ba);
}

void Connection::dispatch()
{
    const RequestHead &head = m_framer.head();
    m_phase = Phase::Answering;
    m_closesAfterResponse = head.wantsClose;
    m_recency = nextRecency();
    ++m_requestNumber;
    m_handler.handle(head,
                     {.role = m_actor ? std::optional(m_actor->role) : std::nullopt,
                      .token = m_handler.tokenOf(head),
                      .body = m_framer.takeBody(),
                      .deviceId = m_actor ? m_actor->deviceId : QString()},
                     Responder(this));
    // A client such as netcat closes its side after the request, and still wants what is being read for it.
    if (m_phase == Phase::Answering && head.method == "GET" && m_socket.isOpen())
        pauseReading(m_socket);
}

QByteArray Connection::headOf(const Response &response) const
{
    QByteArray bytes;
    bytes.reserve(512);
    response.appendHead(bytes);
    bytes += m_handler.commonHeaders(m_framer.head());
    if (m_closesAfterResponse)
        bytes += "Connection: close\r\n";
    return bytes;
}

void Connection::write(const QByteArray &bytes)
{
    if (m_socket.state() != QAbstractSocket::ConnectedState)
        return;
    m_socket.write(bytes);
    m_writtenThisTurn += bytes.size();
    const qint64 unsent = m_socket.bytesToWrite();
    m_socket.flush();
    if (unsent > maxUnsentBytes && m_socket.bytesToWrite() > 0) {
        m_mostUnsent = std::max(m_mostUnsent, unsent);
        noteBulk();
    }
}

void Connection::finishRequest()
{
    m_broken = m_drained = nullptr;
    if (m_socket.bytesToWrite() == 0)
        resumeReading(m_socket);
    if (m_closesAfterResponse)
        return close();
    m_phase = Phase::Receiving;
    m_timeInPhase = {};
    // From the event loop: this may be another request's handler, which expects no request inside its own.
    if (!m_isReceiving)
        receiveLater();
}

void Connection::close()
{
    m_phase = Phase::Closing;
    m_timeInPhase = {};
    std::ignore = m_framer.takeBody();
    if (!isPaused(m_socket))
        m_socket.skip(m_socket.bytesAvailable());
    noteProgress();
}

void Connection::reportBroken()
{
    if (const auto broken = std::exchange(m_broken, nullptr))
        broken();
}

void Connection::noteProgress()
{
    m_timeStalled = {};
    if (m_socket.bytesToWrite() > 0) {
        m_bulkRecency = nextRecency();
        return;
    }
    m_mostUnsent = 0;
    if (m_phase != Phase::Answering)
        resumeReading(m_socket);
    if (m_phase == Phase::Closing)
        shutDownSending(m_socket.socketDescriptor());
    else if (m_phase == Phase::Receiving)
        receive();
    else if (const auto drained = std::exchange(m_drained, nullptr))
        drained();
}

void Connection::noteBulk()
{
    m_bulkRecency = nextRecency();
    Q_EMIT bulkGrew();
}

} // namespace mimamori::http
