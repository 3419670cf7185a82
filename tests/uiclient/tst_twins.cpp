#include "cannedserver.h"
#include "platform/hostid.h"
#include "uitesting.h"

#include <QCryptographicHash>
#include <QLocalSocket>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// Everything here holds for both example UIs: the Qt one and its Python twin.
class TwinsTest : public QObject
{
    Q_OBJECT

    enum class Twin { This, Other };

    std::unique_ptr<ChildProcess> startUi(const QString &flags = {}, Twin twin = Twin::This) const
    {
        QFETCH_GLOBAL(bool, isPython);
        const QStringList arguments = QStringList{u"--kind"_s, kind} + QProcess::splitCommand(flags);
        if (isPython == (twin == Twin::This))
            return spawnPython(*home, QStringList{sourcePath(u"uiclient/python/example.py"_s)} + arguments);
        return home->spawn(u"mimamori-example-ui"_s, arguments);
    }

    /// Waits until the UI has taken its lock or has given up.
    static bool starts(ChildProcess &ui)
    {
        return waitUntil([&] { return !ui.isRunning() || ui.output().contains(u'\n'); }) && ui.isRunning();
    }

    static QString targetOf(ChildProcess &ui)
    {
        static const QRegularExpression announcement(u"Running as .*/(.*)\\."_s);
        // The Python example's other thread may get its line in first.
        const bool hasSpoken =
            waitUntil([&] { return !ui.isRunning() || ui.output().contains(announcement); });
        return hasSpoken && ui.isRunning() ? announcement.match(ui.output()).captured(1) : ui.errors();
    }

    std::unique_ptr<Installation> home;
    QString kind;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isPython");
        QTest::newRow("Qt") << false;
        QTest::newRow("Python") << true;
    }

    void initTestCase() { REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed"); }

    void init()
    {
        home = std::make_unique<Installation>();
        kind = uniqueKind(u"音声"_s);
    }

    void cleanup() { home.reset(); }

    void appearsAndHoldsItsHeartbeats()
    {
        QVERIFY(home->startBrain());
        const auto ui = startUi(u"--interval 20"_s);
        EVENTUALLY(processOf(*home, kind).link == Link::Held);

        const ProcessStatus process = processOf(*home, kind);
        QCOMPARE(process.key.hostId, *Host::id());
        QCOMPARE(process.key.targetId, u"default"_s);
        QCOMPARE(process.labels.hostName, Host::name());
        QVERIFY(process.labels.startedAt);
        QCOMPARE(process.id.version(), QUuid::Random);
        QCOMPARE(process.protocolVersion, 2);
        QCOMPARE(process.policy.toString(), u"host:1"_s);
        QCOMPARE(toSeconds(process.expiry), 60.0);
        EVENTUALLY(ui->output().contains("Connected"_L1));
    }

    void aKilledUiStopsRespondingAndThenIsNotRunning()
    {
        QVERIFY(home->startBrain());
        const auto ui = startUi(u"--interval 0.2 --expiry 1 --retention 0.2"_s);
        QVERIFY(registerOnceSeen(*home, kind));
        ui->kill();

        EVENTUALLY_EQUAL(home->targetState(kind), u"not_running"_s);
        const auto history = home->status().targets.first().history;
        QCOMPARE(history.value(history.size() - 2).state, DisplayState::NotResponding);
        QCOMPARE(endingOfTarget(*home), u"expired"_s);
    }

    void anExitRequestEndsIt()
    {
        QVERIFY(home->startBrain());
        const auto ui = startUi(u"--interval 60"_s);
        QVERIFY(registerOnceSeen(*home, kind));
        EVENTUALLY(processOf(*home, kind).link == Link::Held);

        QCOMPARE(home->requestExit(processOf(*home, kind).id).summary(), u"200"_s);
        QCOMPARE(ui->waitForExit(), 0);
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 0"_s);
        QCOMPARE(ui->errors(), QString());
    }

    void aSignalIsANormalExit_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("logoff") << SIGHUP;
    }

    void aSignalIsANormalExit()
    {
        QFETCH(int, number);
        std::signal(SIGHUP, SIG_DFL); // The tests themselves may run under nohup.
        QVERIFY(home->startBrain());
        const auto ui = startUi();
        QVERIFY(registerOnceSeen(*home, kind));

        ui->sendSignal(number);
        QCOMPARE(ui->waitForExit(), 0);
        EVENTUALLY_EQUAL(endingOfTarget(*home), u"goodbye 0"_s);
    }

    void aHangingBrainDoesNotHoldUpTheExit()
    {
        QVERIFY(home->startBrain());
        const auto ui = startUi(u"--interval 60"_s);
        EVENTUALLY(processOf(*home, kind).link == Link::Held);

        home->brain->sendSignal(SIGSTOP);
        ui->sendSignal(SIGTERM);
        QCOMPARE(ui->waitForExit(), 0);
    }

    void outlivesTheBrainAsTheSameProcess()
    {
        const auto ui = startUi(u"--interval 0.3 --expiry 60"_s);
        EVENTUALLY(ui->output().contains("nothing listens there"_L1));
        QVERIFY(home->startBrain());
        QVERIFY(registerOnceSeen(*home, kind));
        const QUuid id = processOf(*home, kind).id;

        for (const int ending : {SIGKILL, SIGTERM}) {
            home->brain->sendSignal(ending);
            EVENTUALLY(!home->brain->isRunning());
            QVERIFY(home->startBrain());
            EVENTUALLY(processOf(*home, kind).link == Link::Held);
            QCOMPARE(processOf(*home, kind).id, id);
            QCOMPARE(home->targetState(kind), u"running"_s);
        }
        EVENTUALLY(ui->output().endsWith("Connected to the Brain.\n"_L1));
    }

    void adoptsTheAppliedInterval()
    {
        home->set("liveness.interval_max_s", "0.2");
        QVERIFY(home->startBrain());
        const auto ui = startUi(u"--interval 3600"_s);
        QVERIFY(keepsBeating(*home, kind));
    }

    void followsATokenRotation()
    {
        QVERIFY(home->startBrain());
        const auto ui = startUi(u"--interval 0.2"_s);
        EVENTUALLY(ui->output().contains("Connected"_L1));

        const QByteArray oldToken = home->token(Role::Conversation);
        writeFile(home->path(u"tokens/conversation"_s), "\xEF\xBB\xBFthe-next-token-from-notepad\r\n");
        EVENTUALLY(get(home->brainUrl(statusPath), oldToken).status == 401);
        QVERIFY(keepsBeating(*home, kind));
    }

    void comesBackAfterAGoodbyeThatItDidNotSend()
    {
        QVERIFY(home->startBrain());
        const auto ui = startUi(u"--interval 0.2"_s);
        QVERIFY(registerOnceSeen(*home, kind));

        QCOMPARE(home->send(Goodbye{processOf(*home, kind).id}).status, 200);
        EVENTUALLY_EQUAL(home->targetState(kind), u"running"_s);
    }

    void saysWhyTheBrainRefusesIt()
    {
        QVERIFY(home->startBrain());
        const QByteArray token = "not-the-token-of-this-brain";
        home->environment.insert(u"BRAIN_AUTH_TOKEN"_s, QString::fromLatin1(token));
        const Answer refusal = post(home->brainUrl(heartbeatPath), token, serialize(heartbeatOf(kind)));
        QCOMPARE(refusal.status, 401);

        const auto ui = startUi();
        EVENTUALLY(ui->output().contains("Not connected. "_L1 + refusal["error"]["message"_L1].toString()));
    }

    void survivesAStrangeServer_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("reason");
        const QString checkAddress = u"Check the address"_s;
        QTest::newRow("a page") << 200 << "<html>"_ba << checkAddress;
        QTest::newRow("other JSON") << 200 << "{\"brain_state\": []}"_ba << checkAddress;
        QTest::newRow("a redirect") << 307 << QByteArray() << checkAddress;
        QTest::newRow("terminal codes")
            << 500 << toCompactJson({{u"error"_s, toJson(Error{.message = u"a\x1b[2J\nb"_s})}})
            << u"a\\u001b[2J\\nb"_s;
    }

    void survivesAStrangeServer()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, reason);
        const CannedServer elsewhere(200, {});
        const CannedServer server(status, body, "Location: " + elsewhere.url().toUtf8() + "\r\n");
        home->environment.insert(u"BRAIN_URL"_s, server.url());

        const auto ui = startUi(u"--interval 0.1"_s);
        EVENTUALLY(server.requests.size() >= 3);
        EVENTUALLY(ui->output().contains(reason));
        QCOMPARE(ui->output().count(reason), 1);
        QVERIFY(elsewhere.requests.isEmpty());
    }

    void doesNotSpinIfNothingIsHeld()
    {
        const CannedServer server(200, serialize(HeartbeatReply{.interval = 300ms}));
        home->environment.insert(u"BRAIN_URL"_s, server.url());
        const auto ui = startUi();
        EVENTUALLY(server.requests.size() >= 6);
        // Were every reply late enough to count as held, each would still have taken half an interval.
        QVERIFY(server.requests[5].at - server.requests[0].at >= 4 * 150ms);
    }

    void acknowledgesAStopAtOnce()
    {
        const CannedServer server(
            200, serialize(HeartbeatReply{.brainState = BrainState::Stopping, .interval = 1h}));
        home->environment.insert(u"BRAIN_URL"_s, server.url());
        const auto ui = startUi();
        EVENTUALLY(server.requests.size() >= 2);
        QCOMPARE(server.requests[0].body["shutdown_ack"_L1], QJsonValue(false));
        QCOMPARE(server.requests[1].body["shutdown_ack"_L1], QJsonValue(true));
        EVENTUALLY(ui->output().contains("told to stop"_L1));
    }

    void aSecondUiIsToldWhoHoldsThePlace_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("host:1, whatever the target") << u"--target a"_s << u"--target b"_s;
        QTest::newRow("one key, whatever the policy")
            << u"--policy multi --target 居間"_s << u"--policy host:5 --target 居間"_s;
        QTest::newRow("limit:1 has no second target") << u"--policy limit:1"_s << u"--policy limit:1"_s;
    }

    void aSecondUiIsToldWhoHoldsThePlace()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const auto holder = startUi(first, Twin::Other);
        QVERIFY(starts(*holder));

        const auto refused = startUi(second);
        QCOMPARE(refused->waitForExit(), 3);
        VERIFY_CONTAINS(refused->errors(), u"pid %1"_s.arg(holder->pid()));

        holder->kill();
        QVERIFY(starts(*startUi(second)));
    }

    void takesTheFirstFreeTarget()
    {
        const QString flags = u"--policy host:3"_s;
        const auto first = startUi(flags);
        QCOMPARE(targetOf(*first), u"default"_s);
        const auto second = startUi(flags, Twin::Other);
        QCOMPARE(targetOf(*second), u"2"_s);
        const auto third = startUi(flags);
        QCOMPARE(targetOf(*third), u"3"_s);
        QCOMPARE(startUi(flags)->waitForExit(), 3);
        QCOMPARE(targetOf(*startUi(u"--policy multi"_s)), u"4"_s);

        second->kill();
        QCOMPARE(targetOf(*startUi(flags)), u"2"_s);
    }

    void itsLocksHaveTheDocumentedNames()
    {
        const auto ui = startUi();
        QCOMPARE(targetOf(*ui), u"default"_s);
        for (const QString &pattern : {u"place\n%1\n%2\n1"_s, u"key\n%1\n%2\ndefault"_s}) {
            const QByteArray digest =
                QCryptographicHash::hash(pattern.arg(*Host::id(), kind).toUtf8(), QCryptographicHash::Sha256);
            QLocalSocket visitor;
            visitor.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
            visitor.connectToServer(QString::fromLatin1("mimamori.ui.v1." + digest.toHex().first(32)));
            QVERIFY2(visitor.waitForConnected(), qPrintable(visitor.errorString()));
        }
    }

    void badInputStopsTheStart_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a policy") << u"--policy host:0"_s << QString() << u"host:N"_s;
        QTest::newRow("a long kind") << u"--kind "_s + QString(129, u'k') << QString() << u"kind"_s;
        QTest::newRow("a control character") << u"--target a\x1b"_s << QString() << u"target"_s;
        QTest::newRow("an interval") << u"--interval nan"_s << QString() << u"interval"_s;
        QTest::newRow("an address") << QString() << u"BRAIN_URL=ftp://pc"_s << u"BRAIN_URL"_s;
        QTest::newRow("a blank token") << QString() << u"BRAIN_AUTH_TOKEN=                 "_s << u"16"_s;
        QTest::newRow("no token") << QString() << u"BRAIN_AUTH_TOKEN_FILE=absent"_s << u"mimamori init"_s;
    }

    void badInputStopsTheStart()
    {
        QFETCH(QString, flags);
        QFETCH(QString, variable);
        QFETCH(QString, cause);
        if (!variable.isEmpty())
            home->environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        const auto ui = startUi(flags);
        QCOMPARE(ui->waitForExit(), 2);
        VERIFY_CONTAINS(ui->errors(), cause);
    }
};

QTEST_GUILESS_MAIN(TwinsTest)
#include "tst_twins.moc"
