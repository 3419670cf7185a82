#include "benchmark/measuring.h"
#include "conversation/asking.h"
#include "faults/faulttesting.h"
#include "protocol/conversation.h"
#include "protocol/overview.h"
#include "support/installation.h"
#include "support/ollama.h"
#include "support/rawconnection.h"
#include "support/sanitizers.h"
#include "support/scriptedollama.h"

#include <QRandomGenerator>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

constexpr int roundsInQuickRun = 12;
constexpr Duration longRun = 10min;
constexpr Duration roundInLongRun = 2s;
constexpr int uisInRound = 30;

/// One reading of a process after each round.
struct Gauge
{
    QString what;
    std::function<double()> read;
    double allowedGrowth;
    QList<double> readings;

    [[nodiscard]] double medianOfQuarter(int quarter) const
    {
        return median(readings.sliced(readings.size() * (quarter - 1) / 4, readings.size() / 4));
    }
};

QList<Gauge> gaugesOf(const QString &name, const ChildProcess &process)
{
    const auto countIn = [&process](const QString &folder) {
        const QDir entries(u"/proc/%1/%2"_s.arg(process.pid()).arg(folder));
        return double(entries.entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size());
    };
    // Pools of connections and threads may still fill a little; a leak of one in each round is more.
    QList<Gauge> gauges{{name + ", descriptors"_L1, [=] { return countIn(u"fd"_s); }, 4},
                        {name + ", threads"_L1, [=] { return countIn(u"task"_s); }, 3}};
    // A sanitizer holds on to what is freed.
    if (!isSanitized) {
        gauges.append({name + ", MiB of its own"_L1, [&process] { return memoryMiB(process, "RssAnon:"); },
                       isLongRun() ? 1.0 : 4.0});
    }
    return gauges;
}

} // namespace

/// UIs, dashboards and conversations come and go, politely and not, before the real servers, window and
/// Ollama.
class SoakTest : public QObject
{
    Q_OBJECT

    Ollama ollama;
    /// For answers that are abandoned: after a hang-up, the real one now and then never answers again.
    ScriptedOllama endless;
    Installation home;
    QRandomGenerator random{7};

    int politelyOrNot() { return random.bounded(2) == 0 ? SIGTERM : SIGKILL; }

    void letUisComeAndGo(int round)
    {
        std::vector<std::pair<std::unique_ptr<RawConnection>, Heartbeat>> uis;
        for (int count = 0; count < uisInRound; ++count) {
            Heartbeat heartbeat = heartbeatOf(u"kind-%1"_s.arg(random.generate()), u"host-%1"_s.arg(round));
            heartbeat.hold = 1s;
            auto connection = std::make_unique<RawConnection>(home.brainUrl());
            for (int beats = 0; beats < 2; ++beats)
                connection->sendPost("/runtime/heartbeat", home.token(Role::Conversation),
                                     serialize(heartbeat));
            uis.emplace_back(std::move(connection), heartbeat);
        }
        for (const auto &[connection, heartbeat] : uis)
            QCOMPARE(connection->takeReply().status, 200);

        // Through the web view, as a remote dashboard does it.
        Heartbeat watched = uis.front().second;
        watched.hold.reset();
        for (const ActionKind kind :
             {ActionKind::Register, ActionKind::RequestExit, ActionKind::Unregister}) {
            home.send(watched);
            const Action action{
                .kind = kind, .dryRun = false, .key = watched.key, .processId = watched.processId};
            QCOMPARE(
                post(home.webUrl(apiPrefix + actionPath(kind)), home.token(Role::Admin), serialize(action))
                    .summary(),
                "200"_L1);
        }
        RawConnection farewells(home.brainUrl());
        for (int index = 0; index < uisInRound / 2; ++index) {
            farewells.sendPost("/runtime/goodbye", home.token(Role::Conversation),
                               serialize(Goodbye{uis[index].second.processId, 0}));
        }
        EVENTUALLY_EQUAL(farewells.pending().count("HTTP/1.1 200"), uisInRound / 2);
    }

    void letConversationsComeAndGo()
    {
        const auto ask = [this](const QUuid &session, bool streams, const QString &agent) {
            return std::make_unique<Asking>(home.brainUrl(askPath), home.token(Role::Conversation),
                                            QJsonObject{{u"session_id"_s, toString(session)},
                                                        {u"message"_s, u"Hello"_s},
                                                        {u"stream"_s, streams},
                                                        {u"agent"_s, agent},
                                                        {u"max_output_tokens"_s, 8}});
        };
        const QUuid deleted = QUuid::createUuid();
        for (const bool streams : {false, true})
            QVERIFY(ask(deleted, streams, u"default"_s)->wait()["stop_reason"].isString());
        RawConnection client(home.brainUrl());
        client.send("DELETE " + sessionPath(deleted).toUtf8() + " HTTP/1.1\r\nAuthorization: Bearer "
                    + home.token(Role::Conversation) + "\r\nHost: test\r\n\r\n");
        QCOMPARE(client.takeReply().status, 200);

        const auto abandoned = ask(QUuid::createUuid(), true, u"endless"_s);
        EVENTUALLY(!abandoned->text().isEmpty());
        abandoned->hangUp();
        EVENTUALLY(!endless.chats.last()->isOpen());

        const QJsonObject message{{u"role"_s, u"user"_s}, {u"content"_s, u"Hello"_s}};
        const QJsonObject relayed{
            {u"model"_s, u"default"_s}, {u"messages"_s, QJsonArray{message}}, {u"max_tokens"_s, 8}};
        QCOMPARE(
            post(home.brainUrl(u"/v1/chat/completions"_s), home.token(Role::Conversation), relayed).status,
            200);
    }

    void playRound(int round)
    {
        const QString kind = uniqueKind(u"real"_s);
        const auto ui = home.spawn(u"mimamori-example-ui"_s, {u"--kind"_s, kind});
        const auto watch =
            home.spawn(u"mimamori"_s, {u"status"_s, u"--watch"_s, u"--url"_s, home.webUrl().toString()});
        RawConnection page(home.webUrl());
        page.sendGet("/");
        page.sendGet("/api/events", home.token(Role::View));
        RawConnection monitoring(home.brainUrl());
        monitoring.sendGet("/metrics", home.token(Role::View));
        monitoring.sendGet("/runtime/events", home.token(Role::View));
        QCOMPARE(get(home.brainUrl(statusPath), "not a token").status, 401);

        CHECKED(letUisComeAndGo(round));
        CHECKED(letConversationsComeAndGo());
        EVENTUALLY(watch->output().contains(kind) && page.changeEvents() > 0
                   && monitoring.changeEvents() > 0);
        for (ChildProcess *process : {ui.get(), watch.get()})
            process->sendSignal(politelyOrNot());
        EVENTUALLY(!ui->isRunning() && !watch->isRunning());
    }

private Q_SLOTS:
    void cleanup()
    {
        if (QTest::currentTestFailed() && home.brain)
            qInfo().noquote() << "The end of the Brain's log:\n" << home.brain->errors().right(2000);
    }

    void memoryAndDescriptorsStayFlat()
    {
        REQUIRE(Ollama::isInstalled(), "ollama or python3 is not installed");
        QVERIFY(ollama.start() && ollama.createModel(u"tiny"_s));
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        endless.onChat = [](ScriptedOllama::Chat &chat) { chat.say(u"Once upon"_s); };
        home.set("providers.local.kind", "\"ollama\"");
        home.set("providers.endless.kind", "\"ollama\"");
        home.set("providers.endless.url", '"' + endless.url().toEncoded() + '"');
        home.set("agents.default.provider", "\"local\"");
        home.set("agents.endless.provider", "\"endless\"");
        // So that what is kept on purpose goes again within the run.
        home.set("liveness.interval_max_s", "1");
        home.set("liveness.expiry_max_s", "2");
        home.set("liveness.retention_default_s", "0.5");
        home.set("sessions.ttl_min_s", "1");
        home.set("sessions.ttl_default_s", "1");
        home.set("http.idle_timeout_s", "5");
        QVERIFY(home.startBrain() && home.startWeb());
        QList<Gauge> gauges = gaugesOf(u"Brain"_s, *home.brain) + gaugesOf(u"Web view"_s, *home.web);
        std::unique_ptr<ChildProcess> window;
        if (QFile::exists(programPath(u"mimamori-dashboard"_s))) {
            home.environment.insert(u"DBUS_SESSION_BUS_ADDRESS"_s, u"disabled:"_s);
            home.environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
            window = home.spawn(u"mimamori-dashboard"_s);
            gauges += gaugesOf(u"Window"_s, *window);
        }

        const QDeadlineTimer end(isLongRun() ? longRun : 0ms);
        int rounds = 0;
        while (rounds < roundsInQuickRun || !end.hasExpired()) {
            const QDeadlineTimer endOfRound(isLongRun() ? roundInLongRun : 0ms);
            CHECKED(playRound(++rounds));
            QTest::qWait(int(endOfRound.remainingTime()));
            QVERIFY2(!window || window->isRunning(), qPrintable(window ? window->errors() : QString()));
            for (Gauge &gauge : gauges)
                gauge.readings << gauge.read();
        }

        qInfo("%d rounds; the median of each quarter:", rounds);
        for (const Gauge &gauge : std::as_const(gauges)) {
            qInfo("%-26s %6.1f %6.1f %6.1f %6.1f", qPrintable(gauge.what), gauge.medianOfQuarter(1),
                  gauge.medianOfQuarter(2), gauge.medianOfQuarter(3), gauge.medianOfQuarter(4));
        }
        for (const Gauge &gauge : std::as_const(gauges)) {
            QVERIFY2(gauge.medianOfQuarter(4) <= gauge.medianOfQuarter(2) + gauge.allowedGrowth,
                     qPrintable(gauge.what));
        }
        EVENTUALLY(home.status().unregistered.isEmpty()
                   && home.status().conversations == ConversationCounts());
    }
};

QTEST_GUILESS_MAIN(SoakTest)
#include "tst_soak.moc"
