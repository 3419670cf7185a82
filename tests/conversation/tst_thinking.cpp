#include "conversation/brainfixture.h"
#include "support/ollama.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

/// Thinking from the setting to the stream, and the other signs of progress.
class ThinkingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;

    static QJsonObject withProgress(const QByteArray &requestId)
    {
        return object("{'progress': true, 'dry_run': false, 'request_id': '" + requestId + "'}");
    }

private Q_SLOTS:
    void init()
    {
        f = std::make_unique<BrainFixture>();
        f->ollama.thinking = true;
    }

    void theRealOllamaIsSeenThinking()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        QVERIFY(ollama.start() && ollama.createThinkingModel(u"thinker"_s));
        QVERIFY(ollama.createThinkingModel(u"brooder"_s, false)
                && ollama.createModel(u"plain"_s, {u"--stop"_s}));
        f->home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        f->home.set("agents.default.model", "'thinker'");
        f->home.set("agents.brooder.model", "'brooder'");
        f->home.set("agents.plain.model", "'plain'");
        QVERIFY(f->home.startBrain());

        const auto seen = f->stream(u"Hi"_s, withProgress("1"));
        QCOMPARE(seen->outcome(), "end: The answer is 42."_L1);
        QCOMPARE(seen->story().first(2), (QStringList{u"waiting model"_s, u"thinking Let me ponder."_s}));
        // This model recites its tags even when it is told not to think, and Ollama then leaves them in the
        // text.
        QCOMPARE(f->ask(u"Hi"_s, object("{'think': false}"))->outcome(), "end: The answer is 42."_L1);
        QCOMPARE(f->filesWith("ponder"), QStringList());
        QCOMPARE(f->ask(u"Hi"_s, object("{'agent': 'plain', 'think': false}"))->wait().status, 200);
        QCOMPARE(f->ask(u"Hi"_s, object("{'agent': 'plain', 'think': 'low'}"))->outcome(),
                 "422 unsupported_capability"_L1);

        const Finished shown = f->home.cli({u"ask"_s, u"--show-thinking"_s, u"Hi"_s});
        QCOMPARE(shown.output, "The answer is 42.\n"_L1);
        QCOMPARE(shown.errors, "Let me ponder.\n"_L1);
        const Finished empty = f->home.cli(u"ask --agent brooder --max-tokens 50 Hi"_s.split(u' '));
        QCOMPARE(empty.exitCode, 1);
        VERIFY_CONTAINS(empty.errors, "spent its whole limit on thinking"_L1);
    }

    void aQuestionsWishWinsOverTheAgents()
    {
        f->home.set("agents.default.think", "'high'");
        f->home.set("agents.default.temperature", "0");
        f->home.set("agents.default.top_p", "0.9");
        f->home.set("agents.unset.max_steps", "1");
        QVERIFY(f->home.startBrain());
        f->answerAllWith(u"Yes"_s);
        const auto sent = [this] { return f->ollama.chats.last()->json; };
        f->ask(u"Hi"_s)->wait();
        QCOMPARE(sent().value(u"think"), "high"_L1);
        QCOMPARE(sent().value(u"options").toObject().value(u"temperature"), 0);
        QCOMPARE(sent().value(u"options").toObject().value(u"top_p"), 0.9);
        f->ask(u"Hi"_s, object("{'think': false, 'request_id': 'a'}"))->wait();
        QCOMPARE(sent().value(u"think"), false);
        QCOMPARE(f->ask(u"Hi"_s, object("{'think': true, 'request_id': 'a'}"))->outcome(),
                 "409 request_conflict"_L1);
        QCOMPARE(f->home.cli({u"ask"_s, u"--think"_s, u"low"_s, u"Hi"_s}).exitCode, 0);
        QCOMPARE(sent().value(u"think"), "low"_L1);
        f->ask(u"Hi"_s, object("{'agent': 'unset'}"))->wait();
        QVERIFY(!sent().contains(u"think"));
        for (const char *wrong : {"'off'", "1", "'HIGH'"})
            QCOMPARE(f->ask(u"Hi"_s, object("{'think': "_ba + wrong + '}'))->outcome(),
                     "400 invalid_field"_L1);
    }

    void progressIsToldOnlyToThoseWhoAskAndAlsoToOneWhoJoinsLate()
    {
        f->addTool("lights", "true");
        QVERIFY(f->home.startBrain());
        const auto first = f->stream(u"Hi"_s, withProgress("1"));
        ScriptedOllama::Chat &step = f->nextChat();
        const auto queued = f->stream(u"And?"_s, withProgress("2"));
        EVENTUALLY_EQUAL(queued->story(), QStringList{u"waiting queue"_s});
        step.think(u"Hm"_s);
        step.say(u"Wait."_s);
        step.callTool(u"lights"_s, QJsonObject());
        step.callTool(u"other"_s, QJsonObject());
        step.finish();
        ScriptedOllama::Chat &next = f->nextChat();
        QCOMPARE(next.json.value(u"messages")[1]["thinking"_L1], "Hm"_L1);

        const QStringList soFar{u"thinking Hm"_s,
                                u"delta Wait."_s,
                                u"tool lights started"_s,
                                u"tool lights ended done"_s,
                                u"tool other ended denied"_s,
                                u"waiting model"_s};
        EVENTUALLY_EQUAL(first->story(), QStringList{u"waiting model"_s} + soFar);
        QCOMPARE(first->events("tool").first().value(u"description"), "For a test"_L1);
        const auto late = f->stream(u"Hi"_s, withProgress("1"));
        const auto plain = f->stream(u"Hi"_s, object("{'dry_run': false, 'request_id': '1'}"));
        EVENTUALLY_EQUAL(late->story(), soFar);
        EVENTUALLY(!plain->story().isEmpty());
        next.think(u"So"_s);
        next.finish();
        QCOMPARE(plain->outcome(), "end: Wait."_L1);
        QCOMPARE(plain->story(), (QStringList{u"delta Wait."_s, u"done"_s}));
        EVENTUALLY_EQUAL(queued->story(), (QStringList{u"waiting queue"_s, u"waiting model"_s}));
        QVERIFY(!f->history().body.contains("Hm"));
    }

    void aThinkingModelGetsMoreRoom()
    {
        QVERIFY(f->home.startBrain());
        f->answerAllWith(u"word "_s.repeated(200));
        const auto longestRequest = [this](bool thinks) {
            QJsonObject fields = BrainFixture::inNewSession();
            fields.insert("think"_L1, thinks);
            qsizetype longest = 0;
            for (int turn = 0; turn < 14; ++turn) {
                f->ask(u"Go on"_s, fields)->wait();
                longest = std::max(longest, f->ollama.chats.last()->body.count("word "));
            }
            return longest * 5 / 4;
        };
        QVERIFY(longestRequest(true) <= 4096 / 2);
        QVERIFY(longestRequest(false) > 4096 / 2);
    }

    void theDoctorWarnsOfAContextTooSmallToThinkIn()
    {
        const auto advice = [this] { return f->home.cli({u"doctor"_s}).output; };
        VERIFY_CONTAINS(advice(), "has a context of only 4096 tokens"_L1);
        f->home.set("agents.default.think", "false");
        QVERIFY(!advice().contains("thinks"_L1));
        f->home.set("agents.default.think", "true");
        f->ollama.contextTokens = 8192;
        QVERIFY(!advice().contains("thinks"_L1));
    }

    void anAgentWhoseSettingsRuleOutEveryAnswerIsNotReady()
    {
        f->ollama.thinking = f->ollama.tools = false;
        f->home.set("agents.default.think", "true");
        f->home.set("agents.handy.tools.memory_save", "'allow'");
        f->home.set("agents.typo.model", "'tny'");
        QVERIFY(f->home.startBrain());
        EVENTUALLY_EQUAL(get(f->home.brainUrl(u"/health/ready"_s)).summary(),
                         "503 unsupported_capability"_L1);
        VERIFY_CONTAINS(f->home.cli({u"status"_s}).output, "cannot think"_L1);
        const Finished doctor = f->home.cli({u"doctor"_s});
        QCOMPARE(doctor.exitCode, 1);
        for (const char *words : {"cannot think", "cannot call any", "no chat model \"tny\""})
            VERIFY_CONTAINS(doctor.output, QLatin1StringView(words));
    }

    void anAnswerWithNoTextIsSaidToBeSo()
    {
        QVERIFY(f->home.startBrain());
        f->answerAllWith({});
        VERIFY_CONTAINS(f->home.cli({u"ask"_s, u"Hi"_s}).errors, "has no text"_L1);
    }
};

QTEST_GUILESS_MAIN(ThinkingTest)
#include "tst_thinking.moc"
