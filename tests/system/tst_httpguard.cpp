#include "support/installation.h"
#include "support/rawconnection.h"
#include "support/sanitizers.h"
#include "support/testing.h"

#include <deque>

using namespace mimamori;
using namespace mimamori::test;

/// Every test runs against both servers.
class HttpGuardTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;
    QUrl url;
    QByteArray action; ///< The head of a request for an operator action, without its empty line.
    const QByteArray body = R"({"dry_run": "not a flag"})";

    bool start()
    {
        QFETCH_GLOBAL(bool, isBrain);
        url = isBrain ? home->brainUrl() : home->webUrl();
        action = "POST "_ba + (isBrain ? "" : "/api") + "/runtime/targets HTTP/1.1\r\nAuthorization: Bearer "
                 + home->token(Role::Admin) + "\r\n";
        return isBrain ? home->startBrain() : home->startWeb();
    }

    qint64 peakMemoryKiB() const
    {
        const QByteArray status =
            readFile(u"/proc/%1/status"_s.arg((home->brain ? home->brain : home->web)->pid()));
        return status.sliced(status.indexOf("VmHWM:")).simplified().split(' ').at(1).toLongLong();
    }

    static bool answers(RawConnection &client, const QByteArray &token = {})
    {
        client.sendGet("/health/live", token);
        return client.takeReply().status == 200;
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isBrain");
        QTest::newRow("brain") << true;
        QTest::newRow("web") << false;
    }

    void init() { home.emplace(); }

    void whatIsTooLargeIsRefusedAndNotBuffered()
    {
        QVERIFY(start());
        const QByteArray flood(32 * 1024 * 1024, 'x');
        const qint64 before = peakMemoryKiB();
        const QList<std::pair<QByteArray, QString>> cases{
            {action + "Content-Length: 65537\r\n\r\n", u"413 body_too_large"_s},
            {action + "Transfer-Encoding: chunked\r\n\r\n2000000\r\n", u"413 body_too_large"_s},
            {action + "X-Endless: ", u"431 head_too_large"_s},
        };
        for (const auto &[head, refusal] : cases) {
            RawConnection client(url);
            QVERIFY2(answers(client), "the guard follows a connection past its first request");
            client.send(head + flood);
            QCOMPARE(client.takeReply().summary(), refusal);
        }
        QVERIFY(isSanitized || peakMemoryKiB() - before < 8 * 1024);

        RawConnection client(url);
        client.send(action + "Content-Length: 65536\r\n\r\n" + body.leftJustified(65536));
        QCOMPARE(client.takeReply().summary(), "400 invalid_field"_L1);
    }

    void expectContinueIsAnsweredEachTime()
    {
        QVERIFY(start());
        RawConnection client(url);
        for (int round = 0; round < 3; ++round) {
            client.send(action + "Expect: 100-continue\r\nContent-Length: " + QByteArray::number(body.size())
                        + "\r\n\r\n");
            QCOMPARE(client.takeReply().status, 100);
            client.send(body);
            QCOMPARE(client.takeReply().summary(), "400 invalid_field"_L1);
        }
    }

    void pipelinedRequestsAreAnsweredInOrder()
    {
        QVERIFY(start());
        // The denial is answered only after a disk write, and the others must wait for it.
        const QByteArray denied =
            QByteArray(action).replace(home->token(Role::Admin), home->token(Role::View)) + "\r\n";
        RawConnection client(url);
        client.send(
            denied + "HEAD /health/live HTTP/1.1\r\n\r\n" + action
            + "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n1\r\n}\r\n0\r\n\r\n"
            + "GET /health/live?x=1 HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n"
            + "GET /nowhere HTTP/1.1\r\n\r\nDELETE /health/live HTTP/1.1\r\nConnection: close\r\n\r\n");
        QCOMPARE(client.takeReply().summary(), "403 forbidden"_L1);
        VERIFY_CONTAINS(client.takeReply(false).head, "application/json; charset=utf-8"_L1);
        QCOMPARE(client.takeReply()["error"]["field"_L1], "dry_run"_L1);
        QCOMPARE(client.takeReply().status, 200);
        QCOMPARE(client.takeReply().summary(), "404 not_found"_L1);
        QCOMPARE(client.takeReply().summary(), "405 method_not_allowed"_L1);
        EVENTUALLY(!client.isOpen());
        QCOMPARE(client.pending(), QByteArray());
    }

    void theConnectionEndsAfterHttp10AndAfterNonsense()
    {
        QVERIFY(start());
        for (const auto &[request, status] :
             {std::pair("GET /health/live HTTP/1.0\r\n\r\n", 200), std::pair("hello\r\n\r\n", 400)}) {
            RawConnection client(url);
            client.send(request);
            QCOMPARE(client.takeReply().status, status);
            EVENTUALLY(!client.isOpen());
        }
    }

    void onlyTheAuthorizationHeaderAuthenticates()
    {
        QVERIFY(start());
        const QByteArray token = home->token(Role::View);
        RawConnection client(url);
        client.sendGet("/auth/role?token=" + token + "&access_token=" + token, {},
                       "Cookie: token=" + token + "\r\n");
        QCOMPARE(client.takeReply().summary(), "401 unauthorized"_L1);
        client.sendGet("/auth/role", {}, "authorization: bearer  " + token + " \r\n");
        QCOMPARE(client.takeReply()["role"], "view"_L1);
    }

    void slowAndIdleConnectionsAreDropped()
    {
        home->set("http.request_timeout_s", "0.5");
        home->set("http.idle_timeout_s", "0.5");
        QVERIFY(start());
        RawConnection idle(url);
        QVERIFY(answers(idle));
        RawConnection silent(url);
        RawConnection dripping(url);
        dripping.send("GET /health/live HTTP/1.1\r\nX: ");
        EVENTUALLY((dripping.send("x"), !dripping.pending().isEmpty()));
        QCOMPARE(dripping.takeReply().summary(), "408 request_timeout"_L1);
        EVENTUALLY(!silent.isOpen() && !idle.isOpen() && !dripping.isOpen());
    }

    void aCrowdOfStrangersLocksNobodyOut()
    {
        home->set("http.max_connections", "16");
        QVERIFY(start());
        RawConnection working(url);
        QVERIFY(answers(working, home->token(Role::View)));
        std::deque<RawConnection> strangers;
        for (int count = 0; count < 100; ++count)
            strangers.emplace_back(url).send("GET /");
        EVENTUALLY(std::ranges::count_if(strangers, &RawConnection::isOpen) < 16);

        RawConnection newcomer(url);
        QVERIFY(answers(newcomer));
        QVERIFY(answers(working));
    }
};

QTEST_GUILESS_MAIN(HttpGuardTest)
#include "tst_httpguard.moc"
