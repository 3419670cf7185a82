#include "platform/eventloop.h"
#include "support/testing.h"

#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <thread>

using namespace mimamori;
using namespace mimamori::test;

/// Each wait here blocks in the loop, as a server's does, so an event that fails to wake it fails the test.
class EventLoopTest : public QObject
{
    Q_OBJECT

    static constexpr int limit = static_cast<int>(patience.count());

private Q_SLOTS:
    void timersFireInOrderAndNotOnceStopped()
    {
        QString order;
        QTimer repeating;
        QTimer stopped;
        QTimer last;
        connect(&repeating, &QTimer::timeout, this, [&] {
            order += u'r';
            stopped.stop();
            if (order.size() == 3) {
                repeating.stop();
                last.start(5ms);
            }
        });
        connect(&stopped, &QTimer::timeout, this, [&] { order += u's'; });
        repeating.start(0ms);
        stopped.start(1h);
        QVERIFY(stopped.remainingTimeAsDuration() > 50min);
        QVERIFY(QSignalSpy(&last, &QTimer::timeout).wait(limit));
        QCOMPARE(order, "rrr"_L1);
    }

    void everyCallFromAnotherThreadWakesIt()
    {
        QEventLoop loop;
        std::atomic<int> calls = 0;
        const std::jthread caller([&] {
            for (int count = 0; count < 2000; ++count)
                QMetaObject::invokeMethod(&loop, [&] { ++calls; }, Qt::BlockingQueuedConnection);
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        loop.exec();
        QCOMPARE(calls.load(), 2000);
    }

    void socketsCarryMoreThanTheirBuffersAndReuseTheirNumbers()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray payload(16 * 1024 * 1024, 'x');
        connect(&server, &QTcpServer::newConnection, this, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            socket->write(payload);
            socket->disconnectFromHost();
        });
        for (int round = 0; round < 3; ++round) {
            QTcpSocket client;
            client.connectToHost(server.serverAddress(), server.serverPort());
            QVERIFY(QSignalSpy(&client, &QTcpSocket::disconnected).wait(limit));
            QCOMPARE(client.bytesAvailable(), payload.size());
        }
        QVERIFY(server.findChildren<QTcpSocket *>().size() < 3);
    }
};

int main(int argc, char *argv[])
{
    useScalableEventLoop();
    const QCoreApplication application(argc, argv);
    EventLoopTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_eventloop.moc"
