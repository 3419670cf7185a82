// What a call to an MCP server adds to a turn, and how soon an abort ends one.

#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "mcp/mcpfixture.h"

namespace mimamori::test {
namespace {

void measureCall()
{
    McpFixture f;
    f.addServer("all", McpFixture::realServer(u"server-everything"_s), {"echo"});
    require(f.home.startBrain(), "the Brain did not start");
    QElapsedTimer timer;
    double between = 0;
    f.ollama.onChat = [&](ScriptedOllama::Chat &chat) {
        const bool isFirst = !chat.body.contains("\"tool_calls\"");
        between = isFirst ? 0 : millisecondsOn(timer);
        if (isFirst)
            chat.callTool(u"all__echo"_s, object("{'message': 'a'}"));
        timer.start();
        chat.finish();
    };
    // A dry run takes every step but the call itself, with the same syncs.
    QMap<bool, QList<double>> byDryRun;
    for (int round = 0; round < 202; ++round) {
        const bool isDryRun = round % 2 == 1;
        QJsonObject fields = f.inNewSession();
        fields.insert("dry_run"_L1, isDryRun);
        const Answer answer = f.ask(u"Echo"_s, fields)->wait();
        require(answer["tool_calls"][0]["outcome"_L1] == (isDryRun ? "dry_run"_L1 : "done"_L1),
                "a call has failed");
        byDryRun[isDryRun] << between;
    }
    report(u"From the model's call to its next request, in a dry run"_s, median(byDryRun[true]), "ms");
    report(u"The same with the call to an MCP server"_s, median(byDryRun[false]), "ms");
}

void measureHanging()
{
    McpFixture f;
    QList<double> plain;
    QList<double> beside;
    QList<double> aborts;
    for (int round = 0; round < 11; ++round)
        plain << timeToLive(f.home);
    f.addFaultyServer(u"plain"_s, {"hang"});
    for (int round = 0; round < 11; ++round)
        beside << timeToLive(f.home);
    report(u"From start to live with no MCP server"_s, median(plain), "ms");
    report(u"The same with one"_s, median(beside), "ms");

    require(f.home.startBrain(), "the Brain did not start");
    for (int round = 1; round <= 5; ++round) {
        const auto asking = f.call(u"odd__hang"_s);
        require(waitUntil([&] { return readFile(f.home.path(u"heard"_s)).count("tools/call") == round; }),
                "no call came");
        QElapsedTimer timer;
        timer.start();
        f.control(ActionKind::Halt);
        asking->wait();
        require(waitUntil([&] { return f.processesLeft() == 0; }), "the server was not ended");
        aborts << millisecondsOn(timer);
        f.control(ActionKind::Resume);
    }
    report(u"An abort, until the server's processes are gone: slowest of five"_s, std::ranges::max(aborts),
           "ms");
}

} // namespace

void measureMcp()
{
    measureCall();
    measureHanging();
}

} // namespace mimamori::test
