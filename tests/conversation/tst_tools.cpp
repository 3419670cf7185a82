#include "conversation/brainfixture.h"
#include "platform/processes.h"
#include "protocol/conversation.h"
#include "support/ollama.h"
#include "support/testing.h"

#include <QDir>

using namespace mimamori;
using namespace mimamori::test;

class ToolsTest : public QObject
{
    Q_OBJECT

    const QJsonObject forReal{{u"dry_run"_s, false}};
    const QJsonObject input{{u"room"_s, u"a secret 居間; $(reboot)"_s}};
    std::unique_ptr<BrainFixture> f;

    /// A streamed turn in which the model has called the tool.
    std::unique_ptr<Asking> call(const QString &tool, const QJsonValue &arguments, const QJsonObject &fields)
    {
        auto asking = f->stream(u"Please"_s, fields);
        auto &chat = f->nextChat();
        chat.callTool(tool, arguments);
        chat.finish();
        return asking;
    }
    /// Lets the model end the turn: "outcome: what the model was told".
    QString conclude(Asking &asking)
    {
        auto &chat = f->nextChat();
        chat.finish();
        return asking.wait()["tool_calls"][0]["outcome"_L1].toString()
               + f->linesOf(chat.json["messages"_L1]).last().mid(4).remove("Error: "_L1);
    }
    QString resultOf(const QString &tool, const QJsonValue &arguments = QJsonObject())
    {
        return conclude(*call(tool, arguments, forReal));
    }

    static QString awaitApproval(const Asking &asking)
    {
        if (!waitUntil([&] { return !asking.events("approval").isEmpty(); }))
            return {};
        return "/approvals/"_L1 + asking.events("approval").last().value("approval_id"_L1).toString();
    }
    QString approve(const QString &approval, bool isApproved = true)
    {
        return f->postToSession(approval, {{u"approve"_s, isApproved}}).summary();
    }

    bool hasRun() const { return QFile::exists(f->home.path(u"ran"_s)); }
    qint64 pidIn(const QString &file) const { return readFile(f->home.path(file)).trimmed().toLongLong(); }
    QStringList auditedCalls() const
    {
        QStringList calls;
        for (const QByteArrayList lines = readFile(f->home.path(u"audit.jsonl"_s)).split('\n');
             const QByteArray &line : lines) {
            if (const auto entry = parseJsonObject(line);
                entry && entry->value("actor"_L1) == "agent:default"_L1) {
                calls << entry->value("target"_L1).toString() + u' ' + entry->value("result"_L1).toString()
                             + u' ' + entry->value("approved_by"_L1).toString(u"-"_s);
            }
        }
        return calls;
    }

private Q_SLOTS:
    void init() { f = std::make_unique<BrainFixture>(); }

    void theRealOllamaCallsAToolUntilItsStepsRunOut()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        QVERIFY(ollama.start()
                && ollama.createToolCallingModel(u"tiny"_s, u"lights"_s,
                                                 QString::fromUtf8(toCompactJson({{u"on"_s, true}}))));
        f->home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        f->addTool("lights", "cat >> ran", "ask");
        f->home.set("agents.default.max_steps", "2");
        QVERIFY(f->home.startBrain());
        const auto asking = f->stream(u"Lights, please"_s, forReal);
        QCOMPARE(approve(awaitApproval(*asking)), "200"_L1);
        QCOMPARE(asking->outcome(), "tool_use: "_L1);
        QCOMPARE(readFile(f->home.path(u"ran"_s)), toCompactJson({{u"on"_s, true}}) + '\n');
        QCOMPARE(f->historyLines().join(QString()),
                 "user: Lights, pleaseassistant: tool: assistant: tool: "_L1);
    }

    void theManualsExampleWorks()
    {
        const QByteArray manual = readFile(sourcePath(u"docs/tools.md"_s));
        const auto firstBlock = [&](const QByteArray &language) {
            const qsizetype start = manual.indexOf("```" + language + '\n') + language.size() + 4;
            return manual.first(manual.indexOf("```", start)).sliced(start);
        };
        writeFile(f->home.path(u"shopping.py"_s), firstBlock("python"));
        writeFile(f->home.path(u"config.toml"_s),
                  readFile(f->home.path(u"config.toml"_s)) + firstBlock("toml"));
        QVERIFY(f->home.startBrain());
        const auto asking = call(u"shopping"_s, QJsonObject{{u"item"_s, u"豆腐"_s}}, forReal);
        QCOMPARE(approve(awaitApproval(*asking)), "200"_L1);
        QCOMPARE(conclude(*asking), u"done: Added 豆腐."_s);
        QCOMPARE(QString::fromUtf8(readFile(f->home.path(u"shopping.txt"_s))), u"豆腐\n"_s);
    }

    void aToolGetsItsInputOnStdinAndNoSecrets()
    {
        f->addTool("echo", "cat; env; ls /proc/self/fd");
        f->addTool("withheld", "touch ran");
        f->home.set("agents.other.tools.echo", "\"allow\"");
        f->home.environment.insert(u"BRAIN_AUTH_TOKEN"_s,
                                   QString::fromUtf8(f->home.token(Role::Conversation)));
        f->home.environment.insert(u"SOME_KEY"_s, u"hunter2"_s);
        QVERIFY(f->home.startBrain());
        const QString result = resultOf(u"echo"_s, input);
        QVERIFY2(result.startsWith("done: "_L1 + QString::fromUtf8(toCompactJson(input))),
                 qPrintable(result));
        QVERIFY2(result.contains("PATH="_L1) && result.endsWith("\n0\n1\n2\n3"_L1), qPrintable(result));
        QVERIFY2(!result.contains(QRegularExpression(u"hunter2|BRAIN_|MIMAMORI|OLLAMA"_s)),
                 qPrintable(result));
        QCOMPARE(auditedCalls(), QStringList{u"echo accepted policy"_s});
        QCOMPARE(f->filesWith("a secret").filter(QRegularExpression(u"^(?!sessions/)"_s)), QStringList());
        QCOMPARE(f->home.cli({u"audit"_s, u"verify"_s}).exitCode, 0);

        const auto other = call(u"withheld"_s, input, {{u"dry_run"_s, false}, {u"agent"_s, u"other"_s}});
        QCOMPARE(f->ollama.chats.last()->json.value("tools"_L1).toArray().size(), 1);
        QCOMPARE(conclude(*other), "denied: Not run: you have no tool of this name."_L1);
        QVERIFY(!hasRun());
    }

    void aBadCallIsToldToTheModelAndAudited()
    {
        f->addTool("lights", "touch ran");
        QVERIFY(f->home.startBrain());
        QCOMPARE(resultOf(u"a secret name"_s), "denied: Not run: you have no tool of this name."_L1);
        QCOMPARE(resultOf(u"memory_save"_s), "denied: Not run: you have no tool of this name."_L1);
        QCOMPARE(resultOf(u"lights"_s, QJsonArray{1}),
                 "denied: Not run: the arguments must be a JSON object."_L1);
        QVERIFY(!hasRun());
        EVENTUALLY_EQUAL(auditedCalls(), QStringList({u"(no such tool) denied -"_s, u"memory_save denied -"_s,
                                                      u"lights denied -"_s}));
    }

    void aToolThatMisbehavesEndsInAClearResult()
    {
        f->addTool("fails", "echo no such room >&2; exit 3");
        f->addTool("hangs", "trap '' TERM; echo $$ > hung; exec sleep 600");
        f->home.set("tools.hangs.timeout_s", "1");
        f->addTool("floods", "yes");
        f->home.set("tools.floods.max_output_bytes", "4");
        f->addTool("litters", "setsid sleep 600 & echo $! > orphan");
        f->addTool("absent", "");
        f->home.set("tools.absent.command", "['/no/such/program']");
        QVERIFY(f->home.startBrain());

        QCOMPARE(resultOf(u"fails"_s), "failed: The tool failed with exit code 3.\nno such room"_L1);
        VERIFY_CONTAINS(resultOf(u"hangs"_s), "failed: The tool was ended after 1 s"_L1);
        QCOMPARE(resultOf(u"floods"_s),
                 "failed: The tool was ended, as it wrote too much.\ny\ny\n[Cut at the limit of 4 bytes]"_L1);
        QCOMPARE(resultOf(u"litters"_s, QJsonObject{{u"unread"_s, QString(10'000, u'a')}}),
                 "done: Done, with no output."_L1);
        VERIFY_CONTAINS(resultOf(u"absent"_s), "/no/such/program cannot be started: No such file"_L1);
        QVERIFY(pidIn(u"orphan"_s) > 0);
        QVERIFY(!isProcessAlive(pidIn(u"orphan"_s)) && !isProcessAlive(pidIn(u"hung"_s)));
        QCOMPARE(auditedCalls().first(2),
                 QStringList({u"fails accepted policy"_s, u"fails failed policy"_s}));
    }

    void aLongResultIsCutToFitAndTheSessionGoesOn()
    {
        f->addTool("floods", "yes");
        QVERIFY(f->home.startBrain());
        for (int turn = 0; turn < 2; ++turn)
            VERIFY_CONTAINS(resultOf(u"floods"_s), "[Cut to fit the model's context]"_L1);
    }

    void aToolThatMustNotBeCutOutlivesTheBrainButNotItsTimeout_data()
    {
        QTest::addColumn<bool>("hangs");
        QTest::newRow("it goes on writing") << false;
        QTest::newRow("it hangs") << true;
    }
    void aToolThatMustNotBeCutOutlivesTheBrainButNotItsTimeout()
    {
        QFETCH(bool, hangs);
        f->addTool("send", "echo $$ > pid; until [ -e go ]; do sleep 0.02; done; seq 100000 && touch ran");
        f->home.set("tools.send.interruptible", "false");
        f->home.set("tools.send.timeout_s", hangs ? "2" : "60");
        QVERIFY(f->home.startBrain());
        const auto asking = call(u"send"_s, input, forReal);
        EVENTUALLY(pidIn(u"pid"_s) > 0);
        f->home.brain->kill();
        if (!hangs)
            writeFile(f->home.path(u"go"_s), {});
        EVENTUALLY(!isProcessAlive(pidIn(u"pid"_s)));
        QCOMPARE(hasRun(), !hangs);
    }

    void aToolEndsWithItsTurnAndWithTheBrain()
    {
        f->addTool("slow", "setsid sleep 600 & echo $! > orphan; wait");
        QVERIFY(f->home.startBrain());
        for (const bool isBrainKilled : {false, true}) {
            QFile::remove(f->home.path(u"orphan"_s));
            const auto asking = call(u"slow"_s, input, forReal);
            EVENTUALLY(pidIn(u"orphan"_s) > 0);
            if (isBrainKilled) {
                f->home.brain->kill();
            } else {
                f->postToSession(u"/cancel"_s);
                QCOMPARE(asking->wait()["tool_calls"][0]["outcome"_L1], "cancelled"_L1);
            }
            EVENTUALLY(!isProcessAlive(pidIn(u"orphan"_s)));
        }
        QVERIFY(f->home.startBrain());
        const auto next = f->ask(u"Well?"_s, forReal);
        VERIFY_CONTAINS(
            f->linesOf(f->nextChat().json["messages"_L1]).join(u'|'),
            "Whether this call ran is unknown.|assistant: [This turn ended here.]|user: Well?"_L1);
    }

    void anApprovalCountsOnceAndOnlyInItsSession()
    {
        f->addTool("lights", "echo >> ran", "ask");
        QVERIFY(f->home.startBrain());
        const auto asking = call(u"lights"_s, input, forReal);
        const QString approval = awaitApproval(*asking);
        const QJsonObject event = asking->events("approval").first();
        QCOMPARE(event["tool"_L1], "lights"_L1);
        QCOMPARE(event["input"_L1], input);
        QVERIFY(readTimestamp(event["expires_at"_L1]));

        const QJsonObject yes{{u"approve"_s, true}};
        QCOMPARE(post(f->home.brainUrl(sessionPath(QUuid::createUuid(), approval)),
                      f->home.token(Role::Conversation), yes)
                     .summary(),
                 "404 unknown_approval"_L1);
        QCOMPARE(approve(approval + u'0'), "404 unknown_approval"_L1);
        QCOMPARE(f->postToSession(approval, {{u"approve"_s, u"true"_s}}).summary(), "400 invalid_field"_L1);
        QVERIFY(!hasRun());
        QCOMPARE(approve(approval), "200"_L1);
        QCOMPARE(approve(approval), "404 unknown_approval"_L1);
        QCOMPARE(conclude(*asking), "done: Done, with no output."_L1);
        QCOMPARE(readFile(f->home.path(u"ran"_s)), "\n");
        QCOMPARE(auditedCalls(), QStringList{"lights accepted conversation:"_L1 + toString(f->session)});
    }

    void withoutAYesNothingRuns()
    {
        f->addTool("lights", "touch ran", "ask");
        QVERIFY(f->home.startBrain());
        const auto refused = call(u"lights"_s, input, forReal);
        QCOMPARE(approve(awaitApproval(*refused), false), "200"_L1);
        QCOMPARE(approve(awaitApproval(*refused)), "404 unknown_approval"_L1);
        QCOMPARE(conclude(*refused), "refused: Not run: the user refused it."_L1);

        const auto unstreamed = f->ask(u"Please"_s, forReal);
        f->nextChat().callTool(u"lights"_s, input);
        f->ollama.chats.last()->finish();
        VERIFY_CONTAINS(conclude(*unstreamed), "refused: Not run: it needs a person's approval"_L1);

        const auto cancelled = call(u"lights"_s, input, forReal);
        const QString approval = awaitApproval(*cancelled);
        f->postToSession(u"/cancel"_s);
        QCOMPARE(approve(approval), "404 unknown_approval"_L1);
        QCOMPARE(cancelled->outcome(), "aborted: "_L1);

        f->home.set("sessions.approval_timeout_s", "0.1");
        EVENTUALLY_EQUAL(auditedCalls(), QStringList(3, u"lights denied -"_s));
        QVERIFY(f->home.startBrain());
        const auto late = call(u"lights"_s, input, forReal);
        QCOMPARE(conclude(*late), "refused: Not run: nobody approved it in time."_L1);
        QCOMPARE(approve(awaitApproval(*late)), "404 unknown_approval"_L1);
        QVERIFY(!hasRun());
    }

    void aGrantWithdrawnDuringTheApprovalIsGone()
    {
        const QByteArray withoutTools = readFile(f->home.path(u"config.toml"_s));
        f->addTool("lights", "touch ran", "ask");
        QVERIFY(f->home.startBrain());
        const auto asking = call(u"lights"_s, input, forReal);
        const QString approval = awaitApproval(*asking);
        writeFile(f->home.path(u"config.toml"_s), withoutTools);
        QCOMPARE(f->control(ActionKind::Reload).status, 200);
        QCOMPARE(approve(approval), "200"_L1);
        QCOMPARE(conclude(*asking), "denied: Not run: the operator has withdrawn this tool."_L1);
        QVERIFY(!hasRun());
    }

    void aCallThatCannotBeAuditedDoesNotRunNorWouldIt()
    {
        f->addTool("lights", "touch ran");
        QVERIFY(QDir().mkdir(f->home.path(u"audit.jsonl"_s)));
        QVERIFY(f->home.startBrain());
        for (const bool isDryRun : {false, true})
            VERIFY_CONTAINS(conclude(*call(u"lights"_s, input, {{u"dry_run"_s, isDryRun}})),
                            "denied: Not run: the call could not be recorded"_L1);
        QVERIFY(!hasRun());
    }

    void aDryRunTakesTheRealPathUpToTheEffect()
    {
        f->addTool("lights", "touch ran", "ask");
        f->home.set("agents.default.tools.memory_save", "\"allow\"");
        f->home.set("agents.default.tools.memory_search", "\"allow\"");
        QVERIFY(f->home.startBrain());

        const QJsonObject dry{{u"dry_run"_s, true}};
        const auto asking = call(u"lights"_s, input, dry);
        QCOMPARE(f->ask(u"Please"_s, {{u"on_busy"_s, u"interrupt"_s}})->wait()["error"]["field"_L1],
                 "dry_run"_L1);
        QCOMPARE(approve(awaitApproval(*asking)), "200"_L1);
        VERIFY_CONTAINS(conclude(*asking), "dry_run: Dry run: lights would have been run"_L1);
        QCOMPARE(asking->wait()["tool_calls"][0]["input"_L1], input);
        VERIFY_CONTAINS(conclude(*call(u"memory_save"_s, QJsonObject{{u"text"_s, u"cat"_s}}, dry)),
                        "dry_run: "_L1);
        QCOMPARE(conclude(*call(u"memory_search"_s, QJsonObject{{u"query"_s, u"cat"_s}}, dry)),
                 "done: No note matches."_L1);
        QVERIFY(!hasRun());
        QCOMPARE(auditedCalls(), QStringList{u"memory_search accepted policy"_s});
    }

    void anAgentsMemoryOutlivesSessionsAndRestarts()
    {
        f->home.set("agents.default.tools.memory_save", "\"allow\"");
        f->home.set("agents.default.tools.memory_search", "\"allow\"");
        f->home.set("agents.other.tools.memory_search", "\"allow\"");
        QVERIFY(f->home.startBrain());
        QCOMPARE(conclude(*call(u"memory_save"_s, QJsonObject{{u"text"_s, u"猫の名前はタマ"_s}}, {})),
                 "done: Saved."_L1);
        VERIFY_CONTAINS(resultOf(u"memory_save"_s), "failed: \"text\" must be a string"_L1);
        QCOMPARE(f->deleteSession().status, 200);
        QVERIFY(f->home.startBrain());
        const QJsonObject query{{u"query"_s, u"猫"_s}};
        QCOMPARE(resultOf(u"memory_search"_s, query), u"done: - 猫の名前はタマ"_s);
        QCOMPARE(conclude(*call(u"memory_search"_s, query, {{u"agent"_s, u"other"_s}})),
                 "done: No note matches."_L1);
    }
};

QTEST_GUILESS_MAIN(ToolsTest)
#include "tst_tools.moc"
