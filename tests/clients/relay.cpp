#include "relay.h"

#include "protocol/literals.h"

#include <QTcpSocket>

namespace mimamori::test {
namespace {

void forward(QTcpSocket *from, QTcpSocket *to)
{
    QObject::connect(from, &QTcpSocket::readyRead, to, [from, to] { to->write(from->readAll()); });
    QObject::connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
}

} // namespace

Relay::Relay(const QUrl &server)
{
    m_listener.listen(QHostAddress::LocalHost);
    m_port = m_listener.serverPort();
    QObject::connect(&m_listener, &QTcpServer::newConnection, &m_listener, [this, server] {
        QTcpSocket *near = m_listener.nextPendingConnection();
        auto *far = new QTcpSocket(&m_listener);
        far->connectToHost(QHostAddress::LocalHost, static_cast<quint16>(server.port()));
        forward(near, far);
        forward(far, near);
    });
}

QUrl Relay::url() const
{
    return {u"http://127.0.0.1:%1"_s.arg(m_port)};
}

void Relay::cut()
{
    for (const auto sockets = m_listener.findChildren<QTcpSocket *>(); QTcpSocket * socket : sockets)
        socket->abort();
}

void Relay::sever()
{
    m_listener.close();
    cut();
}

bool Relay::mend()
{
    return m_listener.listen(QHostAddress::LocalHost, m_port);
}

} // namespace mimamori::test
