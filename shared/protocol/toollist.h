#pragma once

#include "protocol/grant.h"
#include "protocol/result.h"

#include <QMap>

namespace mimamori {

class JsonWriter;

inline constexpr QLatin1StringView toolsPath = "/tools"_L1;

enum class McpState { Idle, Starting, Running, Failed };
constexpr auto wireNames(McpState)
{
    return std::array{"idle", "starting", "running", "failed"};
}

struct McpServerStatus
{
    QString name;
    McpState state = McpState::Idle;
    Cause fault{}; ///< Its last, until it has started well again.

    bool operator==(const McpServerStatus &) const = default;
    [[nodiscard]] bool hasFault() const { return !fault.isEmpty(); }
};

[[nodiscard]] McpServerStatus mcpServerFromJson(const QJsonObject &object);
void writeFields(JsonWriter &json, const McpServerStatus &server);

/// Every tool on offer, and who may use it.
struct ToolList
{
    struct Entry
    {
        QString name;
        QString description;
        bool claimsToOnlyRead = false; ///< Its server's word, which is advice and no authority.
        Cause unusable{};
        QMap<QString, Grant> grants{}; ///< By the agent.
    };

    QList<Entry> tools;
    QList<McpServerStatus> servers;
    QMap<QString, QString> lastWords; ///< What each server that did not start wrote to its stderr.
};

[[nodiscard]] ToolList toolListFromJson(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const ToolList &list);

} // namespace mimamori
