#include "cannedserver.h"

#include "platform/clock.h"

#include <QTcpSocket>

namespace mimamori::test {

CannedServer::CannedServer(int status, const QByteArray &body, const QByteArray &headers)
{
    answerWith(status, body, headers);
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen: %s", qPrintable(m_server.errorString()));
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket *socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
    });
}

QString CannedServer::url() const
{
    return u"http://127.0.0.1:%1"_s.arg(m_server.serverPort());
}

void CannedServer::answerWith(int status, const QByteArray &body, const QByteArray &headers)
{
    m_answer = "HTTP/1.1 " + QByteArray::number(status) + " Canned\r\nContent-Length: "
               + QByteArray::number(body.size()) + "\r\n" + headers + "\r\n" + body;
}

void CannedServer::serve(QTcpSocket *socket)
{
    const QByteArray request = socket->peek(socket->bytesAvailable());
    const qsizetype endOfHead = request.indexOf("\r\n\r\n");
    if (endOfHead < 0)
        return;
    const auto body = parseJsonObject(request.sliced(endOfHead));
    if (request.startsWith("POST") && !body)
        return;
    socket->skip(request.size());
    requests.append({systemNow().monotonic, body ? *body : QJsonObject()});
    const QByteArray hiccup = "HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n";
    socket->write(std::exchange(hiccupOnce, false) ? hiccup : m_answer);
}

} // namespace mimamori::test
