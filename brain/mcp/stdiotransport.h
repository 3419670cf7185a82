#pragma once

#include "mcp/messages.h"
#include "mcp/transport.h"

namespace mimamori::mcp {

/// A server that runs under a keeper, as a tool does, with a message on each line.
class StdioTransport : public Transport
{
    Q_OBJECT

public:
    StdioTransport(const QStringList &command, const ToolSurroundings &surroundings, QStringList secrets,
                   QObject *owner);
    ~StdioTransport() override;

    void send(const QJsonObject &message) override;
    void close(Closing closing) override;
    [[nodiscard]] bool isChild() const override { return true; }
    [[nodiscard]] QString lastWords() const override;

private:
    void readOutput();

    QProcess m_process;
    QStringList m_secrets;
    LineReader m_lines;
    QByteArray m_errors;
    bool m_isClosed = false;
};

} // namespace mimamori::mcp
