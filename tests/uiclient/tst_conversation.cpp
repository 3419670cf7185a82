#include "assistants.h"
#include "cannedserver.h"
#include "uitesting.h"

#include <mimamori/conversation.h>

#include <QMetaEnum>

#include <csignal>
#include <deque>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// What a reply has told so far. It outlives the reply.
struct Heard : QObject
{
    explicit Heard(ConversationReply *watched)
        : reply(watched)
        , requestId(watched->requestId())
    {
        connect(reply, &ConversationReply::textReceived, this,
                [this](const QString &piece) { text += piece; });
        connect(reply, &ConversationReply::approvalRequested, this,
                [this](const auto &each) { approvals << each; });
        connect(reply, &ConversationReply::finished, this, [this] {
            toolCalls = reply->toolCalls();
            ending += QLatin1StringView(
                QMetaEnum::fromType<Conversation::StopReason>().key(int(reply->stopReason())));
            if (reply->failure())
                ending += u' ' + reply->failure()->code;
        });
    }

    ConversationReply *reply;
    QString requestId;
    QString text;
    QString ending; ///< "End", or with a failure, "Aborted unreachable".
    QList<Conversation::Approval> approvals;
    QList<Conversation::ToolCall> toolCalls;
};

/// Waits for a call's callback: "ok", or the failure's code.
QString outcomeOf(const std::function<void(const Conversation::Done &)> &call)
{
    const auto code = std::make_shared<QString>();
    call([code](const auto &failure) { *code = failure ? failure->code : u"ok"_s; });
    return waitUntil([&] { return !code->isEmpty(); }) ? *code : u"no callback"_s;
}

} // namespace

class ConversationTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedAssistant> assistant;
    std::unique_ptr<Conversation> conversation;

    QString approve(const QString &id, bool approves) const
    {
        return outcomeOf([&](const auto &done) { conversation->answerApproval(id, approves, done); });
    }
    QString keepAlive() const
    {
        return outcomeOf([&](const auto &done) { conversation->keepAlive(done); });
    }
    QString readiness() const
    {
        return outcomeOf([&](const auto &done) { conversation->checkReadiness(done); });
    }

private Q_SLOTS:
    void init()
    {
        assistant.emplace();
        conversation = std::make_unique<Conversation>(Conversation::Options{.home = assistant->home.path()});
    }

    void anAnswerArrivesPieceByPiece()
    {
        QVERIFY(assistant->start());
        Heard heard(conversation->ask({.message = u"こんにちは"_s}));
        QVERIFY(assistant->beginToSay(u"はい、"_s));
        EVENTUALLY_EQUAL(heard.text, u"はい、"_s);
        QCOMPARE(heard.ending, QString());
        assistant->lastChat().say(u"どうぞ🌸"_s);
        assistant->lastChat().finish();
        EVENTUALLY_EQUAL(heard.ending, u"End"_s);
        QCOMPARE(heard.text, u"はい、どうぞ🌸"_s);

        Heard again(conversation->ask({.message = u"こんにちは"_s, .requestId = heard.requestId}));
        EVENTUALLY_EQUAL(again.ending, u"End"_s);
        QCOMPARE(again.text, heard.text);
        QCOMPARE(assistant->ollama.chats.size(), 1);
    }

    void aSessionIsKeptReadAndRemoved()
    {
        QVERIFY(assistant->start());
        QCOMPARE(keepAlive(), u"unknown_session"_s);
        Heard heard(conversation->ask({.message = u"ping"_s}));
        QVERIFY(assistant->say(u"pong"_s));
        EVENTUALLY_EQUAL(heard.ending, u"End"_s);
        QCOMPARE(keepAlive(), u"ok"_s);

        Conversation successor({.sessionId = conversation->sessionId(), .home = assistant->home.path()});
        QList<Conversation::Message> history;
        successor.readHistory([&](const auto &messages, const auto &) { history = messages; });
        EVENTUALLY_EQUAL(history.size(), 2);
        QCOMPARE(history[0].role + u' ' + history[0].text, u"user ping"_s);
        QCOMPARE(history[1].role + u' ' + history[1].text, u"assistant pong"_s);
        QCOMPARE(history[1].requestId, heard.requestId);
        QVERIFY(history[1].createdAt.isValid());
        QVERIFY(history[1].stopReason == Conversation::StopReason::End);

        QCOMPARE(outcomeOf([&](const auto &done) { successor.remove(done); }), u"ok"_s);
        QCOMPARE(keepAlive(), u"unknown_session"_s);
    }

    void cancellingWorksAmongMoreStreamsThanAPoolHolds()
    {
        QVERIFY(assistant->start());
        Heard first(conversation->ask({.message = u"first"_s}));
        QVERIFY(assistant->beginToSay(u"so far"_s));
        EVENTUALLY_EQUAL(first.text, u"so far"_s);
        std::deque<Conversation> others;
        for (int count = 0; count < 7; ++count)
            others.emplace_back(Conversation::Options{.home = assistant->home.path()})
                .ask({.message = u"other"_s});
        EVENTUALLY_EQUAL(assistant->home.status().conversations.inFlight, 8);

        first.reply->cancel();
        EVENTUALLY_EQUAL(first.ending, u"Aborted"_s);
        EVENTUALLY_EQUAL(assistant->home.status().conversations.inFlight, 7);
        others.clear();
        EVENTUALLY_EQUAL(assistant->home.status().conversations.inFlight, 0);
    }

    void cancellingWorksAtOnceAndWithAFrozenBrain()
    {
        QVERIFY(assistant->start());
        Heard frozen(conversation->ask({.message = u"one"_s}));
        QVERIFY(assistant->beginToSay(u"so far"_s));
        assistant->home.brain->sendSignal(SIGSTOP);
        frozen.reply->cancel();
        EVENTUALLY_EQUAL(frozen.ending, u"Aborted"_s);
        assistant->home.brain->sendSignal(SIGCONT);

        Heard early(conversation->ask({.message = u"two"_s}));
        early.reply->cancel();
        EVENTUALLY_EQUAL(early.ending, u"Aborted"_s);
        EVENTUALLY_EQUAL(assistant->home.status().conversations.inFlight, 0);
    }

    void aQuestionMayInterruptTheLast()
    {
        QVERIFY(assistant->start());
        Heard first(conversation->ask({.message = u"one"_s}));
        QVERIFY(assistant->beginToSay(u"so far"_s));
        Heard second(conversation->ask({.message = u"two"_s, .interrupts = true}));
        QVERIFY(assistant->say(u"done"_s));
        EVENTUALLY_EQUAL(first.ending, u"Aborted"_s);
        EVENTUALLY_EQUAL(second.ending, u"End"_s);
    }

    void anApprovalIsAnsweredOnce()
    {
        QVERIFY(assistant->start());
        Heard heard(conversation->ask({.message = u"lights"_s}));
        QVERIFY(assistant->callLights(u"hall\u202e"_s));
        EVENTUALLY_EQUAL(heard.approvals.size(), 1);
        const Conversation::Approval approval = heard.approvals[0];
        QCOMPARE(approval.tool, u"lights"_s);
        QCOMPARE(Conversation::describeInput(approval.input), u"{\"room\":\"hall\\u202e\"}"_s);
        QCOMPARE(assistant->lightsSwitched(), 0);

        QCOMPARE(approve(approval.id, true), u"ok"_s);
        QCOMPARE(approve(approval.id, true), u"unknown_approval"_s);
        QVERIFY(assistant->say(u"On."_s));
        EVENTUALLY_EQUAL(heard.ending, u"End"_s);
        QCOMPARE(heard.toolCalls.size(), 1);
        QCOMPARE(heard.toolCalls[0].outcome, Conversation::ToolOutcome::Done);
        QCOMPARE(assistant->lightsSwitched(), 1);
    }

    void faultsAreNamed()
    {
        Heard away(conversation->ask({.message = u"hi"_s}));
        EVENTUALLY_EQUAL(away.ending, u"Aborted unreachable"_s);
        QCOMPARE(readiness(), u"unreachable"_s);
        QVERIFY(assistant->start());
        QCOMPARE(readiness(), u"ok"_s);
        Heard refused(conversation->ask({.message = u"hi"_s, .agent = u"nobody"_s}));
        EVENTUALLY_EQUAL(refused.ending, u"Aborted unknown_agent"_s);

        Heard failed(conversation->ask({.message = u"hi"_s}));
        QVERIFY(assistant->beginToSay(u"so far"_s));
        EVENTUALLY_EQUAL(failed.text, u"so far"_s);
        assistant->lastChat().cut();
        EVENTUALLY_EQUAL(failed.ending, u"Aborted provider_failed"_s);

        Heard killed(conversation->ask({.message = u"hi"_s}));
        QVERIFY(assistant->beginToSay(u"so far"_s));
        EVENTUALLY_EQUAL(killed.text, u"so far"_s);
        assistant->home.brain->kill();
        EVENTUALLY_EQUAL(killed.ending, u"Aborted unreachable"_s);

        Conversation misdirected({.brainUrl = u"ftp://"_s});
        Heard unsent(misdirected.ask({.message = u"hi"_s}));
        EVENTUALLY_EQUAL(unsent.ending, u"Aborted invalid_settings"_s);
    }

    void onlyTheBrainsOwnEndMakesAnAnswerWhole_data()
    {
        QTest::addColumn<QByteArray>("stream");
        QTest::addColumn<QString>("ending");
        const QByteArray delta = "event: delta\ndata: {\"text\":\"a\"}\n\n";
        const QByteArray done = "event: done\ndata: {\"answer\":\"a\",\"stop_reason\":\"end\"}\n\n";
        QTest::newRow("comments and unknown events")
            << ": hi\n\nevent: x\ndata: 1\n\n" + delta + done << u"End"_s;
        QTest::newRow("a proxy ends it in good order") << delta << u"Aborted unreachable"_s;
        QTest::newRow("cut within its last event") << delta + done.chopped(1) << u"Aborted unreachable"_s;
        QTest::newRow("a garbled end") << delta + "event: done\ndata: {\n\n" << u"Aborted bad_reply"_s;
        QTest::newRow("a garbled piece") << "event: delta\ndata: {\n\n" + done << u"Aborted bad_reply"_s;
        QTest::newRow("an unknown reason") << QByteArray(done).replace("end", "later") << u"Aborted"_s;
    }

    void onlyTheBrainsOwnEndMakesAnAnswerWhole()
    {
        QFETCH(QByteArray, stream);
        const CannedServer server(200, stream, "Content-Type: text/event-stream\r\n");
        Conversation canned({.brainUrl = server.url(), .home = assistant->home.path()});
        Heard heard(canned.ask({.message = u"hi"_s}));
        EVENTUALLY(!heard.ending.isEmpty());
        QTEST(heard.ending, "ending");
        QCOMPARE(server.requests[0].body["request_id"_L1].toString(), heard.requestId);
    }

    void aSlotMayDeleteTheConversation()
    {
        QVERIFY(assistant->start());
        connect(conversation->ask({.message = u"hi"_s}), &ConversationReply::textReceived, this,
                [this] { conversation.reset(); });
        QVERIFY(assistant->beginToSay(u"one"_s));
        assistant->lastChat().say(u"two"_s);
        EVENTUALLY(!conversation);
        EVENTUALLY(!assistant->lastChat().isOpen());
    }
};

QTEST_GUILESS_MAIN(ConversationTest)
#include "tst_conversation.moc"
