// What the Brain costs, measured on the built program over loopback. The arguments name the parts to run.

#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "platform/eventloop.h"
#include "platform/sockets.h"

using namespace mimamori;
using namespace mimamori::test;

int main(int argc, char *argv[])
{
    useScalableEventLoop(); // This program plays a thousand UIs.
    const QCoreApplication application(argc, argv);
    require(reserveDescriptors(2048) == 2048, "too few files may be open");
    const QMap<QString, void (*)()> parts{{u"age"_s, measureAge},         {u"chat"_s, measureChat},
                                          {u"devices"_s, measureDevices}, {u"gateway"_s, measureGateway},
                                          {u"latency"_s, measureLatency}, {u"mcp"_s, measureMcp},
                                          {u"peers"_s, measurePeers},     {u"rest"_s, measureRest},
                                          {u"scale"_s, measureScale},     {u"timeline"_s, measureTimeline}};
    const QStringList wanted = QCoreApplication::arguments().sliced(1);
    for (const QString &name : wanted.isEmpty() ? parts.keys() : wanted) {
        require(parts.contains(name), qPrintable("the parts are "_L1 + parts.keys().join(", "_L1)));
        parts[name]();
    }
    return 0;
}
