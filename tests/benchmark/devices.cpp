// What a heartbeat costs with a device's token, among 100 devices.

#include "benchmark/load.h"
#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "support/device.h"

namespace mimamori::test {

void measureDevices()
{
    const Fleet without(100);
    const Fleet with(100);
    QByteArray token;
    for (int count = 0; count < 100; ++count) {
        const Device device(with.home, u"device %1"_s.arg(count));
        require(device.allow(), "a device was not allowed");
        token = device.token();
    }
    QList loads{Load::of(u"the shared token and no device"_s, without),
                Load::of(u"the shared token, among 100 devices"_s, with),
                Load::of(u"a device's token, among 100 devices"_s, with)};
    loads.last().token = token;

    const QByteArray stored = readFile(with.home.path(devicesFileName));
    const auto costs = measureCosts(loads, 32, 9);
    require(readFile(with.home.path(devicesFileName)) == stored,
            "the heartbeats have written to the devices");
    for (qsizetype index = 0; index < loads.size(); ++index) {
        report("CPU for a heartbeat with "_L1 + loads[index].name, median(costs[index]), "µs");
        report(u"Against the first"_s, medianRatio(costs[index], costs.first()), "times");
    }
}

} // namespace mimamori::test
