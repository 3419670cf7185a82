#include "conversation/brainfixture.h"
#include "protocol/conversation.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <QDir>

using namespace mimamori;
using namespace mimamori::test;

class AskFaultsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;

    static QJsonObject withImage(const QString &data, const QString &type = u"image/png"_s)
    {
        return {{u"images"_s, QJsonArray{QJsonObject{{u"mime_type"_s, type}, {u"data"_s, data}}}}};
    }
    QString readiness() const { return get(f->home.brainUrl(u"/health/ready"_s)).summary(); }

private Q_SLOTS:
    void init() { f = std::make_unique<BrainFixture>(); }

    void aBadFieldIsNamed()
    {
        QVERIFY(f->home.startBrain());
        const QList<QJsonObject> faults{
            {{u"session_id"_s, u"mine"_s}},
            {{u"session_id"_s, QJsonValue()}},
            {{u"request_id"_s, u""_s}},
            {{u"request_id"_s, 1}},
            {{u"stream"_s, u"true"_s}},
            {{u"ttl_s"_s, -1}},
            {{u"ttl_s"_s, u"60"_s}},
            {{u"agent"_s, 1}},
            {{u"images"_s, u"AAAA"_s}},
            withImage(u"data:image/png;base64,AAAA"_s),
            withImage({}),
            withImage(u"AAAA"_s, u"text/plain"_s),
            {{u"response_schema"_s, u"json"_s}},
            {{u"max_output_tokens"_s, 0}},
            {{u"max_output_tokens"_s, 1.5}},
            {{u"on_busy"_s, u"wait"_s}},
            {{u"dry_run"_s, 0}},
        };
        for (const QJsonObject &fault : faults) {
            const Answer answer = f->ask(u"Hi"_s, fault)->wait();
            QCOMPARE(answer.summary() + u' ' + answer["error"]["field"_L1].toString(),
                     "400 invalid_field "_L1 + fault.begin().key());
        }
        QCOMPARE(f->ask({})->wait()["error"]["field"_L1], "message"_L1);
        QCOMPARE(post(f->home.brainUrl(askPath), f->home.token(Role::Conversation), "\xE9"_ba).summary(),
                 "400 invalid_json"_L1);
        QCOMPARE(f->ollama.chats.size(), 0);
        QCOMPARE(f->home.status().conversations.sessions, 0);
    }

    void onlyTheConversationTokenConverses()
    {
        QVERIFY(f->home.startBrain());
        for (const QString &rest : {u"/keepalive"_s, u"/cancel"_s, u"/approvals/1"_s}) {
            const QUrl url = f->home.brainUrl(sessionPath(f->session, rest));
            QCOMPARE(post(url, {}, "{}"_ba).status, 401);
            QCOMPARE(post(url, f->home.token(Role::Admin), "{}"_ba).status, 403);
        }
        QCOMPARE(post(f->home.brainUrl(askPath), f->home.token(Role::Admin), "{}"_ba).status, 403);
        QCOMPARE(
            get(f->home.brainUrl(sessionPath(f->session, u"/history"_s)), f->home.token(Role::View)).status,
            403);
        QCOMPARE(
            get(f->home.brainUrl(u"/session/mine/history"_s), f->home.token(Role::Conversation)).summary(),
            "404 unknown_session"_L1);
        QCOMPARE(get(f->home.brainUrl(sessionPath(f->session)), f->home.token(Role::Conversation)).status,
                 405);
    }

    void aLargeBodyIsTakenOnlyFromWhoMayAsk()
    {
        f->ollama.vision = true;
        QVERIFY(f->home.startBrain());
        const auto announce = [this](const QByteArray &path, const QByteArray &token, int size) {
            RawConnection client(f->home.brainUrl());
            client.send("POST " + path + " HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer " + token
                        + "\r\nContent-Length: " + QByteArray::number(size) + "\r\n\r\n");
            return client.takeReply().status;
        };
        QCOMPARE(announce("/ask", f->home.token(Role::Conversation), 16 * 1024 * 1024 + 1), 413);
        QCOMPARE(announce("/ask", f->home.token(Role::Admin), 64 * 1024 + 1), 413);
        QCOMPARE(announce("/ask", "a-wrong-but-long-token", 64 * 1024 + 1), 413);
        QCOMPARE(announce("/runtime/heartbeat", f->home.token(Role::Conversation), 64 * 1024 + 1), 413);

        const QString picture(15 * 1024 * 1024, u'A');
        f->answerAllWith(u"A wall"_s);
        QCOMPARE(f->ask({}, withImage(picture))->outcome(), "end: A wall"_L1);
        QVERIFY(f->nextChat().json["messages"_L1].toArray().at(0)["images"_L1][0] == picture);
    }

    void aProviderThatFailsNeverPassesForAnAnswer_data()
    {
        QTest::addColumn<QString>("code");
        for (const char *fault : {"dies", "ends without its mark", "refuses", "talks nonsense"})
            QTest::newRow(fault) << "502 provider_failed";
        QTest::newRow("stalls") << "504 provider_timeout";
    }
    void aProviderThatFailsNeverPassesForAnAnswer()
    {
        QFETCH(QString, code);
        const QByteArray fault = QTest::currentDataTag();
        if (fault == "stalls") {
            f->home.set("providers.local.start_timeout_s", "1");
            f->home.set("providers.local.stall_timeout_s", "0.1");
        }
        QVERIFY(f->home.startBrain());
        const auto failWith = [&](const QString &text) {
            f->ollama.onChat = [=](ScriptedOllama::Chat &chat) {
                if (!text.isEmpty())
                    chat.say(text);
                if (fault == "dies")
                    chat.cut();
                else if (fault == "ends without its mark")
                    chat.endWithoutMark();
                else if (fault == "refuses")
                    chat.refuse(500, u"cannot read \"a secret question\""_s);
                else if (fault == "talks nonsense")
                    chat.sendRaw("<html>a secret question\n");
            };
        };
        const QJsonObject id{{u"request_id"_s, u"1"_s}};
        failWith({});
        const auto early = f->stream(u"a secret question"_s, id);
        QCOMPARE(early->outcome(), code);
        QCOMPARE(f->ask(u"a secret question"_s, id)->outcome(), code);
        failWith(u"a secret answer"_s);
        const auto late = f->stream(u"a secret question"_s);
        QCOMPARE(late->outcome(), "200"_L1 + code.sliced(3));
        QCOMPARE(f->ask(u"a secret question"_s)->outcome(), code);
        QCOMPARE(f->ollama.chats.size(), 3);

        f->answerAllWith(u"ok"_s);
        QCOMPARE(f->ask(u"Hi"_s)->outcome(), "end: ok"_L1);
        const QStringList cutTurn{u"user: a secret question"_s, u"assistant: a secret answer"_s};
        QCOMPARE(f->linesOf(f->ollama.chats.last()->json["messages"_L1]),
                 cutTurn + cutTurn + QStringList{u"user: Hi"_s});
        QCOMPARE(f->history()["messages"][0]["error"_L1], code.sliced(4));
        const QByteArray shown = early->wait().body + toCompactJson(late->wait().json)
                                 + f->home.brain->errors().toUtf8()
                                 + get(f->home.brainUrl(statusPath), f->home.token(Role::View)).body
                                 + get(f->home.brainUrl(u"/metrics"_s), f->home.token(Role::View)).body;
        QVERIFY2(!shown.contains("a secret"), shown.constData());
    }

    void withNoProviderInReachTheCauseIsNamed()
    {
        f->home.set("providers.local.url", "\"127.0.0.1:" + QByteArray::number(reservePort()) + '"');
        QVERIFY(f->home.startBrain());
        const Answer answer = f->ask(u"Hi"_s)->wait();
        QCOMPARE(answer.summary(), "502 provider_failed"_L1);
        VERIFY_CONTAINS(answer["error"]["message"_L1].toString(), "ollama serve"_L1);
    }

    void aClientThatDoesNotReadGetsMergedPiecesAndLosesNothing()
    {
        f->home.set("http.request_timeout_s", "600");
        QVERIFY(f->home.startBrain());
        QTcpSocket reader;
        reader.setReadBufferSize(1);
        reader.connectToHost(f->home.brainUrl().host(), quint16(f->home.brainUrl().port()));
        const QByteArray body =
            serialize(Question{.sessionId = f->session, .message = u"Hi"_s, .stream = true});
        reader.write("POST /ask HTTP/1.0\r\nAuthorization: Bearer " + f->home.token(Role::Conversation)
                     + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        // Six bytes each on the wire, so that it is more than the kernel's buffers hold.
        const QString piece(500, u'\1');
        constexpr int pieces = 4000;
        auto &chat = f->nextChat();
        for (int sent = 0; sent < pieces; ++sent)
            chat.say(piece);
        chat.finish();
        EVENTUALLY_EQUAL(f->home.status().conversations.inFlight, 0);

        reader.setReadBufferSize(0);
        EVENTUALLY(reader.state() == QAbstractSocket::UnconnectedState);
        const QByteArray received = reader.readAll();
        QCOMPARE(received.count("\\u0001"), 2 * pieces * piece.size());
        QCOMPARE(received.count("event: done"), 1);
        QVERIFY(received.count("event: delta") < pieces);
    }

    void aFullDiskRefusesTurnsAndLosesNoAnswer()
    {
        const QString script =
            u"mount -t tmpfs -o size=1m none \"$1\" && cp -r \"$MIMAMORI_HOME\"/config.toml "
            "\"$MIMAMORI_HOME\"/tokens \"$1\" && exec \"$2\" --home \"$1\""_s;
        const QString disk = f->home.path(u"disk"_s);
        QDir().mkdir(disk);
        f->home.brain = f->home.spawn(findTool(u"unshare"_s), {u"-Urm"_s, u"sh"_s, u"-c"_s, script, u"sh"_s,
                                                               disk, programPath(u"mimamori-brain"_s)});
        EVENTUALLY(!f->home.brain->isRunning() || readiness() == "200"_L1);
        REQUIRE(f->home.brain->isRunning(), "This system lets no user mount a tmpfs in a namespace");

        const auto finished = f->ask(u"A"_s, {{u"request_id"_s, u"1"_s}});
        f->nextChat().say(u"Kept"_s);
        f->ollama.chats.last()->finish();
        QCOMPARE(finished->outcome(), "end: Kept"_L1);
        const auto unstorable = f->stream(u"B"_s, {{u"request_id"_s, u"2"_s}});
        auto &chat = f->nextChat();
        const QString onDisk = u"/proc/%1/root"_s.arg(f->home.brain->pid()) + disk;
        QFile filler(onDisk + "/filler"_L1);
        QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QVERIFY(filler.write(QByteArray(2 * 1024 * 1024, 'x')) < 1024 * 1024);
        // More than the last page of the session's file has room for.
        const QString aPage(4096, u'x');
        chat.say(aPage);
        chat.finish();
        f->answerAllWith(u"ok"_s);

        QCOMPARE(unstorable->outcome(), "200 storage_failed"_L1);
        QCOMPARE(f->ask(aPage)->outcome(), "507 storage_failed"_L1);
        QCOMPARE(f->ollama.chats.size(), 2);
        QCOMPARE(readiness(), "503 storage_failed"_L1);
        QCOMPARE(f->ask(u"A"_s, {{u"request_id"_s, u"1"_s}})->outcome(), "end: Kept"_L1);
        QCOMPARE(f->ask(u"B"_s, {{u"request_id"_s, u"2"_s}})->outcome(), "aborted: "_L1);

        QCOMPARE(f->control(ActionKind::Halt).status, 200);
        QCOMPARE(readiness(), "503 halted"_L1);
        QVERIFY(filler.remove());
        EVENTUALLY_EQUAL(readFile(onDisk + "/HALT"_L1), "abort\n");
        QCOMPARE(f->control(ActionKind::Resume).status, 200);
        EVENTUALLY_EQUAL(readiness(), "200"_L1);
        QCOMPARE(f->ask(u"C"_s)->outcome(), "end: ok"_L1);
        QCOMPARE(f->historyLines().join(u' '), "user: A assistant: Kept user: B user: C assistant: ok"_L1);
    }
};

QTEST_GUILESS_MAIN(AskFaultsTest)
#include "tst_askfaults.moc"
