// The Brain's MCP client as the conformance suite runs one: with a server's address, whose tools it calls.

#include "mcp/server.h"

#include <QCoreApplication>

using namespace mimamori;

int main(int argc, char *argv[])
{
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(u"1"_s);
    mcp::Server server(u"suite"_s, {.url = QUrl(QCoreApplication::arguments().constLast())}, {},
                       &application);
    server.ensureReady([&server](const Result<> &ready) {
        const auto tools = server.tools().value_or(QList<mcp::OfferedTool>());
        if (tools.isEmpty())
            return QCoreApplication::exit(ready ? 0 : 1);
        server.call(tools.constFirst().spec.name, {{u"a"_s, 2}, {u"b"_s, 3}}, {},
                    [](const Result<QString> &output) { QCoreApplication::exit(output ? 0 : 1); });
    });
    return QCoreApplication::exec();
}
