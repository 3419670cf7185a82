#include "mcp/servertools.h"

#include "platform/callbacks.h"
#include "protocol/causes/mcp.h"

namespace mimamori::mcp {
namespace {

/// A granted tool of a server that has not listed its own. Calling it tells the model why.
ToolSpec unknownSpec()
{
    return {.description = u"This tool's server is not available now."_s,
            .schema = {{u"type"_s, u"object"_s}, {u"properties"_s, QJsonObject()}}};
}

QString ownNameOf(const QString &tool)
{
    return tool.sliced(mcpServerOf(tool).size() + mcpSeparator.size());
}

std::optional<ToolSpec> specAt(const Server &server, const QString &name)
{
    if (!server.tools())
        return unknownSpec();
    const auto found =
        std::ranges::find(*server.tools(), name, [](const OfferedTool &tool) { return tool.spec.name; });
    return found == server.tools()->end() ? std::nullopt : std::optional(found->spec);
}

} // namespace

ServerTools::ServerTools(const Settings &settings, const ToolSurroundings &surroundings,
                         std::shared_ptr<ToolSource> others, QObject *owner)
    : m_others(std::move(others))
    , m_takenNames(settings.tools.keys())
{
    for (const auto &[name, each] : settings.mcp.asKeyValueRange()) {
        auto *server = new Server(name, each, surroundings, owner);
        server->setParent(this);
        connect(server, &Server::changed, this, &ServerTools::changed);
        m_servers.insert(name, server);
    }
    for (const AgentSettings &agent : settings.agents)
        m_granted += agent.tools.keys();
    m_granted.removeDuplicates();
}

void ServerTools::succeed(const ServerTools &former)
{
    for (const auto &[name, server] : m_servers.asKeyValueRange()) {
        if (const Server *same = former.m_servers.value(name))
            server->succeed(*same);
    }
}

bool ServerTools::isOwn(const QString &tool) const
{
    return m_servers.contains(mcpServerOf(tool)) && !m_takenNames.contains(tool);
}

void ServerTools::prepareFor(const Agent &agent, const std::function<void()> &ready)
{
    QSet<Server *> needed;
    for (const QStringList granted = agent.grants.keys(); const QString &tool : granted) {
        if (isOwn(tool))
            needed << m_servers.value(mcpServerOf(tool));
    }
    Barrier all;
    for (Server *server : std::as_const(needed)) {
        // One that hangs would otherwise hold up every turn for as long.
        const bool hasHung = server->status().fault.involvesAnyOf({&causes::mcpSilent});
        server->ensureReady(
            [goOn = hasHung ? std::function([] {}) : all.part()](const Result<> &) { goOn(); });
    }
    all.then(ready);
}

QList<Tool> ServerTools::toolsFor(const Agent &agent, const Caller &caller,
                                  const std::shared_ptr<Memory> &memory)
{
    QList<Tool> tools = m_others->toolsFor(agent, caller, memory);
    for (const QStringList granted = agent.grants.keys(); const QString &name : granted) {
        if (!isOwn(name))
            continue;
        Server *server = m_servers.value(mcpServerOf(name));
        const QString ownName = ownNameOf(name);
        if (auto spec = specAt(*server, ownName)) {
            spec->name = name;
            tools.append({*spec, std::bind_front(&Server::call, server, ownName), Tool::Reach::Acts});
        }
    }
    return tools;
}

void ServerTools::prepareAll(const std::function<void()> &ready)
{
    Barrier all;
    for (Server *server : std::as_const(m_servers))
        server->ensureReady([goOn = all.part()](const Result<> &) { goOn(); });
    all.then(ready);
}

ToolList ServerTools::list() const
{
    ToolList list{.servers = statuses()};
    QSet<QString> taken(m_takenNames.cbegin(), m_takenNames.cend());
    for (const auto &[serverName, server] : m_servers.asKeyValueRange()) {
        list.lastWords.insert(serverName, server->lastWords());
        for (const auto offered = server->tools().value_or(QList<OfferedTool>());
             const OfferedTool &tool : offered) {
            const QString name = serverName + mcpSeparator + tool.spec.name;
            const Cause unusable = !isValidToolName(name) ? causes::mcpNameRefused()
                                   : taken.contains(name) ? causes::mcpNameTaken()
                                                          : Cause();
            taken << name;
            list.tools.append({name, tool.spec.description, tool.claimsToOnlyRead, unusable});
        }
    }
    return list;
}

QList<McpServerStatus> ServerTools::statuses() const
{
    QList<McpServerStatus> all;
    for (const Server *server : m_servers) {
        McpServerStatus &status = all.emplace_back(server->status());
        QStringList lacking = m_granted;
        lacking.removeIf([&](const QString &tool) {
            return !isOwn(tool) || mcpServerOf(tool) != status.name || specAt(*server, ownNameOf(tool));
        });
        if (status.state == McpState::Running && !lacking.isEmpty())
            status.fault = causes::mcpLacksTools(lacking.join(", "_L1));
    }
    return all;
}

void ServerTools::abort()
{
    for (Server *server : std::as_const(m_servers))
        server->abort();
}

} // namespace mimamori::mcp
