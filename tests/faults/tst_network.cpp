#include "conversation/brainfixture.h"
#include "faults/faulttesting.h"
#include "faults/otherhost.h"
#include "uiclient/uitesting.h"

#include <QElapsedTimer>
#include <QNetworkProxy>

using namespace mimamori;
using namespace mimamori::test;

using Cut = OtherHost::Cut;

/// The real programs on two hosts, with the network between them cut and healed.
class NetworkTest : public QObject
{
    Q_OBJECT

    std::optional<BrainFixture> f;
    std::optional<OtherHost> host;

    static QString lastLineOf(ChildProcess &process) { return process.output().trimmed().section(u'\n', -1); }

    /// Of the targets on the other host, as in "running held".
    QStringList states() const
    {
        QStringList all;
        for (const Status status = f->home.status(); const TargetStatus &target : status.targets)
            all << wireName(target.displayState) + u' ' + wireName(target.processes.value(0).link);
        return all;
    }

    std::unique_ptr<ChildProcess> askFromAfar() const
    {
        return host->spawn(programPath(u"mimamori"_s), {u"ask"_s, u"Hello"_s});
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_NAMESPACES();
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    }
    void init() { host.emplace(f.emplace().home); }
    void cleanup() { host.reset(); }

    void uisAndDashboardsComeBackByThemselves_data()
    {
        QTest::addColumn<Cut>("cut");
        QTest::addColumn<Duration>("outage");
        QTest::newRow("packets are dropped") << Cut::DropPackets << 0ms;
        QTest::newRow("the link goes down") << Cut::LinkDown << 0ms;
        if (isLongRun())
            QTest::newRow("packets are dropped for ten minutes") << Cut::DropPackets << Duration(10min);
    }
    void uisAndDashboardsComeBackByThemselves()
    {
        QFETCH(Cut, cut);
        QFETCH(Duration, outage);
        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        f->home.set("liveness.retention_default_s", "3600");
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        const auto as = [](const QString &kind) {
            return QStringList{u"--kind"_s, kind, u"--interval"_s, u"0.5"_s, u"--expiry"_s, u"2"_s};
        };
        const QStringList example{u"-B"_s, sourcePath(u"uiclient/python/example.py"_s)};
        const auto qt = host->spawn(programPath(u"mimamori-example-ui"_s), as(u"qt"_s));
        const auto python = host->spawn(pythonProgram(), example + as(u"python"_s));
        const auto run = host->spawn(programPath(u"mimamori"_s), QStringList{u"run"_s} + as(u"run"_s)
                                                                     << u"--"_s << u"sleep"_s << u"3600"_s);
        const auto watch = host->spawn(programPath(u"mimamori"_s), {u"status"_s, u"--watch"_s, u"--json"_s});
        const auto runningInWatch = [&] {
            return lastLineOf(*watch).count(R"("fulfillment":"fulfilled")"_L1);
        };
        const auto uisThatSay = [&](QLatin1StringView words) {
            return int(lastLineOf(*qt).startsWith(words)) + int(lastLineOf(*python).startsWith(words));
        };
        for (const QString &kind : {u"qt"_s, u"python"_s, u"run"_s})
            QVERIFY(registerOnceSeen(f->home, kind));
        EVENTUALLY_EQUAL(states(), QStringList(3, u"running held"_s));
        EVENTUALLY_EQUAL(runningInWatch(), 3);
        const QUuid before = processOf(f->home, u"run"_s).id;

        host->cut(cut);
        QElapsedTimer sinceCut;
        sinceCut.start();
        EVENTUALLY_EQUAL(states().filter(u"not_responding"_s).size(), 3);
        QCOMPARE(states().filter(u"held"_s), QStringList());
        EVENTUALLY(lastLineOf(*watch).startsWith(R"({"error":{"code":"unreachable")"_L1));
        EVENTUALLY_EQUAL(uisThatSay("Not connected"_L1), 2);
        QTest::qWait(int(std::max<qint64>(outage.count() - sinceCut.elapsed(), 0)));

        host->heal();
        QElapsedTimer sinceHealing;
        sinceHealing.start();
        EVENTUALLY_EQUAL(states(), QStringList(3, u"running held"_s));
        EVENTUALLY_EQUAL(uisThatSay("Connected"_L1), 2);
        EVENTUALLY_EQUAL(runningInWatch(), 3);
        qInfo("All were back after %.1f s", toSeconds(Duration(sinceHealing.elapsed())));
        QCOMPARE(processOf(f->home, u"run"_s).id, before);

        QCOMPARE(f->home.requestExit(before).status, 200);
        QCOMPARE(run->waitForExit(), 0);
    }

    void aRequestDoesNotWaitForAnAttemptThatWasGivenUp()
    {
        host->cut(Cut::DropPackets);
        HttpClient client;
        QStringList earlier;
        for (int request = 0; request < 3; ++request) {
            client.send({.url = OtherHost::url(), .timeout = patience}, [](const Result<HttpReply> &) { });
            const auto isNewAttempt = [&] {
                const QStringList attempts = OtherHost::attemptsFromHere();
                return attempts.size() == 1 && attempts != std::exchange(earlier, attempts);
            };
            // Qt itself ends an attempt after 30 s.
            QVERIFY(waitUntil(isNewAttempt, 20s));
            client.abortAll();
        }
    }

    void anAnswerOutlastsAShortCut()
    {
        QVERIFY(f->home.startBrain());
        const auto ask = askFromAfar();
        auto &chat = f->nextChat();
        chat.say(u"Before"_s);
        EVENTUALLY(ask->output().contains("Before"_L1));
        host->cut(Cut::DropPackets);
        chat.say(u" and after"_s);
        chat.finish();
        EVENTUALLY_EQUAL(f->home.status().conversations.inFlight, 0);
        QVERIFY(!ask->output().contains("after"_L1));

        host->heal();
        QCOMPARE(ask->waitForExit(), 0);
        QCOMPARE(ask->output().trimmed(), "Before and after"_L1);
    }

    void whatAVanishedHostHeldIsReleased()
    {
        f->home.set("http.idle_timeout_s", "2");
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        const auto watch = host->spawn(programPath(u"mimamori"_s), {u"status"_s, u"--watch"_s, u"--json"_s});
        const auto ui = host->spawn(programPath(u"mimamori-example-ui"_s), {u"--interval"_s, u"60"_s});
        const auto reading = askFromAfar();
        auto &speaking = f->nextChat();
        const auto waiting = askFromAfar();
        const auto &thinking = f->nextChat();
        speaking.say(u"Before"_s);
        EVENTUALLY(reading->output().contains("Before"_L1));
        EVENTUALLY_EQUAL(processOf(f->home, u"example"_s).link, Link::Held);
        EVENTUALLY(lastLineOf(*watch).contains(R"("in_flight":2)"_L1));
        QCOMPARE_GE(OtherHost::connectionsHeldHere(), 4);

        host->cut(Cut::DropPackets);
        speaking.say(u" and after"_s);
        EVENTUALLY(!speaking.isOpen() && !thinking.isOpen());
        EVENTUALLY_EQUAL(f->home.status().conversations.inFlight, 0);
        EVENTUALLY_EQUAL(processOf(f->home, u"example"_s).link, Link::Lost);
        EVENTUALLY_EQUAL(OtherHost::connectionsHeldHere(), 0);

        host->heal();
        EVENTUALLY(lastLineOf(*watch).contains(R"("in_flight":0)"_L1));
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "tst_network.moc"
