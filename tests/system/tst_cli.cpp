#include "protocol/overview.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

class CliTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;

    Finished run(const QString &commandLine) const { return home->cli(QProcess::splitCommand(commandLine)); }
    int exitOf(const QString &commandLine) const { return run(commandLine).exitCode; }
    QString targets() const
    {
        QStringList labels;
        for (const Status status = home->status(); const TargetStatus &target : status.targets)
            labels << uiLabel(target.key, target.hostName);
        labels.sort();
        return labels.join(u' ');
    }

private Q_SLOTS:
    void init() { home.emplace(); }

    void everyCommandHasHelpWithAnExampleInBothLanguages()
    {
        static const QRegularExpression listed(u"^  ([a-z-]+)  "_s, QRegularExpression::MultilineOption);
        int count = 0;
        for (const QRegularExpressionMatch &match :
             listed.globalMatch(run(u"--help"_s).output.section(u"Options"_s, 0, 0))) {
            const QString name = match.captured(1);
            VERIFY_CONTAINS(run(name + " --help"_L1).output, "Example\n  mimamori "_L1 + name);
            VERIFY_CONTAINS(run("--language ja help "_L1 + name).output, u"使い方：mimamori "_s + name);
            ++count;
        }
        QVERIFY(count >= 18);
    }

    void badUsageExitsWithTwoAndSaysWhy_data()
    {
        QTest::addColumn<QString>("named");
        QTest::newRow("stauts") << "stauts";
        QTest::newRow("status --jsn") << "jsn";
        QTest::newRow("status extra") << "extra";
        QTest::newRow("status --url") << "--url";
        QTest::newRow("status --url ftp://x") << "--url";
        QTest::newRow("status --language fr") << "--language";
        QTest::newRow("token root") << "conversation, view or admin";
        QTest::newRow("unregister") << "which UI";
        QTest::newRow("request-exit x --timeout soon") << "--timeout";
        QTest::newRow("audit") << "audit verify";
    }
    void badUsageExitsWithTwoAndSaysWhy()
    {
        QFETCH(QString, named);
        const Finished finished = run(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(finished.exitCode, 2);
        VERIFY_CONTAINS(finished.errors, named);
    }

    void upAndDownNeedNothingPriorAndMayBeRepeated()
    {
        QDir(home->path(u"tokens"_s)).removeRecursively();
        for (int round = 0; round < 2; ++round) {
            const Finished up = run(u"up"_s);
            QCOMPARE(up.exitCode, 0);
            VERIFY_CONTAINS(up.output, home->webUrl(u"/"_s).toString());
            QCOMPARE(get(home->webUrl(overviewPath), home->token(Role::View))["service"]["state"_L1],
                     "running"_L1);
        }
        QCOMPARE(run(u"token admin"_s).output.toLatin1(), home->token(Role::Admin) + '\n');
        QCOMPARE(exitOf(u"down --dry-run"_s), 0);
        QCOMPARE(exitOf(u"status --check"_s), 0);

        QCOMPARE(run(u"up"_s).errors, QString());
        home->set("brain.drain_s", "1");
        VERIFY_CONTAINS(run(u"up"_s).errors, "is not in force yet"_L1);

        home->set("brain.mistyped", "1");
        for (int round = 0; round < 2; ++round)
            QCOMPARE(exitOf(u"down"_s), 0);
        QCOMPARE(get(home->brainUrl(livePath)).status + get(home->webUrl(livePath)).status, 0);
    }

    void upOnATakenPortSaysWhoHasIt()
    {
        Installation other;
        QVERIFY(other.startBrain());
        home->set("brain.listen", '"' + other.brainUrl().authority().toLatin1() + '"');
        const Finished up = run(u"up"_s);
        QCOMPARE(up.exitCode, 3);
        VERIFY_CONTAINS(up.errors, u"pid %1"_s.arg(other.brain->pid()));
    }

    void statusTellsAStoppedBrainFromAnEmptyList()
    {
        VERIFY_CONTAINS(run(u"status"_s).output, "The list of UIs is unavailable"_L1);
        QCOMPARE(exitOf(u"status --check"_s), 1);
        QCOMPARE(exitOf(u"start"_s), 0);
        VERIFY_CONTAINS(run(u"status"_s).output, "Start a UI and it appears here"_L1);
        QVERIFY(parseOverview(*parseJsonObject(run(u"status --json"_s).output.toUtf8()))->status);
        QCOMPARE(exitOf(u"stop"_s), 0);
        VERIFY_CONTAINS(run(u"status"_s).output, "The Brain is stopped"_L1);
    }

    void theTableAlignsJapaneseAndLetsNoUiDriveTheTerminal()
    {
        QVERIFY(home->startBrain());
        home->send(heartbeatOf(u"voice"_s, u"居間PC"_s));
        home->send(heartbeatOf(u"voice"_s, u"attic-pc"_s));
        Heartbeat hostile = heartbeatOf(u"chat"_s, u"pc"_s);
        hostile.labels.commit = u"\x1b[2J\n"_s;
        home->send(hostile);

        home->environment.insert(u"LANG"_s, u"ja_JP.UTF-8"_s);
        const QString output = run(u"status"_s).output;
        VERIFY_CONTAINS(output, QRegularExpression(uR"(  稼働中  voice  default  居間PC {6}\S)"_s));
        VERIFY_CONTAINS(output, QRegularExpression(uR"(  稼働中  voice  default  attic-pc {4}\S)"_s));
        VERIFY_CONTAINS(output, "\\u001b[2J\\n"_L1);
        QVERIFY(!output.contains(u'\x1b'));

        home->set("language", "\"en\"");
        VERIFY_CONTAINS(run(u"status"_s).output, "Unregistered UIs"_L1);
    }

    void watchFollowsTheBrainAcrossItsAbsence()
    {
        const auto watcher = home->spawn(u"mimamori"_s, {u"status"_s, u"--watch"_s});
        EVENTUALLY(watcher->output().contains("The Brain is stopped"_L1));
        QVERIFY(home->startBrain());
        home->send(heartbeatOf(u"newcomer"_s));
        EVENTUALLY(watcher->output().contains("newcomer"_L1));
        home->brain->kill();
        EVENTUALLY(watcher->output().contains("The Brain has crashed"_L1));
        watcher->sendSignal(SIGINT);
        QCOMPARE(watcher->waitForExit(), 0);
    }

    void uisAreSelectedByKindHostOrId()
    {
        QVERIFY(home->startBrain());
        const Heartbeat old = heartbeatOf(u"voice"_s, u"old-pc"_s);
        const Heartbeat chat = heartbeatOf(u"chat"_s);
        for (const Heartbeat &heartbeat : {old, chat, heartbeatOf(u"voice"_s, u"new-pc"_s)})
            home->send(heartbeat);

        const Finished ambiguous = run(u"register voice"_s);
        QCOMPARE(ambiguous.exitCode, 2);
        QVERIFY(ambiguous.errors.contains("old-pc"_L1) && ambiguous.errors.contains("new-pc"_L1));
        QCOMPARE(exitOf(u"register vioce"_s), 1);
        VERIFY_CONTAINS(run(u"register --all --dry-run"_s).output, "Dry run: chat/default@living-pc"_L1);
        QCOMPARE(targets(), QString());

        QCOMPARE(exitOf(u"register voice --host OLD-PC"_s), 0);
        QCOMPARE(exitOf("register "_L1 + toString(chat.processId).first(6)), 0);
        VERIFY_CONTAINS(run(u"register chat"_s).errors, "already a target"_L1);
        home->send(Goodbye{old.processId, 9});
        VERIFY_CONTAINS(run(u"status"_s).output, "Exit code 9"_L1);
        QCOMPARE(exitOf(u"status --check"_s), 1);

        QCOMPARE(exitOf(u"replace voice"_s), 0);
        QCOMPARE(exitOf("unregister --host "_L1 + chat.key.hostId.first(8)), 0);
        QCOMPARE(targets(), "voice/default@new-pc"_L1);
        QCOMPARE(exitOf(u"register --all"_s), 0);
        VERIFY_CONTAINS(run(u"status"_s).output, "The Brain cannot answer\n"_L1);
        QCOMPARE(exitOf(u"status --check"_s), 0);
        QCOMPARE(exitOf(u"status --check --ready"_s), 1);

        const Finished ignored = run(u"request-exit chat --wait --timeout 0.1"_s);
        QCOMPARE(ignored.exitCode, 1);
        VERIFY_CONTAINS(ignored.errors, "still running"_L1);
    }

    void restorePutsAGenerationBackAndLosesNothing()
    {
        QVERIFY(home->startBrain());
        for (const QString &kind : {u"chat"_s, u"voice"_s}) {
            home->send(heartbeatOf(kind));
            home->registerTarget(heartbeatOf(kind).key);
        }
        VERIFY_CONTAINS(run(u"restore"_s).output, "chat/default@living-pc, voice/default@living-pc"_L1);
        QCOMPARE(exitOf(u"restore 1"_s), 3);
        home->brain->kill();

        writeFile(home->path(u"registry.json"_s), "damaged");
        QCOMPARE(exitOf(u"restore 7"_s), 1);
        QCOMPARE(exitOf(u"restore 1 --dry-run"_s), 0);
        QCOMPARE(readFile(home->path(u"registry.json"_s)), "damaged");
        QCOMPARE(exitOf(u"restore 1"_s), 0);
        QCOMPARE(QDir(home->path()).entryList({u"registry.json.corrupt-*"_s}).size(), 1);
        QVERIFY(home->startBrain());
        QCOMPARE(targets(), "chat/default@living-pc"_L1);
        QCOMPARE(home->audited().last(), "admin registry.restore accepted"_L1);
    }

    void aWarningIsShownUntilAcknowledged()
    {
        writeFile(home->path(u"registry.json"_s), {});
        QVERIFY(home->startBrain());
        VERIFY_CONTAINS(run(u"status"_s).output, "registry.json was lost"_L1);
        QCOMPARE(exitOf(u"ack zzzz"_s), 1);
        QCOMPARE(exitOf(u"ack"_s), 0);
        QCOMPARE(exitOf(u"status --check"_s), 0);
    }

    void aViewTokenAloneMayNotAct()
    {
        QFile::remove(home->path(u"tokens/admin"_s));
        VERIFY_CONTAINS(run(u"start"_s).errors, "admin token"_L1);
        QCOMPARE(home->audited(), QStringList(u"view brain.start denied"_s));
    }

    void aRotationThatAServerDoesNotFollowFails()
    {
        home->environment.insert(u"BRAIN_VIEW_TOKEN"_s, u"a-token-from-the-environment"_s);
        QVERIFY(home->startBrain());
        home->environment.remove(u"BRAIN_VIEW_TOKEN"_s);
        VERIFY_CONTAINS(run(u"token rotate view"_s).errors, "mimamori-brain was started with another"_L1);
    }

    void rotationIsAuditedAndMendsABrokenToken()
    {
        writeFile(home->path(u"tokens/admin"_s), "short");
        QCOMPARE(exitOf(u"token rotate admin --dry-run"_s), 0);
        QCOMPARE(exitOf(u"token admin"_s), 2);
        QCOMPARE(exitOf(u"token rotate admin"_s), 0);
        QCOMPARE(exitOf(u"token rotate view"_s), 0);
        VERIFY_CONTAINS(run(u"audit verify"_s).output, "Entries: 2\nHead: sha256:"_L1);

        home->environment.insert(u"BRAIN_VIEW_TOKEN"_s, u"a-token-from-the-environment"_s);
        VERIFY_CONTAINS(run(u"token rotate view"_s).errors, "BRAIN_VIEW_TOKEN"_L1);

        writeFile(home->path(u"audit.jsonl"_s),
                  readFile(home->path(u"audit.jsonl"_s)).replace("\"admin\"", "\"view\""));
        const Finished broken = run(u"audit verify"_s);
        QCOMPARE(broken.exitCode, 1);
        VERIFY_CONTAINS(broken.errors, "line 2"_L1);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
