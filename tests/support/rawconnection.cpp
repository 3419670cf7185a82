#include "support/rawconnection.h"

#include "support/testing.h"

#include <QNetworkProxy>
#include <QRegularExpression>

namespace mimamori::test {
namespace {

QByteArray authorization(const QByteArray &token)
{
    return token.isEmpty() ? QByteArray() : "Authorization: Bearer " + token + "\r\n";
}

} // namespace

RawConnection::RawConnection(const QUrl &server)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(server.host(), static_cast<quint16>(server.port()));
    m_socket.waitForConnected();
}

void RawConnection::send(const QByteArray &bytes)
{
    m_socket.write(bytes);
    m_socket.flush();
}

void RawConnection::sendGet(const QByteArray &path, const QByteArray &token, const QByteArray &headers)
{
    send("GET " + path + " HTTP/1.1\r\nHost: test\r\n" + authorization(token) + headers + "\r\n");
}

void RawConnection::sendPost(const QByteArray &path, const QByteArray &token, const QByteArray &body)
{
    send("POST " + path + " HTTP/1.1\r\nHost: test\r\n" + authorization(token)
         + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
}

RawConnection::Reply RawConnection::takeReply(bool hasBody)
{
    if (!waitUntil([this] { return pending().contains("\r\n\r\n") || !isOpen(); })
        || !pending().contains("\r\n\r\n"))
        return {};
    const qsizetype headSize = m_received.indexOf("\r\n\r\n") + 4;
    Reply reply;
    reply.head = QString::fromLatin1(m_received.first(headSize));
    static const QRegularExpression contentLength(u"Content-Length: (\\d+)"_s);
    const qsizetype size = headSize + (hasBody ? contentLength.match(reply.head).captured(1).toInt() : 0);
    if (!waitUntil([&] { return pending().size() >= size; }))
        return {};

    reply.status = reply.head.section(u' ', 1, 1).toInt();
    reply.body = m_received.first(size).sliced(headSize);
    if (const auto json = parseJsonObject(reply.body))
        reply.json = *json;
    m_received.remove(0, size);
    return reply;
}

QByteArray RawConnection::pending()
{
    if (m_socket.bytesAvailable() > 0)
        m_received += m_socket.readAll();
    return m_received;
}

} // namespace mimamori::test
