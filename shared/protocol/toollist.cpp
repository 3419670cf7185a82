#include "protocol/toollist.h"

#include "protocol/json.h"
#include "protocol/jsonwriter.h"

namespace mimamori {
namespace {

ToolList::Entry toolEntryFromJson(const QJsonObject &object)
{
    ToolList::Entry entry{object["name"_L1].toString(), object["description"_L1].toString(),
                          object["read_only_hint"_L1].toBool(), Cause::fromJson(object["unusable"_L1])};
    for (const QJsonArray grants = object["grants"_L1].toArray(); const QJsonValue grant : grants)
        entry.grants.insert(grant["agent"_L1].toString(), readEnum(grant["grant"_L1], Grant::Ask));
    return entry;
}

} // namespace

McpServerStatus mcpServerFromJson(const QJsonObject &object)
{
    return {object["name"_L1].toString(), readEnum(object["state"_L1], McpState::Idle),
            Cause::fromJson(object["why"_L1], object["detail"_L1].toString())};
}

void writeFields(JsonWriter &json, const McpServerStatus &server)
{
    json.field("name", server.name);
    json.field("state", server.state);
    json.field("detail", server.fault.english());
    json.field("why", server.fault);
}

ToolList toolListFromJson(const QJsonObject &object)
{
    ToolList list{readList(object["tools"_L1], toolEntryFromJson),
                  readList(object["mcp_servers"_L1], mcpServerFromJson)};
    for (const QJsonArray servers = object["mcp_servers"_L1].toArray(); const QJsonValue server : servers)
        list.lastWords.insert(server["name"_L1].toString(), server["stderr"_L1].toString());
    return list;
}

QByteArray serialize(const ToolList &list)
{
    JsonWriter json;
    json.value([&] {
        json.list("tools", list.tools, [&](const ToolList::Entry &tool) {
            json.field("name", tool.name);
            json.field("description", tool.description);
            json.field("read_only_hint", tool.claimsToOnlyRead);
            json.field("unusable", tool.unusable);
            json.list("grants", tool.grants.keys(), [&](const QString &agent) {
                json.field("agent", agent);
                json.field("grant", tool.grants.value(agent));
            });
        });
        json.list("mcp_servers", list.servers, [&](const McpServerStatus &server) {
            writeFields(json, server);
            json.field("stderr", list.lastWords.value(server.name));
        });
    });
    return json.take();
}

} // namespace mimamori
