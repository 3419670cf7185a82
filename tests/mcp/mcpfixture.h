#pragma once

#include "conversation/brainfixture.h"

namespace mimamori::test {

/// A Brain whose model calls the tools of MCP servers as the test says.
class McpFixture : public BrainFixture
{
public:
    /// Its tools are allowed to the default agent.
    void addServer(const QByteArray &name, const QStringList &command, const QByteArrayList &tools);
    /// tests/mcp/faultyserver.py as "odd", which starts in this manner.
    void addFaultyServer(const QString &manner, const QByteArrayList &tools);
    [[nodiscard]] static QStringList realServer(const QString &package);

    /// A streamed turn in which the model has called the tool.
    std::unique_ptr<Asking> call(const QString &tool, const QByteArray &input = "{}", bool isDryRun = false);
    /// Lets the model end the turn: "outcome: what the model was told".
    QString conclude(Asking &asking);
    QString resultOf(const QString &tool, const QByteArray &input = "{}")
    {
        return conclude(*call(tool, input));
    }

    /// The processes that have this home in their command line.
    [[nodiscard]] qsizetype processesLeft() const;
};

} // namespace mimamori::test
