// How memory and a heartbeat's cost grow with the number of UIs.

#include "benchmark/load.h"
#include "benchmark/measuring.h"
#include "benchmark/parts.h"

namespace mimamori::test {

void measureScale()
{
    const Fleet few(100);
    const Fleet many(10'000);
    const Fleet most(100'000);
    Fleet holding(10'000);
    holding.hold(1000, 1800s);
    const QList loads{Load::of(u"100 UIs"_s, few), Load::of(u"10,000 UIs"_s, many),
                      Load::of(u"100,000 UIs"_s, most), Load::of(u"10,000 UIs, 1,000 held"_s, holding)};

    const auto costs = measureCosts(loads, 32, 5);
    const auto costsAlone = measureCosts(loads, 1, 1);
    for (qsizetype index = 0; index < loads.size(); ++index) {
        const QString &name = loads[index].name;
        report(u"CPU for a heartbeat among %1, 32 at a time"_s.arg(name), median(costs[index]), "µs");
        report(u"The same, one at a time"_s, median(costsAlone[index]), "µs");
        report(u"Resident with %1"_s.arg(name), memoryMiB(*loads[index].server, "VmRSS"), "MiB");
    }
    report(u"A heartbeat among 100,000 UIs, against one among 10,000"_s, medianRatio(costs[2], costs[1]),
           "times");

    require(many.home.status().unregistered.size() == 10'000, "the status is not whole");
    report(u"Resident at its peak, while the status of 10,000 UIs is read"_s,
           memoryMiB(*many.home.brain, "VmHWM"), "MiB");
}

} // namespace mimamori::test
