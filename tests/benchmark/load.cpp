#include "benchmark/load.h"

#include "benchmark/measuring.h"

#include <QRegularExpression>

namespace mimamori::test {
namespace {

double microsecondsPerRequest(const Load &load, int connections)
{
    QProcessEnvironment environment;
    environment.insert(u"TOKEN"_s, QString::fromLatin1(load.token));
    const double before = cpuSeconds(*load.server);
    const QString output = runToEnd(findTool(u"wrk"_s),
                                    {u"-t1"_s, u"-c%1"_s.arg(connections), u"-d3s"_s, u"-s"_s,
                                     sourcePath(u"tests/benchmark/requests.lua"_s), load.url.toString(),
                                     u"--"_s, load.requestFile},
                                    environment)
                               .output;
    const double requests = QRegularExpression(u"(\\d+) requests in"_s).match(output).captured(1).toDouble();
    require(requests > 0 && !output.contains("Non-2xx"_L1) && !output.contains("Socket errors"_L1),
            qPrintable(load.name + u'\n' + output));
    return (cpuSeconds(*load.server) - before) * 1e6 / requests;
}

} // namespace

Load Load::of(const QString &name, const Fleet &fleet)
{
    const Installation &home = fleet.home;
    return {name, home.brain.get(), home.brainUrl(), fleet.heartbeatFile(), home.token(Role::Conversation)};
}

QList<QList<double>> measureCosts(const QList<Load> &loads, int connections, int rounds)
{
    require(!findTool(u"wrk"_s).isEmpty(), "wrk is not installed");
    QList<QList<double>> costs(loads.size());
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype index = 0; index < loads.size(); ++index)
            costs[index] << microsecondsPerRequest(loads[index], connections);
    }
    return costs;
}

double medianRatio(const QList<double> &costs, const QList<double> &others)
{
    QList<double> ratios;
    std::ranges::transform(costs, others, std::back_inserter(ratios), std::divides());
    return median(ratios);
}

} // namespace mimamori::test
