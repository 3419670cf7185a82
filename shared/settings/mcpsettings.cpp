#include "settings/mcpsettings.h"

#include "protocol/causes/mcp.h"
#include "protocol/causes/requests.h"
#include "settings/settingsreader.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

/// Unlike a provider's, it is the whole address, so nothing is added to it or taken away.
std::optional<QUrl> parseEndpoint(const QString &text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    const bool isHttp = url.scheme() == "http"_L1 || url.scheme() == "https"_L1;
    return url.isValid() && isHttp && !url.host().isEmpty() && url.userInfo().isEmpty() ? std::optional(url)
                                                                                        : std::nullopt;
}

QMap<QString, QString> readStrings(SettingsReader &reader, const QStringList &table)
{
    QMap<QString, QString> values;
    reader.enter(table);
    for (const QStringList names = reader.subtables(); const QString &name : names)
        reader.read(name.toUtf8().constData(), values[name]);
    return values;
}

} // namespace

QString mcpServerOf(const QString &tool)
{
    return tool.first(std::max<qsizetype>(tool.indexOf(mcpSeparator), 0));
}

bool isValidToolName(const QString &name)
{
    static const QRegularExpression valid(QRegularExpression::anchoredPattern(u"[A-Za-z0-9_-]{1,64}"));
    return valid.match(name).hasMatch();
}

McpSettings readMcpServer(SettingsReader &reader, const QString &name)
{
    // So that no two servers can make the same name.
    static const QRegularExpression validName(
        QRegularExpression::anchoredPattern(u"(?=.{1,32}$)[A-Za-z0-9-]+(_[A-Za-z0-9-]+)*"));
    McpSettings server{.environment = readStrings(reader, {u"mcp"_s, name, u"env"_s}),
                       .environmentFiles = readStrings(reader, {u"mcp"_s, name, u"env_files"_s})};
    reader.enter({u"mcp"_s, name});
    reader.require(validName.match(name).hasMatch(), {}, causes::badMcpName());
    // As in the JSON that servers' own instructions give.
    reader.require(!reader.has("args"), {"args"}, causes::mcpHasArgs());
    QStringList refusedArguments;
    reader.read("args", refusedArguments);
    reader.read("command", server.command);
    reader.read("url", server.url, parseEndpoint, causes::expectServerUrl());
    reader.read("api_key_file", server.apiKeyFile);
    reader.read("start_timeout_s", server.startTimeout, 1ms);
    reader.read("timeout_s", server.timeout, 1ms);
    reader.read("max_output_bytes", server.maxOutputBytes, 1);
    reader.require(server.command.value(0).isEmpty() == reader.has("url"), {"url", "command"},
                   causes::mcpNeedsOneWay(name));
    const bool hasEnvironment = !server.environment.isEmpty() || !server.environmentFiles.isEmpty();
    reader.require(reader.has("url") ? !hasEnvironment : server.apiKeyFile.isEmpty(), {"api_key_file", "url"},
                   causes::mcpKeyMisfits());
    return server;
}

} // namespace mimamori
