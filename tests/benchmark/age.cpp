#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "conversation/brainfixture.h"
#include "history/sessionfile.h"
#include "platform/clock.h"
#include "protocol/json.h"
#include "support/rawconnection.h"

#include <QTcpSocket>

#include <atomic>
#include <thread>

namespace mimamori::test {
namespace {

constexpr int largestBody = 16 * 1024 * 1024 - 4096;

/// Blocks until the head of the response has come, and gives its status. For threads with no event loop.
int exchange(QTcpSocket &socket, const QByteArray &line, const QByteArray &token, const QByteArray &body)
{
    socket.write(line + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token
                 + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n");
    socket.write(body);
    QByteArray received;
    while (!received.endsWith('}') && socket.waitForReadyRead())
        received += socket.readAll();
    return received.mid(9, 3).toInt();
}

/// Sends heartbeat after heartbeat from a thread of its own, and keeps the longest wait.
class Pulse
{
public:
    explicit Pulse(const Installation &home)
        : m_thread([this, url = home.brainUrl(),
                    token = home.token(Role::Conversation)](const std::stop_token &stop) {
            QTcpSocket socket;
            socket.connectToHost(url.host(), static_cast<quint16>(url.port()));
            const QByteArray body = serialize(heartbeatOf(u"voice"_s));
            for (QElapsedTimer timer; !stop.stop_requested(); std::this_thread::sleep_for(2ms)) {
                timer.start();
                require(exchange(socket, "POST " + QByteArray(heartbeatPath.data()), token, body) == 200,
                        "a heartbeat failed");
                m_slowest = std::max(m_slowest.load(), millisecondsOn(timer));
            }
        })
    { }

    void reportFor(const QString &what)
    {
        report("The slowest heartbeat: "_L1 + what, m_slowest.exchange(0), "ms");
    }

private:
    std::atomic<double> m_slowest = 0;
    std::jthread m_thread;
};

qint64 bytesWrittenBy(const ChildProcess &process)
{
    const QByteArray counts = readFile(u"/proc/%1/io"_s.arg(process.pid()));
    return counts.sliced(counts.indexOf("wchar")).simplified().split(' ').at(1).toLongLong();
}

void measureErasing(int megabytes)
{
    BrainFixture f;
    f.answerAllWith(u"ok"_s);
    const Transcript::Entry turn{
        .messages = {{Speaker::User, {QString(500'000, u'x')}}, {Speaker::Assistant, {u"ok"_s}}}};
    for (int count = 0; count < 2 * megabytes; ++count) {
        const QString id = toString(QUuid::createUuid());
        require(bool(SessionFile(f.home.path(u"sessions"_s), id)
                         .commit({id, u"1"_s}, turn, 24h, systemNow().wall)),
                "no history");
    }
    require(f.home.startBrain(), "no Brain");
    const QByteArray token = f.home.token(Role::Conversation);
    const auto ask = [&](const QUuid &session) {
        require(post(f.home.brainUrl(askPath), token, serialize(Question{session, u"One line"_s})).status
                    == 200,
                "no answer");
    };
    const auto timeAnother = [&] {
        QElapsedTimer timer;
        timer.start();
        ask(QUuid::createUuid());
        return millisecondsOn(timer);
    };
    RawConnection eraser(f.home.brainUrl());
    QList<double> alone;
    QList<double> beside;
    qint64 written = 0;
    for (int round = 0; round < 21; ++round) {
        ask(f.session);
        alone << timeAnother();
        eraser.send("DELETE " + sessionPath(f.session).toUtf8()
                    + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token + "\r\n\r\n");
        beside << timeAnother();
        require(eraser.takeReply().status == 200, "not erased");

        ask(f.session);
        const qint64 before = bytesWrittenBy(*f.home.brain);
        require(f.deleteSession().status == 200, "not erased");
        written = std::max(written, bytesWrittenBy(*f.home.brain) - before);
    }
    report(u"Written by erasing a line beside %1 MB, at most"_s.arg(megabytes), double(written), "bytes");
    report(u"Another turn, alone"_s, median(alone), "ms");
    report(u"The same, sent just after an erasure"_s, median(beside), "ms");
    report(u"The slowest of those"_s, std::ranges::max(beside), "ms");
}

QByteArray numbered(const QByteArray &item, int count, const QByteArray &separator = ",")
{
    QByteArrayList items;
    for (int number = count; number > 0; --number)
        items << QByteArray(item).replace("#", QByteArray::number(number));
    return items.join(separator);
}

void measureLimits()
{
    BrainFixture f;
    f.ollama.vision = true;
    f.ollama.contextTokens = 100'000'000;
    f.answerAllWith(u"ok"_s);
    require(f.home.startBrain(), "no Brain");
    const QByteArray question = R"({"session_id":")" + toString(f.session).toUtf8() + R"(","message":)";
    const QByteArray chat = R"({"model":"default","messages":[{"role":"user","content":"Hi"}],)";
    const auto tools = [&](int count) -> QByteArray {
        const QByteArray tool = R"({"type":"function","function":{"name":"t#","parameters":{"$defs":{)"
                                + numbered(R"("d@-#":1)", count > 1000 ? 1 : 80).replace("@", "#") + "}}}}";
        return chat + R"("tool_choice":"required","tools":[)" + numbered(tool, count) + "]}";
    };
    const QList<std::pair<QString, QByteArray>> requests{
        {u"16 MiB of text"_s, question + '"' + QByteArray(largestBody, 'x') + "\"}"},
        {u"a follow-up to that"_s, question + "\"And?\"}"},
        {u"an image of 16 MiB"_s, question + R"("Hi","images":[{"mime_type":"image/png","data":")"
                                      + QByteArray(largestBody, 'A') + "\"}]}"},
        {u"a schema of 99,000 keys"_s,
         question + R"("Hi","response_schema":{)" + numbered(R"("k#":1)", 99'000) + "}}"},
        {u"10,000 messages"_s,
         R"({"model":"default","messages":[)" + numbered(R"({"role":"user","content":"#"})", 10'000) + "]}"},
        {u"1,000 tools, one required"_s, tools(1000)},
        {u"10,000 tools"_s, tools(10'000)},
        {u"five million values"_s, chat + R"("x":[)" + QByteArray("[],").repeated(5'000'000) + "0]}"}};
    const QByteArray settings = readFile(f.home.path(u"config.toml"_s));
    const QList<std::pair<QString, QByteArray>> files{
        {u"1,000 agents and 1,000 tools"_s,
         numbered("[tools.t#]\ndescription = 'A tool'\ncommand = ['true']\n[agents.a#.tools]\n"
                      + numbered("t# = 'allow'", 14, "\n"),
                  1000, "\n")},
        {u"a key of 40,000 parts"_s, QByteArray("a.").repeated(40'000) + "a = 1"}};

    Pulse pulse(f.home);
    for (const auto &[what, body] : requests) {
        const QUrl url =
            f.home.brainUrl(body.startsWith(question) ? QString(askPath) : u"/v1/chat/completions"_s);
        const int status = post(url, f.home.token(Role::Conversation), body).status;
        pulse.reportFor(u"%1 (%2)"_s.arg(what).arg(status));
    }
    const int historyStatus = f.history().status;
    pulse.reportFor(u"that session's history (%1)"_s.arg(historyStatus));
    for (const auto &[what, lines] : files) {
        writeFile(f.home.path(u"config.toml"_s), settings + lines);
        const int status = f.control(ActionKind::Reload).status;
        pulse.reportFor(u"a reload of %1 (%2)"_s.arg(what).arg(status));
    }
}

void measureMemory(Duration pause)
{
    BrainFixture f;
    f.ollama.contextTokens = 100'000'000;
    require(f.home.startBrain(), "no Brain");
    const QByteArray text(largestBody, 'x');
    std::vector<std::unique_ptr<QTcpSocket>> clients;
    for (int count = 0; count < 64; ++count) {
        const QByteArray start =
            R"({"session_id":")" + toString(QUuid::createUuid()).toUtf8() + R"(","message":")";
        QTcpSocket &client = *clients.emplace_back(std::make_unique<QTcpSocket>());
        client.connectToHost(f.home.brainUrl().host(), static_cast<quint16>(f.home.brainUrl().port()));
        client.write("POST /ask HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                     + f.home.token(Role::Conversation) + "\r\nContent-Length: "
                     + QByteArray::number(start.size() + text.size() + 2) + "\r\n\r\n" + start);
        client.write(text);
        client.write("\"}");
        QTest::qWait(int(pause.count()));
    }
    const auto refused = [&] {
        return std::ranges::count_if(clients,
                                     [](const auto &client) { return client->peek(12) == "HTTP/1.1 503"; });
    };
    require(waitUntil([&] { return refused() + f.ollama.chats.size() == 64; }),
            "a question was neither taken nor refused");
    report(u"Peak resident, 64 questions of 16 MiB, %1 ms apart (%2 got 503)"_s.arg(pause.count())
               .arg(refused()),
           memoryMiB(*f.home.brain, "VmHWM"), "MiB");
}

} // namespace

void measureAge()
{
    measureErasing(50);
    measureErasing(500);
    measureLimits();
    measureMemory(150ms);
    measureMemory(0ms);
}

} // namespace mimamori::test
