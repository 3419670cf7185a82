#include "benchmark/fleet.h"
#include "platform/sockets.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <QNetworkProxy>

using namespace mimamori;
using namespace mimamori::test;

/// What must stay right under the benchmark's loads. How fast it is, the benchmark tells.
class LoadTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anExitRequestReachesOneOfAThousandHeldUis()
    {
        REQUIRE(reserveDescriptors(2048) == 2048, "Too few files may be open.");
        Fleet fleet(1000, Fleet::Targets::All);
        fleet.hold(1000, 600s);
        QList<int> asked;
        for (int index = 0; index < 1000; ++index)
            fleet.holding[index].onExitRequest = [&asked, index] { asked << index; };

        QCOMPARE(fleet.home.requestExit(fleet.holding[617].processId()).status, 200);
        EVENTUALLY(!asked.isEmpty());
        EVENTUALLY_EQUAL(fleet.home.status().attention, 0);
        QCOMPARE(asked, QList{617});
    }

    void aLongStatusIsNeverOlderThanItsRequest()
    {
        const Fleet fleet(2000);
        const Installation &home = fleet.home;
        std::deque<RawConnection> readers;
        RawConnection ui(home.brainUrl());
        for (int index = 0; index < 8; ++index) {
            ui.sendPost("/runtime/heartbeat", home.token(Role::Conversation),
                        serialize(heartbeatOf(u"late-%1"_s.arg(index))));
            QCOMPARE(ui.takeReply().status, 200);
            readers.emplace_back(home.brainUrl()).sendGet("/runtime/status", home.token(Role::View));
        }
        for (int index = 0; index < 8; ++index)
            QCOMPARE_GT(readers[index].takeReply()["unregistered"].toArray().size(), 2000 + index);
        VERIFY_CONTAINS(QString::fromUtf8(get(home.brainUrl(u"/metrics"_s), home.token(Role::View)).body),
                        "mimamori_unregistered_processes{state=\"running\"} 2008\n"_L1);
    }

    void aClientThatHasClosedItsSideStillGetsALongStatus_data()
    {
        QTest::addColumn<QByteArray>("version");
        QTest::newRow("kept alive") << "HTTP/1.1"_ba;
        QTest::newRow("to be closed") << "HTTP/1.0"_ba;
    }
    void aClientThatHasClosedItsSideStillGetsALongStatus()
    {
        QFETCH(const QByteArray, version);
        const Fleet fleet(2000);
        QTcpSocket client;
        client.setProxy(QNetworkProxy::NoProxy);
        client.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(fleet.home.brainUrl().port()));
        QVERIFY(client.waitForConnected());
        client.write("GET /runtime/status " + version + "\r\nAuthorization: Bearer "
                     + fleet.home.token(Role::View) + "\r\n\r\n");
        client.flush();
        shutDownSending(client.socketDescriptor());
        EVENTUALLY(client.state() == QAbstractSocket::UnconnectedState);
        QCOMPARE(client.readAll().count("\"process_instance_id\""), 2000);
    }

    void aRequestThatFollowsALongStatusInPiecesIsWhole()
    {
        const Fleet fleet(2000);
        RawConnection client(fleet.home.brainUrl());
        client.send("GET /runtime/status HTTP/1.1\r\nAuthorization: Bearer " + fleet.home.token(Role::View)
                    + "\r\n\r\nGET /heal");
        QCOMPARE(client.takeReply().status, 200);
        client.send("th/live HTTP/1.1\r\n\r\n");
        QCOMPARE(client.takeReply()["live"], true);
    }

    void theBenchmarkWouldSeeAnExpiry()
    {
        const Fleet fleet(1);
        QVERIFY(!fleet.hasSeenAnExpiry());
        Heartbeat brief = heartbeatOf(u"brief"_s);
        brief.interval = brief.expiry = 100ms;
        fleet.home.send(brief);
        EVENTUALLY(fleet.hasSeenAnExpiry());
    }
};

QTEST_GUILESS_MAIN(LoadTest)
#include "tst_load.moc"
