#include "support/fakeollama.h"

#include <QTcpSocket>
#include <QTest>

namespace mimamori::test {

FakeOllama::FakeOllama()
{
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen: %s", qPrintable(m_server.errorString()));
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket *socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
    });
}

QUrl FakeOllama::url() const
{
    return {u"http://127.0.0.1:%1"_s.arg(m_server.serverPort())};
}

QJsonObject FakeOllama::model(const QString &name, qint64 size, const QJsonValue &sizeVram,
                              const QJsonValue &expiresAt)
{
    return {{u"name"_s, name}, {u"size"_s, size}, {u"size_vram"_s, sizeVram}, {u"expires_at"_s, expiresAt}};
}

void FakeOllama::serve(QTcpSocket *socket)
{
    const QByteArray request = socket->peek(socket->bytesAvailable());
    const qsizetype endOfHead = request.indexOf("\r\n\r\n");
    if (endOfHead < 0)
        return;
    const auto body = parseJsonObject(request.sliced(endOfHead));
    if (request.startsWith("POST") && !body)
        return;
    socket->skip(request.size());

    QVERIFY2(!request.contains("Authorization"), "A token was sent to Ollama");
    QJsonObject answer;
    if (request.startsWith("GET /api/ps ")) {
        answer = {{u"models"_s, loaded}};
    } else if (request.startsWith("GET /api/tags ")) {
        answer = {{u"models"_s, QJsonArray()}};
    } else {
        QVERIFY2(request.startsWith("POST /api/generate "), request.constData());
        const QString name = (*body)["model"_L1].toString();
        QCOMPARE(*body, QJsonObject({{u"model"_s, name}, {u"keep_alive"_s, 0}}));
        unloadRequests << name;
        answer = {{u"model"_s, name}, {u"done"_s, true}, {u"done_reason"_s, u"unload"_s}};
    }
    const QByteArray json = toCompactJson(answer);
    socket->write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(json.size()) + "\r\n\r\n"
                  + json);
}

} // namespace mimamori::test
