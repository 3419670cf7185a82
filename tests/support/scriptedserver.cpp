#include "support/scriptedserver.h"

namespace mimamori::test {
namespace {

QByteArray headerIn(const QByteArray &head, const QByteArray &name)
{
    for (const QByteArrayList lines = head.split('\n'); const QByteArray &line : lines) {
        if (line.toLower().startsWith(name.toLower() + ':'))
            return line.sliced(name.size() + 1).trimmed();
    }
    return {};
}

} // namespace

ScriptedCall::ScriptedCall(QTcpSocket *socket, QByteArray requestHead, QByteArray requestBody)
    : head(std::move(requestHead))
    , route(head.left(head.indexOf(" HTTP/")))
    , body(std::move(requestBody))
    , m_socket(socket)
{
    if (const auto object = parseJsonObject(body))
        json = *object;
}

QByteArray ScriptedCall::header(const QByteArray &name) const
{
    return headerIn(head, name);
}

bool ScriptedCall::isOpen() const
{
    return m_socket && m_socket->state() == QAbstractSocket::ConnectedState;
}

void ScriptedCall::reply(int status, const QByteArray &content, const QByteArray &headers)
{
    write("HTTP/1.1 " + QByteArray::number(status) + " Scripted\r\nContent-Length: "
          + QByteArray::number(content.size()) + "\r\n" + headers + "\r\n" + content);
}

void ScriptedCall::reply(int status, const QJsonObject &content)
{
    reply(status, toCompactJson(content), "Content-Type: application/json\r\n"_ba);
}

void ScriptedCall::sendRaw(const QByteArray &bytes)
{
    if (!std::exchange(m_isStreaming, true))
        write("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nContent-Type: "_ba
              + (route.contains(" /v1/") ? "text/event-stream" : "application/x-ndjson") + "\r\n\r\n");
    if (!bytes.isEmpty())
        write(QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n");
}

void ScriptedCall::endStream()
{
    sendRaw({});
    write("0\r\n\r\n"_ba);
}

void ScriptedCall::write(const QByteArray &bytes)
{
    if (isOpen()) {
        m_socket->write(bytes);
        m_socket->flush();
    }
}

void ScriptedCall::cut()
{
    if (isOpen())
        m_socket->disconnectFromHost();
}

ScriptedServer::ScriptedServer(Handler handler)
    : m_handler(std::move(handler))
{
    m_server.setListenBacklogSize(1024);
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen: %s", qPrintable(m_server.errorString()));
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket *socket = m_server.nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QTcpSocket::readyRead, socket,
                             [this, socket, received = QByteArray()]() mutable { read(socket, received); });
        }
    });
}

QUrl ScriptedServer::url() const
{
    return {u"http://127.0.0.1:%1"_s.arg(m_server.serverPort())};
}

void ScriptedServer::read(QTcpSocket *socket, QByteArray &received)
{
    const qsizetype blankLine = received.append(socket->readAll()).indexOf("\r\n\r\n");
    if (blankLine < 0)
        return;
    const QByteArray head = received.first(blankLine + 4);
    const qsizetype length = headerIn(head, "Content-Length"_ba).toLongLong();
    if (received.size() < head.size() + length)
        return;
    ScriptedCall call(socket, head, received.sliced(head.size(), length));
    received.remove(0, head.size() + length);
    m_handler(call);
}

} // namespace mimamori::test
