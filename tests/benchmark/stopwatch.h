#pragma once

#include "measuring.h"

#include <QTcpSocket>
#include <QUrl>

namespace mimamori::test {

inline constexpr int waitLimitMs = 30'000;

/// Blocks, so that no event loop stands between a byte and its time.
class Stopwatch
{
public:
    explicit Stopwatch(const QUrl &server)
    {
        m_socket.connectToHost(server.host(), static_cast<quint16>(server.port()));
        require(m_socket.waitForConnected(), "no connection");
    }

    void post(const QByteArray &path, const QByteArray &token, const QByteArray &body)
    {
        m_received.clear();
        m_timer.start();
        m_socket.write("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token
                       + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    }

    /// Milliseconds from the request until this has arrived.
    double until(const QByteArray &mark)
    {
        for (qsizetype searched = 0; m_received.indexOf(mark, searched) < 0;) {
            searched = std::max<qsizetype>(0, m_received.size() - mark.size());
            require(m_socket.waitForReadyRead(waitLimitMs), "an answer did not arrive");
            m_received += m_socket.readAll();
        }
        return millisecondsOn(m_timer);
    }

    [[nodiscard]] const QByteArray &received() const { return m_received; }

private:
    QTcpSocket m_socket;
    QElapsedTimer m_timer;
    QByteArray m_received;
};

} // namespace mimamori::test
