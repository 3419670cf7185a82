#include "benchmark/fleet.h"

#include "benchmark/measuring.h"
#include "platform/clock.h"
#include "storage/registryformat.h"
#include "support/rawconnection.h"

#include <QNetworkProxy>

namespace mimamori::test {

HoldingUi::HoldingUi(const Installation &home, Heartbeat heartbeat)
    : m_token(home.token(Role::Conversation))
    , m_heartbeat(std::move(heartbeat))
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(home.brainUrl().port()));
    require(m_socket.waitForConnected(), "a UI could not connect");
    QObject::connect(&m_socket, &QTcpSocket::readyRead, [this] { readReplies(); });
    post(heartbeatPath, serialize(m_heartbeat));
}

void HoldingUi::post(QLatin1StringView path, const QByteArray &body)
{
    m_socket.write("POST " + QByteArray(path.data(), path.size()) + " HTTP/1.1\r\nAuthorization: Bearer "
                   + m_token + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    m_socket.flush();
}

void HoldingUi::readReplies()
{
    m_received += m_socket.readAll();
    if (!m_received.endsWith('}'))
        return;
    require(m_received.startsWith("HTTP/1.1 200"), m_received.constData());
    if (!std::exchange(m_received, {}).contains("\"exit_requested\":true"))
        return post(heartbeatPath, serialize(m_heartbeat));
    post(goodbyePath, serialize(Goodbye{std::exchange(m_heartbeat.processId, QUuid::createUuid()), 0}));
    if (onExitRequest)
        std::exchange(onExitRequest, nullptr)();
}

Fleet::Fleet(int count, Targets targets)
{
    Registrations registrations;
    for (int index = 0; index < count; ++index) {
        Heartbeat heartbeat = heartbeatOf(u"kind-%1"_s.arg(index % 10), u"host-%1"_s.arg(index));
        heartbeat.interval = heartbeat.expiry = 1800s;
        heartbeat.retention = 600s;
        heartbeat.labels = {systemNow().wall, u"a1b2c3d"_s, u"1.4"_s, heartbeat.labels.hostName};
        heartbeats.append(heartbeat);
        registrations.append({heartbeat.key, heartbeat.labels.hostName, heartbeat.labels.startedAt});
    }
    if (targets == Targets::All)
        writeFile(home.path(u"registry.json"_s), serializeRegistry(registrations));
    home.set("liveness.interval_max_s", "1800");
    home.set("liveness.expiry_max_s", "3600");
    home.set("liveness.max_processes", QByteArray::number(std::max(count, 10'000)));
    require(home.startBrain(), "the Brain did not start");
    introduce();
    saveHeartbeats();
}

void Fleet::hold(int count, Duration interval)
{
    for (Heartbeat heartbeat : heartbeats.last(count)) {
        heartbeat.hold = heartbeat.interval = interval;
        heartbeat.expiry = interval + 5s;
        holding.emplace_back(home, heartbeat);
    }
    heartbeats.resize(heartbeats.size() - count);
    saveHeartbeats();
    const auto heldCount = [this] {
        return get(home.brainUrl(statusPath), home.token(Role::View)).body.count("\"link\":\"held\"");
    };
    require(waitUntil([&] { return heldCount() == count; }), "heartbeats were not held");
}

bool Fleet::hasSeenAnExpiry() const
{
    return home.brain->errors().contains("event=expired"_L1);
}

void Fleet::introduce()
{
    constexpr qsizetype batchSize = 1000;
    const QByteArray token = home.token(Role::Conversation);
    for (qsizetype first = 0; first < heartbeats.size(); first += batchSize) {
        const QList<Heartbeat> batch = heartbeats.mid(first, batchSize);
        RawConnection client(home.brainUrl());
        for (const Heartbeat &heartbeat : batch)
            client.sendPost("/runtime/heartbeat", token, serialize(heartbeat));
        require(waitUntil([&] { return client.pending().count("HTTP/1.1 200") == batch.size(); }),
                "heartbeats were refused");
    }
}

void Fleet::saveHeartbeats() const
{
    QByteArray lines;
    for (const Heartbeat &heartbeat : heartbeats)
        lines += "/runtime/heartbeat " + serialize(heartbeat) + '\n';
    writeFile(heartbeatFile(), lines);
}

} // namespace mimamori::test
