#pragma once

#include "protocol/json.h"

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

namespace mimamori::test {

/// A request that has arrived whole, and the means to answer it, at once or later. Once the client has hung
/// up, answering does nothing.
class ScriptedCall
{
public:
    ScriptedCall(QTcpSocket *socket, QByteArray requestHead, QByteArray requestBody);

    /// Empty if there is none.
    [[nodiscard]] QByteArray header(const QByteArray &name) const;
    [[nodiscard]] bool isOpen() const;
    /// What the client has yet to take.
    [[nodiscard]] qint64 unsentBytes() const { return m_socket ? m_socket->bytesToWrite() : 0; }

    /// The headers are whole lines.
    void reply(int status, const QByteArray &content, const QByteArray &headers = {});
    void reply(int status, const QJsonObject &content);
    /// The next chunk of a 200, after its head if it is the first.
    void sendRaw(const QByteArray &bytes);
    /// Ends the chunks in good order, as far as HTTP goes.
    void endStream();
    /// Beneath HTTP.
    void write(const QByteArray &bytes);
    /// Closes the connection after what has been sent.
    void cut();

    QByteArray head;
    QByteArray route; ///< "GET /api/tags"
    QByteArray body;
    QJsonObject json;

private:
    QPointer<QTcpSocket> m_socket;
    bool m_isStreaming = false;
};

/// An HTTP server on loopback that leaves every answer to the test.
class ScriptedServer
{
public:
    using Handler = std::function<void(ScriptedCall &)>;

    explicit ScriptedServer(Handler handler);
    Q_DISABLE_COPY_MOVE(ScriptedServer)

    [[nodiscard]] QUrl url() const;

private:
    void read(QTcpSocket *socket, QByteArray &received);

    Handler m_handler;
    QTcpServer m_server;
};

} // namespace mimamori::test
