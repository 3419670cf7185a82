#pragma once

#include "protocol/cause.h"
#include "protocol/time.h"
#include "providers/responseframer.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUrl>

class QTcpSocket;

namespace mimamori {

/// One request on a connection of its own, whose answer is handed on as it arrives. Destroying it hangs up,
/// and is safe from within its signals.
///
/// QNetworkAccessManager would not do: it repeats a POST whose connection closes unanswered, and needs a
/// thread for every six connections to a host. No redirect is followed, and only TLS to another host goes
/// through the system's proxy.
class HttpCall : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        QUrl url;
        QByteArray headers;             ///< Whole lines.
        std::optional<QByteArray> body; ///< JSON, which makes the request a POST.
        bool deletes = false;
    };
    enum class Ending { Whole, NotConnected, TimedOut, Cut, NotHttp };

    explicit HttpCall(QObject *parent = nullptr);
    ~HttpCall() override;

    void start(const Request &request, Duration timeout);
    /// Counts from now, in place of the earlier one.
    void setTimeout(Duration timeout);
    /// Leaves the rest of the answer with the server until resume(). The timeout then begins anew.
    void pause();
    void resume();

    /// Zero until the head has arrived.
    [[nodiscard]] int status() const { return m_framer.status(); }
    [[nodiscard]] const QByteArray &contentType() const { return m_framer.contentType(); }
    [[nodiscard]] const QByteArray &retryAfter() const { return m_framer.retryAfter(); }
    [[nodiscard]] const QByteArray &mcpSession() const { return m_framer.mcpSession(); }
    /// After NotConnected.
    [[nodiscard]] Cause reason() const { return m_reason; }

Q_SIGNALS:
    void received(const QByteArray &bytes);
    /// Once, and last.
    void ended(mimamori::HttpCall::Ending ending);

private:
    void send(const Request &request);
    void readOrGather();
    void read();
    void loseConnection();
    void end(Ending ending);
    void hangUp();

    QTcpSocket *m_socket = nullptr;
    ResponseFramer m_framer;
    QTimer m_deadline;
    QTimer m_gathering;
    QElapsedTimer m_sinceRead;
    bool m_wasSent = false;
    bool m_isPaused = false;
    Cause m_reason;
};

} // namespace mimamori
