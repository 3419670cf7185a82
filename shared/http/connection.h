#pragma once

#include "http/requestframer.h"
#include "http/responder.h"
#include "settings/settings.h"

#include <QTcpSocket>

namespace mimamori::http {

/// What a connection asks of its server.
class RequestHandler
{
public:
    virtual ~RequestHandler() = default;
    [[nodiscard]] virtual std::optional<Actor> identify(const QByteArray &token) const = 0;
    /// Header lines for every response to this request, refusals included.
    [[nodiscard]] virtual QByteArray commonHeaders(const RequestHead &head) const = 0;
    /// For a request whose body has another limit than the others.
    [[nodiscard]] virtual std::optional<qsizetype> raisedBodyLimit(const RequestHead &) const { return {}; }
    /// Its body is kept even if it comes with no valid token.
    [[nodiscard]] virtual bool isOpenToAll(const RequestHead &) const { return false; }
    [[nodiscard]] virtual QByteArray tokenOf(const RequestHead &head) const { return head.bearerToken; }
    [[nodiscard]] virtual Response responseTo(const RequestHead &, const Error &error) const
    {
        return Response::of(error);
    }
    virtual void handle(const RequestHead &head, Request request, const Responder &responder) = 0;
};

/// One client's socket. It passes on one whole request at a time, and writes the responses.
class Connection : public QObject
{
    Q_OBJECT

public:
    Connection(qintptr descriptor, const HttpLimits &limits, RequestHandler &handler, QObject *parent);
    ~Connection() override;

    [[nodiscard]] quint64 requestNumber() const { return m_requestNumber; }
    [[nodiscard]] bool isAnswering() const
    {
        return m_phase == Phase::Answering || m_phase == Phase::Streaming;
    }
    /// It has shown a valid token.
    [[nodiscard]] bool isTrusted() const { return m_isTrusted; }
    /// Closing it would cut off an answer to a client that has shown a valid token.
    [[nodiscard]] bool isWorking() const
    {
        return m_isTrusted && (isAnswering() || m_socket.bytesToWrite() > 0);
    }
    /// Smaller for the connection that has gone longer without a request.
    [[nodiscard]] quint64 recency() const { return m_recency; }
    /// The size of a large body that is arriving, or of a large response that is leaving; else zero.
    [[nodiscard]] qint64 bulkBytes() const;
    /// Smaller for the connection whose bulk has gone longer without moving.
    [[nodiscard]] quint64 bulkRecency() const { return m_bulkRecency; }
    /// Frees the bulk at once, and gives up on the client. It calls nobody back.
    void shedBulk();

    /// Counts time against the timeouts.
    void age(Duration elapsed);
    /// Ends what it holds open, if its token is one of these.
    void revoke(const std::function<bool(const Actor &)> &isRevoked);
    void refuse(const Error &error);
    void drop();

    // For Responder.
    void send(const Response &response);
    void fail(const Error &error) { send(m_handler.responseTo(m_framer.head(), error)); }
    void keepOpen(std::function<void()> broken) { m_broken = std::move(broken); }
    void beginStream(const Response &response);
    void stream(const QByteArray &piece);
    void endStream();
    void cutStream();
    [[nodiscard]] bool isCongested() const;
    void whenDrained(std::function<void()> drained) { m_drained = std::move(drained); }
    [[nodiscard]] bool hasClientClosed() const;
    [[nodiscard]] QString clientAddress() const { return m_socket.peerAddress().toString(); }

Q_SIGNALS:
    /// Once; the connection then deletes itself.
    void closed();
    void bulkGrew();

private:
    enum class Phase { Receiving, Answering, Streaming, Closing, Closed };

    void receive();
    void receiveLater();
    void admit();
    void dispatch();
    [[nodiscard]] QByteArray headOf(const Response &response) const;
    void write(const QByteArray &bytes);
    void finishRequest();
    void close();
    void reportBroken();
    void noteProgress();
    void noteBulk();

    const HttpLimits &m_limits;
    RequestHandler &m_handler;
    QTcpSocket m_socket;
    RequestFramer m_framer;
    Phase m_phase = Phase::Receiving;
    quint64 m_requestNumber = 0;
    quint64 m_recency;
    quint64 m_bulkRecency = 0;
    qint64 m_mostUnsent = 0; ///< A response's memory is freed only once the last of it has left.
    qint64 m_writtenThisTurn = 0;
    std::optional<Actor> m_actor;
    bool m_isTrusted = false;
    bool m_isReceiving = false;
    bool m_awaitsTurn = false;
    bool m_closesAfterResponse = false;
    Duration m_timeInPhase{};
    Duration m_timeStalled{};
    std::function<void()> m_broken;
    std::function<void()> m_drained;
};

} // namespace mimamori::http
