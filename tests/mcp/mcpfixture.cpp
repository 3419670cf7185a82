#include "mcp/mcpfixture.h"

#include "support/testing.h"

#include <QDir>
#include <QJsonDocument>

namespace mimamori::test {

void McpFixture::addServer(const QByteArray &name, const QStringList &command, const QByteArrayList &tools)
{
    home.set("mcp." + name + ".command",
             QJsonDocument(QJsonArray::fromStringList(command)).toJson(QJsonDocument::Compact));
    for (const QByteArray &tool : tools)
        home.set("agents.default.tools." + name + "__" + tool, "'allow'");
}

void McpFixture::addFaultyServer(const QString &manner, const QByteArrayList &tools)
{
    addServer("odd",
              {u"python3"_s, sourcePath(u"tests/mcp/faultyserver.py"_s), manner, home.path(u"heard"_s)},
              tools);
}

QStringList McpFixture::realServer(const QString &package)
{
    return {findTool(u"node"_s),
            sourcePath(u"node_modules/@modelcontextprotocol/%1/dist/index.js"_s.arg(package))};
}

std::unique_ptr<Asking> McpFixture::call(const QString &tool, const QByteArray &input, bool isDryRun)
{
    QJsonObject fields = inNewSession();
    fields.insert("dry_run"_L1, isDryRun);
    auto asking = stream(u"Please"_s, fields);
    auto &chat = nextChat();
    chat.callTool(tool, object(input));
    chat.finish();
    return asking;
}

QString McpFixture::conclude(Asking &asking)
{
    auto &chat = nextChat();
    chat.finish();
    return asking.wait()["tool_calls"][0]["outcome"_L1].toString()
           + linesOf(chat.json["messages"_L1]).last().mid(4).remove("Error: "_L1);
}

qsizetype McpFixture::processesLeft() const
{
    return std::ranges::count_if(QDir(u"/proc"_s).entryList({u"[0-9]*"_s}), [this](const QString &pid) {
        return readFile(u"/proc/%1/cmdline"_s.arg(pid)).contains(QFile::encodeName(home.path()));
    });
}

} // namespace mimamori::test
