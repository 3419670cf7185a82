#include "conversation/brainfixture.h"
#include "protocol/conversation.h"
#include "protocol/json.h"
#include "support/sanitizers.h"
#include "support/testing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace mimamori;
using namespace mimamori::test;

/// The real programs when the ground moves, and at the limits of what they take.
class AgeTest : public QObject
{
    Q_OBJECT

    static constexpr uid_t otherUser = 54321;

    std::unique_ptr<BrainFixture> f;
    QMap<Role, QByteArray> tokens;

    QString aside() const { return f->home.path() + "-aside"_L1; }
    /// With mimamori as $0.
    Finished shell(const QString &script) const
    {
        return runToEnd(findTool(u"bash"_s), {u"-c"_s, script, programPath(u"mimamori"_s)},
                        f->home.environment);
    }
    QJsonValue brainStatus() const { return get(f->home.brainUrl(statusPath), tokens[Role::View])["brain"]; }
    Answer ask(const QString &message) const
    {
        return post(f->home.brainUrl(askPath), tokens[Role::Conversation],
                    serialize(Question{f->session, message}));
    }
    Answer complete(const QByteArray &fields) const
    {
        return post(f->home.brainUrl(u"/v1/chat/completions"_s), tokens[Role::Conversation],
                    QByteArray(R"({"model": "default", "messages": [{"role": "user", "content": "Hi"}])"
                               + fields + '}'));
    }
    static QByteArray listOf(const QByteArray &item, qsizetype count)
    {
        return '[' + QByteArrayList(count, item).join(',') + ']';
    }

private Q_SLOTS:
    void init()
    {
        f = std::make_unique<BrainFixture>();
        f->answerAllWith(u"ok"_s);
        for (const Role role : allValues<Role>())
            tokens[role] = f->home.token(role);
    }

    void cleanup()
    {
        QDir(aside()).removeRecursively();
        f.reset();
    }

    void aHaltOutlastsAHomeThatIsMovedAway()
    {
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->control(ActionKind::Halt).status, 200);
        QVERIFY(QDir().rename(f->home.path(), aside()));
        EVENTUALLY(f->home.brain->errors().contains("event=home_lost"_L1));
        QCOMPARE(post(f->home.brainUrl(actionPath(ActionKind::Resume)), tokens[Role::Admin],
                      serialize(Action{ActionKind::Resume, false}))
                     .summary(),
                 "507 storage_failed"_L1);
        QVERIFY(QDir().rename(aside(), f->home.path()));
        EVENTUALLY(f->home.brain->errors().contains("event=home_back"_L1));
        QCOMPARE(ask(u"Hi"_s).summary(), "503 halted"_L1);
        QVERIFY(!f->home.brain->errors().contains("event=resumed"_L1));

        QVERIFY(QFile::remove(f->home.path(u"HALT"_s)));
        EVENTUALLY_EQUAL(ask(u"Hi"_s).status, 200);
    }

    void withoutItsHomeItRefusesSaysWhyAndMakesNoOther()
    {
        QVERIFY(f->home.startBrain());
        QCOMPARE(ask(u"one"_s).status, 200);
        QVERIFY(QDir().rename(f->home.path(), aside()));
        QCOMPARE(ask(u"two"_s).summary(), "507 storage_failed"_L1);
        EVENTUALLY_EQUAL(complete({}).summary(), "507 storage_failed"_L1);
        VERIFY_CONTAINS(brainStatus()["not_ready_reason"_L1].toString(), "has been moved or removed"_L1);
        QCOMPARE(post(f->home.brainUrl(heartbeatPath), tokens[Role::Conversation],
                      serialize(heartbeatOf(u"voice"_s)))
                     .status,
                 200);
        f->home.brain->sendSignal(SIGTERM);
        QCOMPARE(f->home.brain->waitForExit(), 0);
        QVERIFY(!QFile::exists(f->home.path()));
    }

    void aRunningHomeCanBeRemoved()
    {
        QVERIFY(f->home.startBrain());
        QCOMPARE(ask(u"one"_s).status, 200);

        EVENTUALLY(readFile(f->home.path(u"events/mark.json"_s)).contains("ready"));
        QCOMPARE(shell(u"rm -rf $HOME || find $HOME >&2"_s).errors, QString());
        EVENTUALLY(f->home.brain->errors().contains("event=home_lost"_L1));
        QVERIFY(!QFile::exists(f->home.path()));
    }

    void aRegistryThatIsRemovedIsWrittenAgain()
    {
        QVERIFY(f->home.startBrain());
        const Heartbeat voice = heartbeatOf(u"voice"_s);
        QVERIFY(f->home.send(voice).status == 200 && f->home.registerTarget(voice.key).status == 200);
        const QByteArray stored = readFile(f->home.path(u"registry.json"_s));
        QCOMPARE(shell(u"rm -r $HOME/registry.json $HOME/generations"_s).exitCode, 0);
        EVENTUALLY_EQUAL(readFile(f->home.path(u"registry.json"_s)), stored);
    }

    void aHomeThatIsSwappedForItsCopyIsTakenUp()
    {
        QVERIFY(f->home.startBrain());
        QCOMPARE(ask(u"one"_s).status, 200);
        QCOMPARE(
            shell(u"cd /; cp -a $HOME $HOME-copy; mv $HOME $HOME-aside && mv $HOME-copy $HOME"_s).exitCode,
            0);
        EVENTUALLY_EQUAL(ask(u"two"_s).status, 200);
        QCOMPARE(f->control(ActionKind::Resume).status, 200);
        VERIFY_CONTAINS(f->home.cli({u"down"_s}).output, "The Brain has stopped"_L1);
        QCOMPARE(f->home.brain->waitForExit(), 0);
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->historyLines().join(u'|'), "user: one|assistant: ok|user: two|assistant: ok"_L1);
        QVERIFY(f->home.audited().contains("admin control.resume accepted"_L1));
    }

    void requestsPastALimitAreRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("cause");
        const QByteArray tool = R"({"type": "function", "function": {"name": "t"}})";
        QTest::newRow("tools") << QByteArray(R"(, "tool_choice": "required", "tools": )"
                                             + listOf(tool, 10000))
                               << "\"tools\" must be a list of 1000 at most";
        QTest::newRow("messages") << QByteArray(R"(, "messages": )"
                                                + listOf(R"({"role": "user", "content": ""})", 10001))
                                  << "\"messages\" must be a list of 10000 at most";
        QTest::newRow("stops") << QByteArray(R"(, "stop": )" + listOf(R"("a")", 1001))
                               << "\"stop\" must be a list of 1000 at most";
        QTest::newRow("values") << QByteArray(R"(, "x": )" + listOf("[]", 1000000)) << "over 100000 values";
        QTest::newRow("nesting") << QByteArray(R"(, "x": )" + QByteArray(200, '[') + QByteArray(200, ']'))
                                 << "over 128 levels";
    }

    void requestsPastALimitAreRefusedByName()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, cause);
        QVERIFY(f->home.startBrain());
        VERIFY_CONTAINS(complete(fields)["error"]["message"_L1].toString(), cause);
        QVERIFY(f->ollama.chats.isEmpty());
        const QByteArray text = QByteArray("[{,\\\"").repeated(200000);
        QCOMPARE(complete(", \"x\": \"" + text + '"').status, 200);
    }

    void largeQuestionsBeyondTheMemoryGet503AndSmallOnesPass()
    {
        f->ollama.vision = true;
        f->ollama.onChat = nullptr;
        QVERIFY(f->home.startBrain());
        const rlimit gibibyte{1 << 30, 1 << 30};
        QVERIFY(isSanitized
                || ::prlimit(static_cast<pid_t>(f->home.brain->pid()), RLIMIT_AS, &gibibyte, nullptr) == 0);
        const auto large = [this] {
            QJsonObject fields = BrainFixture::inNewSession();
            fields.insert("images"_L1, QJsonArray{QJsonObject{{u"mime_type"_s, u"image/png"_s},
                                                              {u"data"_s, QString(16000000, u'A')}}});
            return f->ask(u"What is this?"_s, fields);
        };
        std::vector<std::unique_ptr<Asking>> held;
        for (int count = 0; count < 4; ++count) {
            held.push_back(large());
            f->nextChat();
        }
        const auto refused = large();
        QCOMPARE(refused->outcome(), "503 overloaded"_L1);
        QCOMPARE(refused->header("Retry-After"), "1"_ba);

        f->answerAllWith(u"ok"_s);
        QCOMPARE(ask(u"Hi"_s).status, 200);
        held.front()->hangUp();
        EVENTUALLY_EQUAL(large()->outcome(), "end: ok"_L1);
    }

    void aKeyOfFortyThousandPartsIsRefusedAtAReload()
    {
        QVERIFY(f->home.startBrain());
        const QString config = f->home.path(u"config.toml"_s);
        writeFile(config, QByteArray("a.").repeated(40000) + "a = 1\n" + readFile(config));
        const Answer refusal = f->control(ActionKind::Reload);
        QCOMPARE(refusal.summary(), "422 invalid_settings"_L1);
        VERIFY_CONTAINS(refusal["error"]["message"_L1].toString(), "line 1: a key has over 16 parts"_L1);
        VERIFY_CONTAINS(f->home.cli({u"status"_s}).output, "config.toml has a fault"_L1);
        QCOMPARE(f->home.cli({u"stop"_s}).exitCode, 0);
    }

    void rootLeavesAUsersHomeThatUsers()
    {
        REQUIRE(::geteuid() == 0, "Only root can write in another user's home.");
        QCOMPARE(shell(u"rm $HOME/tokens/view; chown -R %1:%1 $HOME"_s.arg(otherUser)).exitCode, 0);
        for (const QString &command :
             {u"init"_s, u"token rotate view"_s, u"up --no-window"_s, u"ask Hi"_s, u"halt"_s, u"down"_s})
            QCOMPARE(f->home.cli(QProcess::splitCommand(command)).exitCode, 0);
        QVERIFY(QFile::exists(f->home.path(u"sessions"_s)));
        QCOMPARE(shell(u"find $HOME ! -uid %1"_s.arg(otherUser)).output, QString());
    }

    void aTokenThatTheServerCannotReadIsAFault()
    {
        QVERIFY(f->home.startBrain());
        // Not even root can read a folder as a file.
        const QString file = f->home.path(u"tokens/conversation"_s);
        QVERIFY(QFile::remove(file) && QDir().mkdir(file));
        EVENTUALLY(brainStatus()["token_fault"_L1].toString().contains("Cannot read"_L1));
        VERIFY_CONTAINS(ask(u"Hi"_s)["error"]["message"_L1].toString(),
                        "cannot use its own conversation token"_L1);
        const Finished status = f->home.cli({u"status"_s, u"--check"_s});
        QCOMPARE(status.exitCode, 1);
        VERIFY_CONTAINS(status.output, u"The Brain cannot answer · A token cannot be used"_s);

        VERIFY_CONTAINS(
            shell(u"BRAIN_AUTH_TOKEN=%1 $0 ask Hi"_s.arg(QLatin1StringView(tokens[Role::Conversation])))
                .errors,
            "cannot use its own"_L1);

        QVERIFY(QDir().rmdir(file));
        writeFile(file, tokens[Role::Conversation]);
        EVENTUALLY_EQUAL(f->home.status().attention, 0);
    }

    void endlessInputAndLostOutputEndACommand_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *script, int exitCode, const char *cause) {
            QTest::newRow(script) << script << exitCode << cause;
        };
        row("yes | $0 ask", 2, "The input is over the limit");
        row("$0 ask --image /dev/zero Hi", 2, "/dev/zero is over the limit");
        row("yes | $0 connect 127.0.0.1:1 --home $HOME/other", 2, "The input is over the limit");
        row("yes | tr -d '\\n' | $0 chat", 1, "A line of the input is over the limit");
        row("BRAIN_VIEW_TOKEN_FILE=/dev/zero $0 token view", 2, "/dev/zero is over the limit");
        row("$0 token view >/dev/full", 1, "could not be written: No space left");
        row("$0 status --json >/dev/full", 1, "could not be written: No space left");
        row("$0 status --watch >/dev/full", 1, "could not be written: No space left");
        row("$0 status --watch | head -1", 0, "");
        row("$0 timeline --follow | head -0", 0, "");
        row("printf '{\\n\"type\": \"object\",\\n}' >$HOME/schema; $0 ask --schema $HOME/schema Hi", 2,
            "in line 3");
    }

    void endlessInputAndLostOutputEndACommand()
    {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        QVERIFY(f->home.startBrain());
        const Finished run = shell(script.replace("127.0.0.1:1"_L1, f->home.brainUrl().authority()));
        QTEST(run.exitCode, "exitCode");
        VERIFY_CONTAINS(run.errors, cause);
    }

    void aLongAuditChainIsVerifiedInLittleMemory()
    {
        QFile chain(f->home.path(u"audit.jsonl"_s));
        QVERIFY(chain.open(QIODevice::WriteOnly));
        QByteArray previous(64, '0');
        for (int entry = 0; entry < 10000; ++entry) {
            const QByteArray line = "{\"version\":1,\"target\":\"" + QByteArray(10000, 'x')
                                    + R"(","prev":"sha256:)" + previous + "\"}";
            previous = QCryptographicHash::hash(line, QCryptographicHash::Sha256).toHex();
            chain.write(line + '\n');
        }
        chain.close();
        const Finished run = shell((isSanitized ? ""_L1 : "ulimit -d 50000; "_L1) + u"$0 audit verify"_s);
        VERIFY_CONTAINS(run.output + run.errors, "whole. Entries: 10000"_L1);
    }
};

QTEST_GUILESS_MAIN(AgeTest)
#include "tst_age.moc"
