#include "mcp/messages.h"
#include "oracle.h"
#include "protocol/json.h"
#include "targets.h"

namespace mimamori::fuzz {

void checkMcp(const QByteArray &bytes)
{
    constexpr qsizetype limit = 20;
    const QByteArrayList lines = expectSameHoweverSplit(bytes, [](const QByteArrayList &pieces) {
        mcp::LineReader reader;
        QByteArrayList all;
        for (const QByteArray &piece : pieces)
            all += reader.read(piece);
        return all;
    });
    for (const QByteArray &line : lines) {
        const auto message = mcp::readMessage(line);
        if (!message)
            continue;
        expect(!message->method.isEmpty() || !message->id.isUndefined(), "a reply has an id");
        const auto output = mcp::outputOf(*message, limit);
        const QString told = output ? *output : output.error().message;
        expect(!told.isEmpty() && told.size() < limit + 60, "the model is told something, within the limit");
        expect(!output || !message->error, "an error is no success");
        for (const auto tools = mcp::toolsIn(*message); const mcp::OfferedTool &tool : tools) {
            const auto schema = parseJsonObject(tool.spec.schemaText);
            expect(!tool.spec.name.isEmpty() && schema && schema->value("type"_L1) == "object"_L1,
                   "a tool has a name, and takes an object");
        }
    }
}

} // namespace mimamori::fuzz
