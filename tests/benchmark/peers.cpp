// A heartbeat beside what else an operator might use to learn that 10,000 senders are alive.

#include "benchmark/load.h"
#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "browser/nginx.h"
#include "support/rawconnection.h"

namespace mimamori::test {
namespace {

constexpr int senders = 10'000;

/// Another project's server on a loopback port.
struct Peer
{
    QTemporaryDir folder;
    QUrl url{u"http://127.0.0.1:%1"_s.arg(reservePort())};
    std::optional<ChildProcess> process;

    void start(const QString &program, const QStringList &arguments, const QString &healthPath)
    {
        require(!findTool(program).isEmpty(), qPrintable(program + " is not installed"_L1));
        process.emplace(findTool(program), arguments, QProcessEnvironment());
        const bool isUp = waitUntil([&] { return get(url.resolved(QUrl(healthPath))).status == 200; });
        require(isUp, qPrintable(process->errors()));
    }

    /// The line for each sender has its number in place of %1.
    Load load(const QString &name, const QString &line)
    {
        QByteArray lines;
        for (int sender = 1; sender <= senders; ++sender)
            lines += line.arg(sender).toUtf8() + '\n';
        writeFile(folder.filePath(u"requests"_s), lines);
        return {name, &*process, url, folder.filePath(u"requests"_s), "unused"};
    }
};

Load startPushgateway(Peer &peer)
{
    peer.start(u"prometheus-pushgateway"_s,
               {u"--web.listen-address="_s + peer.url.authority(), u"--push.disable-consistency-check"_s,
                u"--persistence.file="_s},
               u"/-/ready"_s);
    return peer.load(u"Pushgateway"_s, u"/metrics/job/ui/instance/%1 up 1"_s);
}

Load startEtcd(Peer &peer)
{
    const QString url = peer.url.toString();
    peer.start(u"etcd"_s,
               {u"--data-dir="_s + peer.folder.filePath(u"data"_s), u"--listen-client-urls="_s + url,
                u"--advertise-client-urls="_s + url,
                u"--listen-peer-urls=http://127.0.0.1:%1"_s.arg(reservePort())},
               u"/health"_s);

    // Each grant waits for the disk, and grants on several connections share that wait.
    constexpr int connections = 100;
    std::deque<RawConnection> clients;
    for (int index = 0; index < connections; ++index)
        clients.emplace_back(peer.url);
    for (int id = 1; id <= senders; ++id)
        clients[id % connections].sendPost("/v3/lease/grant", {},
                                           "{\"TTL\":3600,\"ID\":" + QByteArray::number(id) + '}');
    for (RawConnection &client : clients) {
        require(waitUntil([&] { return client.pending().count("HTTP/1.1 200") == senders / connections; }),
                "etcd did not grant the leases");
    }
    // It answers 200 for an unknown lease too, but with no time to live.
    require(post(peer.url.resolved(QUrl(u"/v3/lease/keepalive"_s)), {}, "{\"ID\":1}"_ba)
                .body.contains("\"TTL\":\"3600\""),
            "etcd does not renew its leases");
    return peer.load(u"etcd"_s, u"/v3/lease/keepalive {\"ID\":%1}"_s);
}

} // namespace

void measurePeers()
{
    const Fleet fleet(senders);
    Peer pushgateway;
    Peer etcd;
    Nginx nginx;
    require(nginx.start(u"keepalive_requests 1000000000; return 200 '{}';"_s), "nginx did not start");

    const Load brain = Load::of(u"The Brain"_s, fleet);
    const QList loads{brain, startPushgateway(pushgateway), startEtcd(etcd),
                      Load{u"nginx"_s, &nginx.process(), nginx.url(), brain.requestFile, brain.token}};
    const auto costs = measureCosts(loads, 32, 5);
    for (qsizetype index = 0; index < loads.size(); ++index) {
        const Load &load = loads[index];
        const double memory = memoryMiB(*load.server, "VmRSS");
        report(load.name + ": CPU for a request"_L1, median(costs[index]), "µs");
        report(load.name + ": resident"_L1, memory, "MiB");
        if (index > 0) {
            report(load.name + ": the Brain's CPU against that"_L1, medianRatio(costs[0], costs[index]),
                   "times");
            report(load.name + ": the Brain's memory against that"_L1,
                   memoryMiB(*brain.server, "VmRSS") / memory, "times");
        }
    }
}

} // namespace mimamori::test
