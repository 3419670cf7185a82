#pragma once

#include "runtime/provider.h"

// MCP's messages, as far as tools need them. Nothing here trusts a server.

namespace mimamori::mcp {

inline constexpr qsizetype largestMessage = 8'000'000;

struct Incoming
{
    QJsonValue id;  ///< Undefined for a notification.
    QString method; ///< Empty for a reply.
    QJsonObject result;
    std::optional<QJsonObject> error;
    QByteArray json;
};

/// Nothing for what is no JSON-RPC message.
[[nodiscard]] std::optional<Incoming> readMessage(const QByteArray &json);

/// Cuts a stream into lines, wherever its pieces happen to end.
class LineReader
{
public:
    [[nodiscard]] QByteArrayList read(const QByteArray &bytes);
    [[nodiscard]] qsizetype pendingBytes() const { return m_pending.size(); }

private:
    QByteArray m_pending;
};

struct OfferedTool
{
    ToolSpec spec; ///< With the server's own name for it.
    bool claimsToOnlyRead = false;
};

[[nodiscard]] QList<OfferedTool> toolsIn(const Incoming &reply);
/// What the model is told of a call. Fails if the server says that the call has.
[[nodiscard]] Result<QString> outputOf(const Incoming &reply, qsizetype mostBytes);

} // namespace mimamori::mcp
