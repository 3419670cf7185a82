// The Brain with nothing to do.

#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "support/installation.h"
#include "support/ollama.h"

#include <QTcpSocket>
#include <QThread>

namespace mimamori::test {
namespace {

void measureStart()
{
    const Installation home;
    QList<double> times;
    for (int round = 0; round < 21; ++round)
        times << timeToLive(home);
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

} // namespace

double timeToLive(const Installation &home)
{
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
    return millisecondsOn(timer);
}

void measureRest()
{
    measureStart();
    measureIdle();
}

} // namespace mimamori::test
