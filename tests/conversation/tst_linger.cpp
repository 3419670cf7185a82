#include "conversation/brainfixture.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

/// Turns that outlive their connection, and a model that asks back.
class LingerTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;

    std::unique_ptr<Asking> ask(const QByteArray &linger = "600") const
    {
        return f->stream(u"Hi"_s,
                         object("{'request_id': '1', 'dry_run': false, 'linger_s': " + linger + '}'));
    }
    /// Returns once the Brain has seen it.
    void hangUp(Asking &asking) const
    {
        asking.hangUp();
        std::ignore = f->history();
    }
    void callTool(const QString &tool, const QByteArray &arguments = "{}") const
    {
        ScriptedOllama::Chat &chat = f->nextChat();
        chat.callTool(tool, object(arguments));
        chat.finish();
    }
    QString toldToModel() const
    {
        ScriptedOllama::Chat &chat = f->nextChat();
        chat.finish();
        return BrainFixture::linesOf(chat.json.value(u"messages")).last();
    }

private Q_SLOTS:
    void init()
    {
        f = std::make_unique<BrainFixture>();
        f->addTool("lights", "true", "ask");
        f->home.set("agents.default.tools.ask_user", "'allow'");
    }

    void aTurnGoesOnAndItsApprovalWaitsForTheReturn()
    {
        QVERIFY(f->home.startBrain());
        const auto first = ask();
        ScriptedOllama::Chat &chat = f->nextChat();
        chat.say(u"One"_s);
        EVENTUALLY(!first->text().isEmpty());
        hangUp(*first);
        chat.say(u", two."_s);
        chat.callTool(u"lights"_s, QJsonObject());
        chat.finish();
        EVENTUALLY_EQUAL(f->historyLines().size(), 2);

        const auto second = ask();
        EVENTUALLY_EQUAL(second->story(), (QStringList{u"delta One, two."_s, u"approval lights"_s}));
        const QJsonObject approval = second->events("approval").first();
        QCOMPARE(approval["description"_L1], "For a test"_L1);
        QVERIFY(approval["expires_in_s"_L1].toDouble() > 60);
        QCOMPARE(f->postToSession("/approvals/"_L1 + approval["approval_id"_L1].toString(),
                                  object("{'approve': true}"))
                     .status,
                 200);
        hangUp(*second);
        f->nextChat().cut();
        EVENTUALLY_EQUAL(f->history()["messages"][2]["tool_calls"_L1][0]["outcome"_L1], "done"_L1);
        QCOMPARE(ask()->outcome(), "502 provider_failed"_L1);
    }

    void aTurnThatNobodyReturnsToIsCancelled()
    {
        QVERIFY(f->home.startBrain());
        QCOMPARE(ask("601")->outcome(), "400 invalid_field"_L1);
        const auto asking = ask("0.2");
        ScriptedOllama::Chat &chat = f->nextChat();
        chat.say(u"One"_s);
        EVENTUALLY(!asking->text().isEmpty());
        asking->hangUp();
        EVENTUALLY(!chat.isOpen());
        QCOMPARE(ask()->outcome(), "aborted: One"_L1);
    }

    void theModelAsksBack()
    {
        QVERIFY(f->home.startBrain());
        const auto first = ask();
        callTool(u"ask_user"_s, "{'question': 'Which room?', 'choices': ['台所', 2]}");
        EVENTUALLY(!first->events("question").isEmpty());
        hangUp(*first);
        const auto second = ask();
        EVENTUALLY(!second->events("question").isEmpty());
        const QJsonObject question = second->events("question").first();
        QCOMPARE(question["question"_L1], "Which room?"_L1);
        QCOMPARE(question["choices"_L1], (QJsonArray{u"台所"_s, u"2"_s}));

        const QString id = question["question_id"_L1].toString();
        QCOMPARE(f->postToSession("/approvals/"_L1 + id, object("{'approve': true}")).summary(),
                 "404 unknown_approval"_L1);
        QCOMPARE(f->postToSession("/questions/"_L1 + id, object("{'answer': ' '}")).summary(),
                 "400 invalid_field"_L1);
        QCOMPARE(f->postToSession("/questions/"_L1 + id, object("{'answer': '寝室'}")).status, 200);
        QCOMPARE(f->postToSession("/questions/"_L1 + id, object("{'answer': 'a'}")).summary(),
                 "404 unknown_question"_L1);
        QCOMPARE(toldToModel(), u"tool: The user answered: 寝室"_s);
    }

    void theModelGoesOnWithoutAnAnswer()
    {
        f->home.set("sessions.approval_timeout_s", "0.1");
        QVERIFY(f->home.startBrain());
        const auto streaming = ask();
        callTool(u"ask_user"_s, "{'question': 'Which room?'}");
        VERIFY_CONTAINS(toldToModel(), "did not answer in time"_L1);
        QCOMPARE(streaming->outcome(), "end: "_L1);

        const auto waiting = f->ask(u"Hi"_s, object("{'dry_run': true}"));
        callTool(u"ask_user"_s, "{'question': 'Which room?'}");
        VERIFY_CONTAINS(toldToModel(), "nobody to ask"_L1);
    }

    void anOperatorsOwnToolOfThatNameStays()
    {
        f->addTool("ask_user", "echo Own");
        QVERIFY(f->home.startBrain());
        const auto asking = ask();
        callTool(u"ask_user"_s);
        QCOMPARE(toldToModel(), "tool: Own"_L1);
        QCOMPARE(f->ollama.chats.last()->body.count("\"name\":\"ask_user\",\"parameters\""), 1);
    }
};

QTEST_GUILESS_MAIN(LingerTest)
#include "tst_linger.moc"
