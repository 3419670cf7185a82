#pragma once

#include "mcp/server.h"
#include "settings/settings.h"

namespace mimamori::mcp {

/// Offers the tools of one generation's MCP servers, after those of another source.
class ServerTools : public QObject, public ToolSource
{
    Q_OBJECT

public:
    ServerTools(const Settings &settings, const ToolSurroundings &surroundings,
                std::shared_ptr<ToolSource> others, QObject *owner);

    void succeed(const ServerTools &former);
    void prepareFor(const Agent &agent, const std::function<void()> &ready) override;
    [[nodiscard]] QList<Tool> toolsFor(const Agent &agent, const Caller &caller,
                                       const std::shared_ptr<Memory> &memory) override;

    /// Starts every server that does not run, and reports when each has listed its tools or failed.
    void prepareAll(const std::function<void()> &ready);
    /// The servers' tools as far as they are known, without their grants.
    [[nodiscard]] ToolList list() const;
    [[nodiscard]] QList<McpServerStatus> statuses() const;
    void abort();

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] bool isOwn(const QString &tool) const;

    std::shared_ptr<ToolSource> m_others;
    QStringList m_takenNames;
    QStringList m_granted; ///< To any agent.
    QMap<QString, Server *> m_servers;
};

} // namespace mimamori::mcp
