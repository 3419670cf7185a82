#include "conversation/brainfixture.h"
#include "support/testing.h"

#include <QDir>

#include <csignal>
#include <sys/file.h>

using namespace mimamori;
using namespace mimamori::test;

class KillSwitchTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;
    std::unique_ptr<Asking> running;

    QString file() const { return f->home.path(u"HALT"_s); }
    QString level() const
    {
        return get(f->home.brainUrl(statusPath), f->home.token(Role::View))["brain"]["halt"_L1].toString(
            u"none"_s);
    }
    QString readiness() const { return get(f->home.brainUrl(u"/health/ready"_s)).summary(); }

    void beginAnswer()
    {
        running = f->stream(u"Hi"_s);
        f->nextChat().say(u"So far"_s);
        EVENTUALLY_EQUAL(running->text(), "So far"_L1);
    }
    /// Whole at once, as an empty file would mean abort if it stayed so.
    void placeFile(const QByteArray &content) const
    {
        writeFile(file() + ".new"_L1, content);
        QVERIFY(QFile::rename(file() + ".new"_L1, file()));
    }

private Q_SLOTS:
    void init() { f = std::make_unique<BrainFixture>(); }

    void eachLevelByEachRoute_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("name");
        for (const HaltLevel each : allValues<HaltLevel>()) {
            const QString name = wireName(each);
            QTest::addRow("route %s", qPrintable(name)) << QByteArray() << name;
            QTest::addRow("file %s", qPrintable(name)) << name.toUtf8() + '\n' << name;
        }
        QTest::newRow("file from PowerShell") << "\xFF\xFEP\0a\0u\0s\0e\0\r\0\n\0"_ba << "pause";
        QTest::newRow("file that is empty") << QByteArray() << "abort";
        QTest::newRow("file with another word") << "please"_ba << "abort";
        QTest::newRow("file that is not text") << "\xE9\xE9\xE9"_ba << "abort";
    }
    void eachLevelByEachRoute()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, name);
        const bool isByFile = QByteArray(QTest::currentDataTag()).startsWith("file");
        QVERIFY(f->home.startBrain());
        beginAnswer();
        auto &chat = *f->ollama.chats.last();
        if (isByFile)
            placeFile(content);
        else
            QCOMPARE(f->control(ActionKind::Halt, *fromWireName<HaltLevel>(name))["changed"], true);

        if (name == "pause"_L1) {
            EVENTUALLY_EQUAL(level(), name);
            chat.finish();
            QCOMPARE(running->outcome(), "end: So far"_L1);
        } else {
            QCOMPARE(running->outcome(), "aborted: So far"_L1);
            EVENTUALLY(!chat.isOpen());
        }
        if (name == "stop"_L1) {
            QCOMPARE(f->home.brain->waitForExit(), 0);
            name = u"abort"_s;
        } else {
            QCOMPARE(level(), name);
            QCOMPARE(f->ask(u"More"_s)->outcome(), "503 halted"_L1);
        }

        QVERIFY(f->home.startBrain());
        QCOMPARE(level(), name);
        QCOMPARE(readiness(), "503 halted"_L1);
        QCOMPARE(f->ask(u"More"_s)->outcome(), "503 halted"_L1);
        QCOMPARE(f->home.send(heartbeatOf(u"voice"_s)).status, 200);
        QCOMPARE(f->ollama.chats.size(), 1);

        if (isByFile)
            QVERIFY(QFile::remove(file()));
        else
            QCOMPARE(f->control(ActionKind::Resume)["changed"], true);
        EVENTUALLY_EQUAL(readiness(), "200"_L1);
        QVERIFY(!QFile::exists(file()));
        f->answerAllWith(u"ok"_s);
        QCOMPARE(f->ask(u"More"_s)->outcome(), "end: ok"_L1);
    }

    void aFileThatIsRewrittenOrIsNoFileIsFollowed()
    {
        QVERIFY(f->home.startBrain());
        beginAnswer();
        placeFile("pause");
        EVENTUALLY_EQUAL(level(), "pause"_L1);
        writeFile(file(), "abort");
        QCOMPARE(running->outcome(), "aborted: So far"_L1);
        QVERIFY(QFile::remove(file()));
        EVENTUALLY_EQUAL(level(), "none"_L1);

        QVERIFY(QDir().mkdir(file()));
        EVENTUALLY_EQUAL(level(), "abort"_L1);
        QCOMPARE(f->control(ActionKind::Resume).summary(), "507 storage_failed"_L1);
        QCOMPARE(level(), "abort"_L1);
    }

    void haltAndResumeAreOperatorActions()
    {
        QVERIFY(f->home.startBrain());
        const QUrl url = f->home.brainUrl(actionPath(ActionKind::Halt));
        QCOMPARE(post(url, f->home.token(Role::Admin),
                      QJsonObject{{u"dry_run"_s, false}, {u"level"_s, u"all"_s}})["error"]["field"_L1],
                 "level"_L1);
        QCOMPARE(f->home.perform({.kind = ActionKind::Halt})["changed"], true);
        QCOMPARE(level(), "none"_L1);
        QCOMPARE(f->control(ActionKind::Resume)["changed"], false);
        QCOMPARE(f->control(ActionKind::Halt)["changed"], true);
        QCOMPARE(readFile(file()), "abort\n");
        QCOMPARE(f->control(ActionKind::Halt)["changed"], false);
        QCOMPARE(f->home.perform({.kind = ActionKind::Resume})["changed"], true);
        QCOMPARE(level(), "abort"_L1);
        EVENTUALLY_EQUAL(f->home.audited(),
                         QStringList({u"admin control.resume accepted"_s, u"admin control.halt accepted"_s,
                                      u"admin control.halt accepted"_s}));

        QVERIFY(f->home.startWeb());
        QCOMPARE(post(f->home.webUrl(u"/api/control/resume"_s), f->home.token(Role::Admin),
                      QJsonObject{{u"dry_run"_s, false}})
                     .status,
                 404);
    }

    void aLockedAuditLogHoldsUpNoHaltButRefusesAResume()
    {
        QVERIFY(f->home.startBrain());
        beginAnswer();
        QFile log(f->home.path(u"audit.jsonl"_s));
        QVERIFY(log.open(QIODevice::Append));
        QCOMPARE(::flock(log.handle(), LOCK_EX), 0);
        QCOMPARE(f->control(ActionKind::Halt).status, 200);
        QCOMPARE(running->outcome(), "aborted: So far"_L1);
        QCOMPARE(f->control(ActionKind::Resume).summary(), "507 storage_failed"_L1);
        QCOMPARE(level(), "abort"_L1);
    }

    void aCallThatMustNotBeCutIsLetFinish_data()
    {
        QTest::addColumn<bool>("isBySignals");
        QTest::newRow("halted at the level stop") << false;
        QTest::newRow("two signals") << true;
    }
    void aCallThatMustNotBeCutIsLetFinish()
    {
        QFETCH(bool, isBySignals);
        f->addTool("send", "echo >> begun; until [ -e go ]; do sleep 0.02; done; echo sent");
        f->home.set("tools.send.interruptible", "false");
        f->home.set("tools.send.timeout_s", "600");
        QVERIFY(f->home.startBrain());
        const auto asking = f->stream(u"Send both"_s, {{u"dry_run"_s, false}});
        auto &chat = f->nextChat();
        chat.callTool(u"send"_s, QJsonObject());
        chat.callTool(u"send"_s, QJsonObject());
        chat.finish();
        EVENTUALLY(QFile::exists(f->home.path(u"begun"_s)));
        if (isBySignals) {
            f->home.brain->sendSignal(SIGTERM);
            f->home.brain->sendSignal(SIGINT);
        } else {
            QCOMPARE(f->control(ActionKind::Halt, HaltLevel::Stop).status, 200);
        }
        EVENTUALLY_EQUAL(readiness(), "503 brain_stopping"_L1);
        QCOMPARE(f->home.status().conversations.inFlight, 1);

        writeFile(f->home.path(u"go"_s), {});
        QCOMPARE(asking->outcome(), "aborted: "_L1);
        QCOMPARE(asking->wait()["tool_calls"][0]["outcome"_L1], "done"_L1);
        QCOMPARE(asking->wait()["tool_calls"][1]["outcome"_L1], "cancelled"_L1);
        QCOMPARE(f->home.brain->waitForExit(), 0);
        QCOMPARE(readFile(f->home.path(u"begun"_s)), "\n");
        QCOMPARE(f->ollama.chats.size(), 1);
    }

    void suchACallDoesNotBeginDuringAPause()
    {
        f->addTool("send", "touch begun");
        f->home.set("tools.send.interruptible", "false");
        QVERIFY(f->home.startBrain());
        const auto asking = f->ask(u"Send"_s, {{u"dry_run"_s, false}});
        auto &chat = f->nextChat();
        QCOMPARE(f->control(ActionKind::Halt, HaltLevel::Pause).status, 200);
        chat.callTool(u"send"_s, QJsonObject());
        chat.finish();
        f->nextChat().finish();
        QCOMPARE(asking->wait()["tool_calls"][0]["outcome"_L1], "denied"_L1);
        QVERIFY(!QFile::exists(f->home.path(u"begun"_s)));
    }
};

QTEST_GUILESS_MAIN(KillSwitchTest)
#include "tst_killswitch.moc"
