#pragma once

#include "protocol/time.h"

#include <QMap>
#include <QUrl>

namespace mimamori {

class SettingsReader;

/// One [mcp.NAME]. It has a command or an address.
struct McpSettings
{
    QStringList command;
    QMap<QString, QString> environment;
    QMap<QString, QString> environmentFiles; ///< By the variable that gets the file's content.
    QUrl url;
    QString apiKeyFile;
    Duration startTimeout = 60s; ///< npx may have to download it.
    Duration timeout = 30s;
    int maxOutputBytes = 16 * 1024;

    bool operator==(const McpSettings &) const = default;
};

inline constexpr QLatin1StringView mcpSeparator = "__"_L1;

/// "files" of "files__read". Empty for a name with no separator.
[[nodiscard]] QString mcpServerOf(const QString &tool);
/// What all three kinds of provider accept.
[[nodiscard]] bool isValidToolName(const QString &name);

[[nodiscard]] McpSettings readMcpServer(SettingsReader &reader, const QString &name);

} // namespace mimamori
