// What the Brain costs, measured on the built program over loopback. docs/performance.md has the method.

#include "measuring.h"
#include "platform/clock.h"
#include "platform/sockets.h"
#include "support/installation.h"
#include "support/ollama.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QThread>

#include <deque>

using namespace mimamori;
using namespace mimamori::test;

namespace {

constexpr int rounds = 3;

/// A Brain that knows so many UIs, each on a host of its own and with every optional field.
struct Fleet
{
    Installation home;
    QList<Heartbeat> heartbeats;
    std::deque<RawConnection> held;

    explicit Fleet(int count)
    {
        home.set("liveness.interval_max_s", "600");
        home.set("liveness.expiry_max_s", "1800");
        require(home.startBrain(), "the Brain did not start");
        RawConnection client(home.brainUrl());
        QByteArray lines;
        for (int index = 0; index < count; ++index) {
            Heartbeat heartbeat = heartbeatOf(u"kind-%1"_s.arg(index % 10), u"host-%1"_s.arg(index));
            heartbeat.interval = heartbeat.expiry = 600s;
            heartbeat.retention = 600s;
            heartbeat.labels = {systemNow().wall, u"a1b2c3d"_s, u"1.4"_s, heartbeat.labels.hostName};
            heartbeats.append(heartbeat);
            lines += serialize(heartbeat) + '\n';
            client.sendPost("/runtime/heartbeat", home.token(Role::Conversation), serialize(heartbeat));
        }
        require(waitUntil([&] { return client.pending().count("HTTP/1.1 200") == count; }),
                "heartbeats were refused");
        writeFile(home.path(u"heartbeats"_s), lines);
        home.environment.insert(u"BRAIN_AUTH_TOKEN"_s, QString::fromLatin1(home.token(Role::Conversation)));
    }

    /// These UIs keep a held heartbeat open, and leave the sending to the others.
    void hold(int count)
    {
        for (Heartbeat heartbeat : heartbeats.last(count)) {
            heartbeat.hold = 600s;
            held.emplace_back(home.brainUrl())
                .sendPost("/runtime/heartbeat", home.token(Role::Conversation), serialize(heartbeat));
        }
        const auto lines = readFile(home.path(u"heartbeats"_s)).split('\n');
        writeFile(home.path(u"heartbeats"_s), lines.first(heartbeats.size() - count).join('\n'));
        require(waitUntil([&] {
                    return std::ranges::count(home.status().unregistered, Link::Held, &ProcessStatus::link)
                           == count;
                }),
                "heartbeats were not held");
    }

    [[nodiscard]] double microsecondsPerHeartbeat(int connections) const
    {
        const double before = cpuSeconds(*home.brain);
        const QString output =
            runToEnd(findTool(u"wrk"_s),
                     {u"-t1"_s, u"-c%1"_s.arg(connections), u"-d2s"_s, u"-s"_s,
                      sourcePath(u"tests/benchmark/heartbeats.lua"_s),
                      home.brainUrl(heartbeatPath).toString(), u"--"_s, home.path(u"heartbeats"_s)},
                     home.environment)
                .output;
        const double requests =
            QRegularExpression(u"(\\d+) requests in"_s).match(output).captured(1).toDouble();
        require(requests > 0 && !output.contains("Non-2xx"_L1) && !output.contains("Socket errors"_L1),
                qPrintable(output));
        return (cpuSeconds(*home.brain) - before) * 1e6 / requests;
    }
};

void measureStart()
{
    const Installation home;
    QList<double> times;
    for (int round = 0; round < 21; ++round) {
        QElapsedTimer timer;
        timer.start();
        const auto brain = home.spawn(u"mimamori-brain"_s);
        QTcpSocket socket;
        while (socket.connectToHost(QHostAddress::LocalHost, home.brainUrl().port()),
               !socket.waitForConnected()) {
            require(timer.elapsed() < patience.count(), "the Brain did not start");
            QThread::usleep(500);
        }
        socket.write("GET /health/live HTTP/1.0\r\n\r\n");
        require(socket.waitForReadyRead() && socket.readLine().contains("200"), "the Brain is not live");
        times << millisecondsOn(timer);
    }
    report(u"From start to live, median"_s, median(times), "ms");
    report(u"From start to live, slowest of %1"_s.arg(times.size()), std::ranges::max(times), "ms");
}

void measureIdle()
{
    Installation home;
    Ollama ollama;
    const bool hasOllama = Ollama::isInstalled() && ollama.start() && ollama.createModel(u"tiny"_s);
    home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
    require(home.startBrain(), "the Brain did not start");
    require(waitUntil([&] { return home.status().brain.readiness != Readiness::Unknown; }), "no readiness");

    constexpr auto span = 30s;
    const double before = cpuSeconds(*home.brain);
    QTest::qWait(Duration(span).count());
    report(hasOllama ? u"Idle, probing Ollama"_s : u"Idle, with no Ollama installed"_s,
           (cpuSeconds(*home.brain) - before) * 100 / toSeconds(span), "% of a core");
    report(u"Resident with no UI"_s, memoryMiB(*home.brain, "VmRSS"), "MiB");
}

void measureMemory()
{
    Fleet fleet(10'000);
    const ChildProcess &brain = *fleet.home.brain;
    report(u"Resident with 10,000 UIs"_s, memoryMiB(brain, "VmRSS"), "MiB");
    QList<double> times;
    for (int round = 0; round < 11; ++round) {
        const double before = cpuSeconds(brain);
        require(fleet.home.status().unregistered.size() == 10'000, "the status is not whole");
        times << (cpuSeconds(brain) - before) * 1000;
    }
    report(u"Resident at its peak, after reading their status"_s, memoryMiB(brain, "VmHWM"), "MiB");
    report(u"CPU for that status, median"_s, median(times), "ms");
    fleet.hold(1000);
    report(u"Resident once 1,000 of them hold a heartbeat"_s, memoryMiB(brain, "VmRSS"), "MiB");
}

void measureHeartbeats()
{
    std::deque<std::pair<QString, Fleet>> fleets;
    const auto add = [&](const QString &name, int count) -> Fleet & {
        return fleets.emplace_back(std::piecewise_construct, std::tuple(name), std::tuple(count)).second;
    };
    add(u"100 UIs"_s, 100);
    add(u"10,000 UIs"_s, 10'000);
    add(u"10,000 UIs, 1,000 held"_s, 10'000).hold(1000);

    // Interleaved, so that a change in the machine's load falls on all alike.
    for (const int connections : {32, 1}) {
        QMap<QString, QList<double>> costs;
        for (int round = 0; round < rounds; ++round) {
            for (const auto &[name, fleet] : fleets)
                costs[name] << fleet.microsecondsPerHeartbeat(connections);
        }
        for (const auto &[name, fleet] : fleets)
            report(u"CPU for a heartbeat among %1, %2 at a time"_s.arg(name).arg(connections),
                   median(costs[name]), "µs");
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    require(!findTool(u"wrk"_s).isEmpty(), "wrk is not installed");
    require(reserveDescriptors(2048) == 2048, "too few files may be open");
    measureStart();
    measureIdle();
    measureMemory();
    measureHeartbeats();
    return 0;
}
