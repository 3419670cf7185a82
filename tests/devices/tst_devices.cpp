#include "access/devicefile.h"
#include "conversation/brainfixture.h"
#include "platform/clock.h"
#include "protocol/conversation.h"
#include "protocol/overview.h"
#include "support/device.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <deque>

using namespace mimamori;
using namespace mimamori::test;

/// Devices at the two built servers.
class DevicesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;
    const QList<Role> allRoles{Role::Conversation, Role::View, Role::Admin};

    Answer act(const QString &action, const QByteArray &fields = {}, QByteArray token = {}) const
    {
        token = token.isEmpty() ? f->home.token(Role::Admin) : token;
        return post(f->home.webUrl("/api/devices/"_L1 + action), token,
                    json("{" + fields + "'dry_run': false}"));
    }
    Answer list() const { return get(f->home.webUrl(devicesPath), f->home.token(Role::Admin)); }
    std::unique_ptr<Asking> ask(const QByteArray &token, const QUuid &session,
                                const QByteArray &fields = {}) const
    {
        return std::make_unique<Asking>(f->home.brainUrl(askPath), token,
                                        json('{' + fields + "'message': 'Hi', 'stream': true, 'session_id': '"
                                             + toString(session).toUtf8() + "'}"));
    }
    static QString call(const QUrl &server, const QByteArray &route, const QByteArray &token,
                        const QByteArray &body = "{}")
    {
        RawConnection client(server);
        client.send(route + " HTTP/1.1\r\nx-api-key: " + token + "\r\nAuthorization: Bearer " + token
                    + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        const auto reply = client.takeReply();
        return reply["code"].isString() ? u"%1 %2"_s.arg(reply.status).arg(reply["code"].toString())
                                        : reply.summary();
    }
    /// What each route that takes a token says to this one, without repeats.
    QStringList answersOfEveryRoute(const QByteArray &token) const
    {
        const QByteArray session = sessionPath(f->session).toUtf8();
        QByteArrayList ofBrain =
            QByteArray(
                "GET /auth/role|POST /runtime/heartbeat|POST /runtime/goodbye|GET /runtime/status|GET "
                "/runtime/events|"
                "GET /metrics|POST /ask|POST /warm|GET /v1/models|GET /v1/models/a|POST /v1/chat/completions|"
                "POST /v1/completions|POST /v1/responses|POST /v1/embeddings|POST /v1/messages|POST "
                "/api/chat|"
                "POST /api/generate|POST /api/embed|POST /api/show|GET /api/tags|GET /api/version|GET "
                "@/history|"
                "POST @/keepalive|POST @/cancel|POST @/approvals/a|POST @/questions/a|DELETE @")
                .replace('@', session)
                .split('|');
        QByteArrayList ofWeb =
            QByteArray("GET /auth/role|GET /api/overview|GET /api/page-view|GET /api/events|"
                       "GET /api/timeline|GET /api/devices|GET /api/devices/invitation")
                .split('|');
        for (const ActionKind kind : allValues<ActionKind>()) {
            if (isServedByBrain(kind))
                ofBrain << "POST " + actionPath(kind).toUtf8();
            if (isServedByWeb(kind))
                ofWeb << "POST /api" + actionPath(kind).toUtf8();
        }
        QStringList answers;
        for (const QByteArray &route : std::as_const(ofBrain))
            answers << call(f->home.brainUrl(), route, token);
        for (const QByteArray &route : std::as_const(ofWeb))
            answers << call(f->home.webUrl(), route, token);
        answers.removeDuplicates();
        return answers;
    }

private Q_SLOTS:
    void init() { f = std::make_unique<BrainFixture>(); }

    void aDeviceJoinsAtOneServerAndCountsAtBoth()
    {
        QVERIFY(f->home.startWeb());
        const QByteArray request = json("{'name': '<b>台所</b>', 'roles': ['view', 'conversation']}");
        QCOMPARE(post(f->home.webUrl(joinPath), {}, request).summary(), "403 pairing_closed"_L1);
        QCOMPARE(act(u"open"_s).status, 200);
        const JoinTicket ticket = *parseJoinTicket(post(f->home.webUrl(joinPath), {}, request).json);
        const QJsonValue waiting = list()["pending"][0];
        QCOMPARE(waiting["code"_L1], ticket.code);
        QCOMPARE(waiting["address"_L1], "127.0.0.1"_L1);

        const QByteArray code = "'code': '" + ticket.code.toUtf8() + "', ";
        QCOMPARE(act(u"allow"_s, code + "'roles': ['admin'], ").summary(), "400 invalid_field"_L1);
        QCOMPARE(act(u"allow"_s, code, f->home.token(Role::View)).summary(), "403 forbidden"_L1);
        QCOMPARE(act(u"allow"_s, code + "'roles': ['conversation'], ").summary(), "200"_L1);
        QCOMPARE(act(u"allow"_s, code).summary(), "404 unknown_device"_L1);
        QVERIFY(f->home.startBrain());
        for (const QUrl &url : {f->home.brainUrl(rolePath), f->home.webUrl(rolePath)}) {
            QCOMPARE(get(url, ticket.tokens[Role::Conversation])["device"], u"<b>台所</b>"_s);
            QCOMPARE(get(url, ticket.tokens[Role::View]).summary(), "401 unauthorized"_L1);
        }
        QCOMPARE(get(f->home.webUrl(overviewPath), ticket.tokens[Role::Conversation]).status, 403);
        EVENTUALLY(list()["devices"][0]["last_used_at"_L1].isString());
        QCOMPARE(f->filesWith(ticket.tokens[Role::Conversation]), QStringList());
        QCOMPARE(f->filesWith(ticket.code.toUtf8() + '"'), QStringList());
    }

    void anAdminsDigitsAreShownNowhereAndItsActionsBearItsName()
    {
        QVERIFY(f->home.startWeb());
        const Device laptop(f->home, u"laptop"_s, {Role::Admin});
        QVERIFY(list()["pending"][0]["code"_L1].isNull());
        QCOMPARE(get(f->home.webUrl(rolePath), laptop.token(Role::Admin))["error"]["subject"_L1],
                 laptop.ticket.code);
        QVERIFY(laptop.allow());
        QCOMPARE(act(u"open"_s, {}, laptop.token(Role::Admin)).status, 200);
        const QJsonValue newest =
            get(f->home.webUrl(u"/api/timeline"_s), laptop.token(Role::Admin))["events"][0];
        QCOMPARE(newest["actor"_L1], "admin"_L1);
        QCOMPARE(newest["device"_L1], "laptop"_L1);
        VERIFY_CONTAINS(f->home.cli({u"timeline"_s}).output, "laptop"_L1);
    }

    void noRouteServesADeviceThatIsNotAllowed()
    {
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        const Device waiting(f->home, u"waiting"_s, allRoles);
        const Device refused(f->home, u"refused"_s, allRoles);
        const Device revoked(f->home, u"revoked"_s, allRoles);
        const Device expired(f->home, u"expired"_s, allRoles);
        QVERIFY(refused.revoke() && revoked.allow() && revoked.revoke());
        const auto expire = [](DeviceRoll &roll) {
            *roll.devices.last().expiresAt -= 5min;
            return Result<>();
        };
        VERIFY_OK(DeviceFile(f->home.path(devicesFileName)).update(expire, systemNow().wall));
        QVERIFY(!expired.allow());
        for (const Role role : allRoles) {
            QCOMPARE(answersOfEveryRoute(waiting.token(role)), QStringList{u"401 pairing_pending"_s});
            for (const Device *device : {&refused, &revoked, &expired})
                QCOMPARE(answersOfEveryRoute(device->token(role)), QStringList{u"401 unauthorized"_s});
        }
    }

    void revokingEndsOneDevicesStreamsAndTurnsAndRotatingEndsNone()
    {
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        const Device lost(f->home, u"lost"_s, allRoles);
        const Device kept(f->home, u"kept"_s);
        QVERIFY(lost.allow() && kept.allow());
        const auto lingering = ask(lost.token(), QUuid::createUuid(), "'linger_s': 600, ");
        const ScriptedOllama::Chat &lingeringChat = f->nextChat();
        lingering->hangUp();
        const auto streaming = ask(lost.token(), QUuid::createUuid());
        const ScriptedOllama::Chat &streamingChat = f->nextChat();
        const auto other = ask(kept.token(), QUuid::createUuid());
        ScriptedOllama::Chat &otherChat = f->nextChat();
        const auto shared = ask(f->home.token(Role::Conversation), f->session, "'linger_s': 600, ");
        const ScriptedOllama::Chat &sharedChat = f->nextChat();
        RawConnection events(f->home.webUrl());
        events.sendGet("/api/events", lost.token(Role::View));
        EVENTUALLY(events.changeEvents() > 0);

        QVERIFY(lost.revoke());
        QCOMPARE(streaming->wait().status, 401);
        EVENTUALLY(!lingeringChat.isOpen() && !streamingChat.isOpen()
                   && events.pending().endsWith("\r\n0\r\n\r\n"));
        QVERIFY(sharedChat.isOpen());
        QCOMPARE(f->home.cli({u"token"_s, u"rotate"_s, u"conversation"_s}).exitCode, 0);
        EVENTUALLY(!sharedChat.isOpen());
        otherChat.say(u"Yes"_s);
        otherChat.finish();
        QCOMPARE(other->outcome(), "end: Yes"_L1);
    }

    void aSessionIsItsDevicesAlone()
    {
        QVERIFY(f->home.startBrain());
        const Device owner(f->home, u"owner"_s);
        const Device other(f->home, u"other"_s);
        QVERIFY(owner.allow() && other.allow());
        const auto answersTo = [this](const QByteArray &token, const QUuid &session) {
            QStringList answers{ask(token, session, "'request_id': '1', ")->outcome(),
                                ask(token, session, "'on_busy': 'interrupt', ")->outcome()};
            for (const char *route : {"GET @/history", "POST @/keepalive", "POST @/cancel",
                                      "POST @/approvals/a", "POST @/questions/a", "DELETE @"})
                answers << call(f->home.brainUrl(),
                                QByteArray(route).replace('@', sessionPath(session).toUtf8()), token,
                                json("{'approve': true, 'answer': 'a'}"));
            answers.removeDuplicates();
            return answers.join(u'|');
        };
        const QUuid session = QUuid::createUuid();
        const auto own = ask(owner.token(), session, "'request_id': '1', ");
        ScriptedOllama::Chat &chat = f->nextChat();
        QCOMPARE(answersTo(other.token(), session), "404 unknown_session"_L1);
        chat.say(u"Mine"_s);
        chat.finish();
        QCOMPARE(own->outcome(), "end: Mine"_L1);

        f->answerAllWith(u"Ours"_s);
        f->ask(u"Hi"_s)->wait();
        f->home.brain->kill();
        QVERIFY(f->home.startBrain());
        QCOMPARE(answersTo(other.token(), session), "404 unknown_session"_L1);
        QCOMPARE(answersTo(f->home.token(Role::Conversation), session), "404 unknown_session"_L1);
        QCOMPARE(answersTo(owner.token(), f->session), "404 unknown_session"_L1);

        const QUrl keepAlive = f->home.brainUrl(sessionPath(session, u"/keepalive"_s));
        QCOMPARE(post(keepAlive, owner.token(), object("{'ttl_s': 1e9}"))["ttl_s"], 90 * 24 * 3600);
        QCOMPARE(f->postToSession(u"/keepalive"_s, object("{'ttl_s': 1e9}"))["ttl_s"], 7 * 24 * 3600);
        QCOMPARE(get(f->home.brainUrl(sessionPath(session, u"/history"_s)), owner.token())["messages"]
                     .toArray()
                     .size(),
                 2);
    }

    void aFloodOfRequestsToJoinIsBounded()
    {
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        QCOMPARE(act(u"open"_s).status, 200);
        std::deque<RawConnection> clients;
        for (int index = 0; index < 200; ++index)
            clients.emplace_back(index % 2 ? f->home.brainUrl() : f->home.webUrl())
                .sendPost("/auth/join", {}, json("{'name': 'a', 'roles': ['view']}"));
        QMap<int, int> counts;
        for (RawConnection &client : clients)
            ++counts[client.takeReply().status];
        QCOMPARE(counts, (QMap<int, int>{{200, 8}, {429, 192}}));
        QCOMPARE(list()["pending"].toArray().size(), 8);

        for (const char *body : {"{'name': '', 'roles': ['view']}", "{'name': 'a\\nb', 'roles': ['view']}",
                                 "{'name': 'a', 'roles': []}", "{'name': 'a', 'roles': ['root']}"})
            QCOMPARE(post(f->home.brainUrl(joinPath), {}, json(body)).summary(), "400 invalid_field"_L1);
        QCOMPARE(post(f->home.brainUrl(joinPath), {}, QByteArray(5000, ' ')).status, 413);
    }

    void aDamagedFileAdmitsNoDeviceAndIsAWarning()
    {
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        const Device phone(f->home, u"phone"_s);
        QVERIFY(phone.allow());
        const QByteArray damaged = readFile(f->home.path(devicesFileName)).chopped(20);
        writeFile(f->home.path(devicesFileName), damaged);
        EVENTUALLY_EQUAL(get(f->home.brainUrl(rolePath), phone.token()).status, 401);
        EVENTUALLY_EQUAL(f->home.status().warnings.size(), 1);
        VERIFY_CONTAINS(f->home.cli({u"status"_s}).output, "no device is let in"_L1);
        VERIFY_CONTAINS(list()["error"]["message"_L1].toString(), "Add a device"_L1);

        QCOMPARE(act(u"open"_s).status, 200);
        QCOMPARE(list()["devices"], QJsonArray());
        QVERIFY(f->filesWith(damaged).value(0).startsWith("devices.json.corrupt-"_L1));
    }

    void aDeviceThatComesBackWithABackupMustBeAllowedAgain()
    {
        QVERIFY(f->home.startBrain());
        const Device phone(f->home, u"phone"_s);
        QVERIFY(phone.allow());
        const QTemporaryDir elsewhere;
        const QString backup = elsewhere.filePath(u"backup"_s);
        QCOMPARE(f->home.cli({u"backup"_s, backup}).exitCode, 0);
        f->home.brain.reset();
        QVERIFY(QDir(f->home.path()).removeRecursively());
        QCOMPARE(f->home.cli({u"backup"_s, u"--restore"_s, backup}).exitCode, 0);

        QVERIFY(f->home.startBrain());
        const Answer waiting = get(f->home.brainUrl(rolePath), phone.token());
        QCOMPARE(waiting.summary(), "401 pairing_pending"_L1);
        VERIFY_OK(actOnDevices(
            f->home, {.kind = ActionKind::AllowDevice, .code = waiting["error"]["subject"_L1].toString()}));
        QCOMPARE(get(f->home.brainUrl(rolePath), phone.token())["device_id"], phone.ticket.deviceId);
    }

    void aHeartbeatWritesNothing()
    {
        QVERIFY(f->home.startBrain());
        const Device pi(f->home, u"pi"_s);
        QVERIFY(pi.allow());
        const QByteArray before = readFile(f->home.path(devicesFileName));
        const QByteArray heartbeat = serialize(heartbeatOf(u"voice"_s));
        for (int count = 0; count < 50; ++count)
            QCOMPARE(post(f->home.brainUrl(heartbeatPath), pi.token(), heartbeat).status, 200);
        QCOMPARE(readFile(f->home.path(devicesFileName)), before);
    }
};

QTEST_GUILESS_MAIN(DevicesTest)
#include "tst_devices.moc"
