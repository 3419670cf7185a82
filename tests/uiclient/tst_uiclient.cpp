#include "cannedserver.h"
#include "uitesting.h"

#include <mimamori/uiclient.h>

#include <QSignalSpy>
#include <QThread>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// What only a program that embeds the library can see. tst_twins.cpp has the rest.
class UiClientTest : public QObject
{
    Q_OBJECT

    QString failureOfStart(UiClient &client) const
    {
        return client.start(options).value_or(UiClient::StartError()).message;
    }

    std::unique_ptr<Installation> home;
    UiClient::Options options;

private Q_SLOTS:
    void init()
    {
        home = std::make_unique<Installation>();
        QVERIFY(home->startBrain());
        options = {.kind = uniqueKind(u"embedded"_s),
                   .interval = 200ms,
                   .expiry = 60s,
                   .brainUrl = home->brainUrl().toString(),
                   .token = QString::fromLatin1(home->token(Role::Conversation))};
    }

    void cleanup() { home.reset(); }

    void tellsItsStateAndWhy()
    {
        UiClient client;
        QSignalSpy changes(&client, &UiClient::stateChanged);
        QCOMPARE(client.state(), UiClient::State::Stopped);
        QCOMPARE(failureOfStart(client), QString());
        QCOMPARE(client.state(), UiClient::State::Connecting);

        QVERIFY(keepsBeating(*home, options.kind));
        QCOMPARE(client.state(), UiClient::State::Connected);
        QCOMPARE(client.reason(), QString());
        QCOMPARE(changes.size(), 1);

        home->brain->kill();
        EVENTUALLY_EQUAL(client.state(), UiClient::State::Disconnected);
        QCOMPARE(client.reasonCode(), u"unreachable"_s);
        VERIFY_CONTAINS(client.reason(), options.brainUrl);

        client.stop();
        QCOMPARE(client.state(), UiClient::State::Stopped);
        QCOMPARE(client.reasonCode(), QString());
    }

    void oneLostHeartbeatIsNoNews()
    {
        const QByteArray good = serialize(HeartbeatReply{.interval = 200ms});
        CannedServer server(200, good);
        options.brainUrl = server.url();
        UiClient client;
        QCOMPARE(failureOfStart(client), QString());
        EVENTUALLY_EQUAL(client.state(), UiClient::State::Connected);

        QSignalSpy changes(&client, &UiClient::stateChanged);
        const qsizetype before = server.requests.size();
        server.hiccupOnce = true;
        EVENTUALLY(server.requests.size() >= before + 3);
        QCOMPARE(changes.size(), 0);
    }

    void tellsTheBrainWhoItIs()
    {
        options.target = u"left"_s;
        options.commit = u"a1b2c3d"_s;
        options.version = u"1.4"_s;
        UiClient client;
        QCOMPARE(failureOfStart(client), QString());
        QVERIFY(registerOnceSeen(*home, options.kind));

        const ProcessStatus process = processOf(*home, options.kind);
        QCOMPARE(process.id, client.processId());
        QCOMPARE(process.key, (TargetKey{client.hostId(), options.kind, u"left"_s}));
        QCOMPARE(process.labels.commit, options.commit);
        QCOMPARE(process.labels.version, options.version);

        client.stop(7);
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 7"_s);
    }

    void startsAgainOnlyAfterAStop()
    {
        UiClient client;
        QCOMPARE(failureOfStart(client), QString());
        const QUuid firstId = client.processId();
        VERIFY_CONTAINS(failureOfStart(client), "started already"_L1);
        QCOMPARE(client.processId(), firstId);

        client.stop();
        QCOMPARE(failureOfStart(client), QString());
        QVERIFY(client.processId() != firstId);
    }

    void aProgramThatItStartsDoesNotKeepItsLock()
    {
        UiClient client;
        QCOMPARE(failureOfStart(client), QString());
        const auto child = home->spawn(findTool(u"cat"_s));
        child->write("runs\n");
        EVENTUALLY(!child->output().isEmpty());

        client.stop();
        QCOMPARE(failureOfStart(client), QString());
    }

    void aFrozenUiStopsBeating()
    {
        options.expiry = 500ms;
        UiClient client;
        QCOMPARE(failureOfStart(client), QString());
        QVERIFY(registerOnceSeen(*home, options.kind));
        QVERIFY(keepsBeating(*home, options.kind));

        // Another thread watches while this one runs no event.
        bool hasExpired = false;
        const std::unique_ptr<QThread> watcher(QThread::create([&] {
            hasExpired = waitUntil([&] { return home->targetState(options.kind) == "not_responding"_L1; });
        }));
        watcher->start();
        watcher->wait();
        QVERIFY(hasExpired);
        EVENTUALLY_EQUAL(home->targetState(options.kind), u"running"_s);
    }

    void aPausedUiStopsBeating()
    {
        options.expiry = 500ms;
        UiClient client;
        QCOMPARE(failureOfStart(client), QString());
        QVERIFY(registerOnceSeen(*home, options.kind));

        client.setPaused(true);
        EVENTUALLY_EQUAL(home->targetState(options.kind), u"not_responding"_s);
        client.setPaused(false);
        QVERIFY(keepsBeating(*home, options.kind));
    }

    void anIgnoredExitRequestIsSignalledOnce()
    {
        UiClient client;
        QSignalSpy requests(&client, &UiClient::exitRequested);
        QCOMPARE(failureOfStart(client), QString());
        QVERIFY(registerOnceSeen(*home, options.kind));

        QCOMPARE(home->requestExit(client.processId()).status, 200);
        QVERIFY(keepsBeating(*home, options.kind));
        QCOMPARE(requests.size(), 1);
    }

    void mayDeclineExitRequests()
    {
        options.acceptsExitRequests = false;
        UiClient client;
        QCOMPARE(failureOfStart(client), QString());
        QVERIFY(registerOnceSeen(*home, options.kind));
        QCOMPARE(home->requestExit(client.processId()).summary(), u"409 exit_unsupported"_s);
    }

    void aSlotMayDeleteIt()
    {
        auto client = std::make_unique<UiClient>();
        connect(client.get(), &UiClient::exitRequested, this, [&] { client.reset(); });
        QCOMPARE(failureOfStart(*client), QString());
        QVERIFY(registerOnceSeen(*home, options.kind));

        QCOMPARE(home->requestExit(client->processId()).status, 200);
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye"_s);
    }

    void theBrainWaitsForItsAcknowledgement()
    {
        options.shutdownWait = 60s;
        UiClient client;
        QSignalSpy stops(&client, &UiClient::brainStopping);
        QCOMPARE(failureOfStart(client), QString());
        QVERIFY(registerOnceSeen(*home, options.kind));
        client.acknowledgeShutdown(); // Too early to count.

        home->brain->sendSignal(SIGTERM);
        EVENTUALLY_EQUAL(client.reasonCode(), u"brain_stopping"_s);
        QVERIFY(keepsBeating(*home, options.kind));
        QCOMPARE(stops.size(), 1);

        client.acknowledgeShutdown();
        QCOMPARE(home->brain->waitForExit(), 0);
    }
};

QTEST_GUILESS_MAIN(UiClientTest)
#include "tst_uiclient.moc"
