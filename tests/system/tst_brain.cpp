#include "platform/clock.h"
#include "support/installation.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

// The moc of Qt 6.4 cannot read raw strings.
#ifndef Q_MOC_RUN
constexpr auto sloppyHeartbeat =
    R"({"protocol_version": 2, "host_id": "9f2c", "ui_kind": "voice", "host_name": "居間PC",
    "process_instance_id": "{1B4E28BA-2FA1-41D2-883F-0016D3CCA427}", "heartbeat_interval_s": 500, "expiry_s": 0.5,
    "instance_policy": "host:1", "started_at": "yesterday"})";

constexpr auto expectedReply = R"({"brain_state": "running", "compatible": true, "supported_versions": [1, 2],
    "heartbeat_interval_s": 60, "expiry_s": 60.1, "retention_s": 600, "exit_requested": false, "ignored": ["started_at"]})";

constexpr auto expectedProcess =
    R"({"process_instance_id": "1b4e28ba-2fa1-41d2-883f-0016d3cca427", "host_id": "9f2c",
    "ui_kind": "voice", "target_id": "default", "host_name": "居間PC", "state": "running", "duplicate": false,
    "instance_policy": "host:1", "protocol_version": 2, "compatible": true, "started_at": null, "commit": null,
    "version": null, "heartbeat_interval_s": 60, "expiry_s": 60.1, "link": "none", "exit_requested_at": null,
    "display_state": "running", "presumed_dead": false})";
#endif

/// Heartbeats, status, events and metrics over HTTP.
class BrainTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;
    Heartbeat voice;

    Answer sendRaw(const QByteArray &body) const
    {
        return post(home->brainUrl(heartbeatPath), home->token(Role::Conversation), body);
    }
    Link link() const { return home->processes(u"voice"_s).value(0).link; }

    bool hold(RawConnection &connection)
    {
        voice.hold = 30s;
        home->send(voice);
        connection.sendPost("/runtime/heartbeat", home->token(Role::Conversation), serialize(voice));
        return waitUntil([this] { return link() == Link::Held; });
    }

private Q_SLOTS:
    void init()
    {
        voice = heartbeatOf(u"voice"_s);
        home.emplace().set("brain.allowed_origins", "[\"http://localhost:3000\"]");
        QVERIFY(home->startBrain());
    }

    void repliesAndStatusHaveTheProtocolsShape()
    {
        const Answer reply = sendRaw(sloppyHeartbeat);
        const Answer status = get(home->brainUrl(statusPath), home->token(Role::View));
        QJsonObject expected = *parseJsonObject(expectedReply);
        expected["brain_instance_id"_L1] = status["brain"]["instance_id"_L1];
        QCOMPARE(reply.json, expected);

        QJsonObject process = status["unregistered"][0].toObject();
        QVERIFY(readTimestamp(process.take("last_seen_at"_L1)));
        QCOMPARE(process, *parseJsonObject(expectedProcess));
        QCOMPARE(
            status.json.keys().join(u' '),
            "answers attention brain conversations generated_at mcp_servers targets unregistered warnings"_L1);
    }

    void aBadHeartbeatRecordsNothing()
    {
        const Answer latin1 = sendRaw(serialize(voice).replace("living-pc", "caf\xE9"));
        QCOMPARE(latin1.summary(), "400 invalid_json"_L1);
        QVERIFY(latin1.body.contains("UTF-8"));
        QCOMPARE(sendRaw(serialize(voice).replace("host:1", "host:0"))["error"]["field"_L1],
                 "instance_policy"_L1);
        QCOMPARE(post(home->brainUrl(heartbeatPath), home->token(Role::Admin), serialize(voice)).summary(),
                 "403 forbidden"_L1);
        QCOMPARE(post(home->brainUrl(heartbeatPath), {}, "not JSON"_ba).summary(), "401 unauthorized"_L1);
        QVERIFY(home->processes(u"voice"_s).isEmpty());
    }

    void aGoodbyeIsAlwaysTakenAndFinal()
    {
        home->send(voice);
        for (const QUuid &id : {voice.processId, voice.processId, QUuid::createUuid()})
            QCOMPARE(home->send(Goodbye{id, 3}).status, 200);
        QCOMPARE(home->send(voice).summary(), "409 process_ended"_L1);
        EVENTUALLY(readFile(home->path(u"logs/brain.log"_s)).contains("exit_code=3"));
    }

    void anUnsupportedVersionIsStillObserved()
    {
        voice.protocolVersion = 9;
        voice.retention = 5s;
        const Answer reply = home->send(voice);
        QCOMPARE(reply["compatible"], false);
        QCOMPARE(reply["retention_s"], 600);
        QCOMPARE(home->registerTarget(voice.key).status, 200);
        QCOMPARE(home->targetState(u"voice"_s), "unsupported"_L1);
        QCOMPARE(home->status().attention, 1);
    }

    void aHeldHeartbeatBringsTheNews()
    {
        RawConnection connection(home->brainUrl());
        QVERIFY(hold(connection));
        QCOMPARE(connection.pending(), QByteArray());
        QCOMPARE(home->requestExit(voice.processId).status, 200);
        QCOMPARE(connection.takeReply()["exit_requested"], true);
    }

    void aBrokenHoldShowsAsALostLink()
    {
        RawConnection connection(home->brainUrl());
        QVERIFY(hold(connection));
        connection.hangUp();
        EVENTUALLY(link() == Link::Lost);
        QCOMPARE(home->processes(u"voice"_s)[0].state, ProcessState::Running);
    }

    void eventsFollowChangesButNotLastSeenTimes()
    {
        EVENTUALLY(home->status().brain.readiness == Readiness::NotReady);
        RawConnection events(home->brainUrl());
        events.sendGet("/runtime/events", home->token(Role::View));
        VERIFY_CONTAINS(events.takeReply().head, "text/event-stream"_L1);
        home->send(voice);
        EVENTUALLY_EQUAL(events.changeEvents(), 1);

        home->send(voice);
        const qsizetype comments = events.pending().count(": alive");
        EVENTUALLY(events.pending().count(": alive") > comments + 1);
        QCOMPARE(events.changeEvents(), 1);
    }

    void aRotationEndsTheOldTokenAndItsStreams()
    {
        RawConnection held(home->brainUrl());
        QVERIFY(hold(held));
        RawConnection events(home->brainUrl());
        const QByteArray former = home->token(Role::View);
        events.sendGet("/runtime/events", former);
        QCOMPARE(events.takeReply().status, 200);

        QCOMPARE(home->cli({u"token"_s, u"rotate"_s, u"view"_s}).exitCode, 0);
        QCOMPARE(get(home->brainUrl(statusPath), former).status, 401);
        EVENTUALLY(events.pending().endsWith("\r\n0\r\n\r\n"));
        QCOMPARE(link(), Link::Held);

        QCOMPARE(home->cli({u"token"_s, u"rotate"_s, u"conversation"_s}).exitCode, 0);
        QCOMPARE(held.takeReply().summary(), "401 unauthorized"_L1);
        voice.hold.reset();
        QCOMPARE(home->send(voice).status, 200);
    }

    void browsersGetInFromAnAllowedOriginAndNoOther()
    {
        RawConnection browser(home->brainUrl());
        const auto preflight = [&](const QByteArray &origin) {
            browser.send("OPTIONS /runtime/heartbeat HTTP/1.1\r\nOrigin: " + origin
                         + "\r\nAccess-Control-Request-Headers: authorization,x-sdk-os\r\n\r\n");
            return browser.takeReply();
        };
        const QString head = preflight("http://localhost:3000").head;
        VERIFY_CONTAINS(head, "Allow-Origin: http://localhost:3000\r\n"_L1);
        VERIFY_CONTAINS(head, "Allow-Headers: authorization,x-sdk-os\r\n"_L1);
        const auto refused = preflight("http://localhost:3001");
        QCOMPARE(refused.summary(), "403 origin_not_allowed"_L1);
        QVERIFY(!refused.head.contains("Access-Control"_L1));
    }

    void aPausedBrainHoldsItsPauseAgainstNobody()
    {
        voice.interval = 100ms;
        voice.expiry = 2500ms;
        home->send(voice);
        home->registerTarget(voice.key);
        home->brain->sendSignal(SIGSTOP);
        const Timestamp pastExpiry = systemNow().wall + 3s;
        EVENTUALLY(systemNow().wall > pastExpiry);
        home->brain->sendSignal(SIGCONT);

        const TargetStatus target = home->status().targets.at(0);
        QCOMPARE(target.displayState, DisplayState::Running);
        QCOMPARE(target.history.at(1).state, DisplayState::Unknown);
    }

    void promtoolAcceptsTheMetrics()
    {
        const QString promtool = findTool(u"promtool"_s);
        REQUIRE(!promtool.isEmpty(), "promtool is not installed");
        const Heartbeat odd = heartbeatOf(u"声 \"}\\"_s, u"two\nlines"_s);
        home->send(odd);
        home->registerTarget(odd.key);
        home->send(voice);

        const QByteArray metrics = get(home->brainUrl(u"/metrics"_s), home->token(Role::View)).body;
        const Finished check = runToEnd(promtool, {u"check"_s, u"metrics"_s}, home->environment, metrics);
        QVERIFY2(check.exitCode == 0, qPrintable(check.errors));
        VERIFY_CONTAINS(QString::fromUtf8(metrics),
                        u"ui_kind=\"声 \\\"}\\\\\",target_id=\"default\",state=\"running\"} 1"_s);
        VERIFY_CONTAINS(QString::fromUtf8(metrics),
                        "mimamori_unregistered_processes{state=\"running\"} 1\n"_L1);
        VERIFY_CONTAINS(QString::fromUtf8(metrics), "mimamori_heartbeats_total 2\n"_L1);
    }
};

QTEST_GUILESS_MAIN(BrainTest)
#include "tst_brain.moc"
