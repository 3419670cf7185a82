#pragma once

#include "support/http.h"

#include <QTcpSocket>

namespace mimamori::test {

/// A client that sends exactly the bytes it is given, for what no well-behaved client would do, and for
/// streams.
class RawConnection
{
public:
    struct Reply : Answer
    {
        QString head;
    };

    explicit RawConnection(const QUrl &server);

    void send(const QByteArray &bytes);
    void sendGet(const QByteArray &path, const QByteArray &token = {}, const QByteArray &headers = {});
    void sendPost(const QByteArray &path, const QByteArray &token, const QByteArray &body);

    /// Waits for the next response; its status is 0 if the connection ends first.
    Reply takeReply(bool hasBody = true);
    /// What has arrived and has not been taken.
    [[nodiscard]] QByteArray pending();
    [[nodiscard]] qsizetype changeEvents() { return pending().count("event: changed\n"); }
    [[nodiscard]] bool isOpen() const { return m_socket.state() == QAbstractSocket::ConnectedState; }
    void hangUp() { m_socket.abort(); }

private:
    QTcpSocket m_socket;
    QByteArray m_received;
};

} // namespace mimamori::test
