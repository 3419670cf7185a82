// What the Brain adds to an answer, and how soon it aborts. docs/performance.md has the method.

#include "conversation/brainfixture.h"
#include "measuring.h"
#include "platform/files.h"
#include "protocol/conversation.h"
#include "stopwatch.h"
#include "support/ollama.h"
#include "support/rawconnection.h"

#include <csignal>
#include <deque>

using namespace mimamori;
using namespace mimamori::test;

namespace {

constexpr int sideBySide = 64;

QByteArray newQuestion(std::optional<int> tokens = {})
{
    return serialize(Question{
        .sessionId = QUuid::createUuid(), .message = u"Hi"_s, .stream = true, .maxOutputTokens = tokens});
}

double syncMilliseconds(const Installation &home)
{
    QFile file(home.path(u"synced"_s));
    require(file.open(QIODevice::Append), "no file to sync");
    const QByteArray page(4096, 'x');
    QElapsedTimer timer;
    timer.start();
    require(file.write(page) == page.size() && Files::sync(file), "no sync");
    return millisecondsOn(timer);
}

void measureBesideOllama()
{
    Ollama ollama;
    require(Ollama::isInstalled() && ollama.start() && ollama.createModel(u"tiny"_s), "no Ollama");
    Installation home;
    home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
    require(home.startBrain(), "the Brain did not start");
    const QByteArray token = home.token(Role::Conversation);
    Stopwatch direct(ollama.url());
    Stopwatch brain(home.brainUrl());

    struct Timing
    {
        double first;
        double last;
    };
    const auto time = [&](Stopwatch &route, int tokens) {
        const QJsonObject message{{u"role"_s, u"user"_s}, {u"content"_s, u"Hi"_s}};
        if (&route == &brain) {
            route.post("/ask", token, newQuestion(tokens));
        } else {
            route.post("/api/chat", {},
                       toCompactJson({{u"model"_s, u"tiny"_s},
                                      {u"messages"_s, QJsonArray{message}},
                                      {u"options"_s, QJsonObject{{u"num_predict"_s, tokens}}}}));
        }
        const Timing timing{route.until("Hello"), route.until("\r\n0\r\n\r\n")};
        require(route.received().contains("_tokens\":" + QByteArray::number(tokens))
                    || route.received().contains("eval_count\":" + QByteArray::number(tokens)),
                "an answer was not whole");
        return timing;
    };
    time(brain, 12);

    QList<double> firstDirect;
    QList<double> added;
    QList<double> syncs;
    for (int round = 0; round < 101; ++round) {
        firstDirect << time(direct, 12).first;
        added << time(brain, 12).first - firstDirect.last();
        syncs << syncMilliseconds(home);
    }
    report(u"To the first token, straight to Ollama"_s, median(firstDirect), "ms");
    report(u"What the Brain adds to that"_s, median(added), "ms");
    report(u"One disk sync"_s, median(syncs), "ms");

    constexpr int tokens = 2000;
    QList<double> rates;
    QList<double> ratios;
    const auto rate = [&](Stopwatch &route) {
        const Timing timing = time(route, tokens);
        return 1000 * tokens / (timing.last - timing.first);
    };
    const double cpuBefore = cpuSeconds(*home.brain);
    constexpr int rounds = 21;
    for (int round = 0; round < rounds; ++round) {
        rates << rate(direct);
        ratios << rate(brain) / rates.last();
    }
    report(u"Tokens a second, straight to Ollama"_s, median(rates), "");
    report(u"Through the Brain, as a share of that"_s, median(ratios), "");
    report(u"The Brain's CPU for each token"_s,
           (cpuSeconds(*home.brain) - cpuBefore) * 1e6 / (rounds * tokens), "us");
}

/// A Brain with as many answers under way as it takes.
struct BusyBrain : BrainFixture
{
    std::deque<RawConnection> clients;

    BusyBrain()
    {
        home.set("brain.drain_s", "600");
        require(home.startBrain(), "the Brain did not start");
    }
    void beginAnswers()
    {
        for (int index = 0; index < sideBySide; ++index)
            clients.emplace_back(home.brainUrl())
                .sendPost("/ask", home.token(Role::Conversation), newQuestion());
        require(waitUntil([this] { return ollama.chats.size() == sideBySide; }), "the answers did not begin");
        sayToAll();
        require(waitUntil([this] { return allHave("event: delta"); }), "nothing streams");
    }
    void sayToAll()
    {
        for (const auto &chat : std::as_const(ollama.chats))
            chat->say(u" word"_s);
    }
    bool allHave(const QByteArray &text)
    {
        return std::ranges::all_of(clients,
                                   [&](RawConnection &client) { return client.pending().contains(text); });
    }
};

void measureHeartbeatsAmongStreams()
{
    BusyBrain brain;
    Stopwatch ui(brain.home.brainUrl());
    const QByteArray token = brain.home.token(Role::Conversation);
    const QByteArray heartbeat = serialize(heartbeatOf(u"voice"_s));
    for (const bool isStreaming : {false, true}) {
        if (isStreaming)
            brain.beginAnswers();
        QList<double> times;
        for (int round = 0; round < 500; ++round) {
            QTest::qWait(20);
            brain.sayToAll();
            ui.post("/runtime/heartbeat", token, heartbeat);
            times << ui.until("}");
        }
        std::ranges::sort(times);
        const QString among = isStreaming ? u"among 64 streams"_s : u"with no stream"_s;
        report(u"A heartbeat %1, median"_s.arg(among), median(times), "ms");
        report(u"A heartbeat %1, 99th percentile"_s.arg(among), times.at(times.size() * 99 / 100), "ms");
    }
}

void measureLongSessions()
{
    BrainFixture brain;
    require(brain.home.startBrain(), "the Brain did not start");
    const QString paragraph = u"word "_s.repeated(80);
    brain.answerAllWith(paragraph);
    RawConnection client(brain.home.brainUrl());
    const auto converse = [&](const QUuid &session, int turns) {
        const double before = cpuSeconds(*brain.home.brain);
        for (int turn = 0; turn < turns; ++turn) {
            client.sendPost("/ask", brain.home.token(Role::Conversation),
                            serialize(Question{session, paragraph}));
            require(client.takeReply().status == 200, "a turn failed");
            brain.ollama.chats.clear();
        }
        return (cpuSeconds(*brain.home.brain) - before) * 1000 / turns;
    };
    const QUuid shorter = QUuid::createUuid();
    const QUuid longer = QUuid::createUuid();
    converse(longer, 490);
    converse(shorter, 40);
    QList<double> inShorter;
    QList<double> inLonger;
    for (int round = 0; round < 5; ++round) {
        inShorter << converse(shorter, 4);
        inLonger << converse(longer, 4);
    }
    report(u"The Brain's CPU for a turn in a session of 100 messages"_s, median(inShorter), "ms");
    report(u"The Brain's CPU for a turn in a session of 1,000 messages"_s, median(inLonger), "ms");
}

void measureAbort(const QString &route, const std::function<void(BusyBrain &, QElapsedTimer &)> &abort)
{
    QList<double> times;
    for (int round = 0; round < 5; ++round) {
        BusyBrain brain;
        brain.beginAnswers();
        QElapsedTimer timer;
        timer.start();
        abort(brain, timer);
        const auto isOpen = [](const auto &chat) { return chat->isOpen(); };
        while (std::ranges::any_of(brain.ollama.chats, isOpen) || !brain.allHave("\"aborted\"")) {
            require(timer.elapsed() < waitLimitMs, "the answers did not end");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        times << millisecondsOn(timer);
    }
    report(u"Aborting 64 turns by %1, slowest of five"_s.arg(route), std::ranges::max(times), "ms");
}

void measureAborts()
{
    measureAbort(u"POST /control/halt"_s,
                 [](BusyBrain &brain, QElapsedTimer &) { brain.control(ActionKind::Halt); });
    measureAbort(u"mimamori halt, from its launch"_s,
                 [](BusyBrain &brain, QElapsedTimer &) { brain.home.cli({u"halt"_s}); });
    measureAbort(u"the file"_s,
                 [](BusyBrain &brain, QElapsedTimer &) { writeFile(brain.home.path(u"HALT"_s), "abort\n"); });
    measureAbort(u"an empty file"_s,
                 [](BusyBrain &brain, QElapsedTimer &) { writeFile(brain.home.path(u"HALT"_s), {}); });
    measureAbort(u"a second signal"_s, [](BusyBrain &brain, QElapsedTimer &timer) {
        brain.home.brain->sendSignal(SIGTERM);
        require(waitUntil([&] { return brain.home.status().brain.state == BrainState::Stopping; }),
                "it is not stopping");
        timer.start();
        brain.home.brain->sendSignal(SIGTERM);
    });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    measureBesideOllama();
    measureHeartbeatsAmongStreams();
    measureLongSessions();
    measureAborts();
    return 0;
}
