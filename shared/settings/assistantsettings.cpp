#include "settings/assistantsettings.h"

#include "protocol/address.h"
#include "protocol/causes/mcp.h"
#include "protocol/causes/providers.h"
#include "protocol/causes/requests.h"
#include "protocol/causes/settings.h"
#include "protocol/json.h"
#include "settings/ollamahost.h"
#include "settings/settings.h"
#include "settings/settingsreader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace mimamori {
namespace {

std::optional<QString> parseVariableName(const QString &text)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(u"[A-Za-z_][A-Za-z0-9_]*"));
    return pattern.match(text).hasMatch() ? std::optional(text) : std::nullopt;
}

std::optional<QByteArray> parseSchemaText(const QString &text)
{
    const QByteArray json = text.toUtf8();
    const auto schema = parseJsonObject(json);
    return schema && (*schema)["type"_L1].toString(u"object"_s) == "object"_L1 ? std::optional(json)
                                                                               : std::nullopt;
}

std::optional<Think> parseThink(const QVariant &value)
{
    return thinkFromJson(QJsonValue::fromVariant(value));
}

/// "C:\tools\run.exe" is valid TOML, but for a name with a tab and a carriage return in it.
void checkPath(SettingsReader &reader, const char *key, const QString &path)
{
    reader.require(std::ranges::none_of(path, [](QChar character) { return character < u' '; })
                       || QFileInfo::exists(path),
                   {key}, causes::pathHasControl(QLatin1StringView(key)));
}

void readProvider(SettingsReader &reader, const QString &name, ProviderSettings &provider)
{
    reader.enter({u"providers"_s, name});
    reader.read("kind", provider.kind);
    const bool isOllama = provider.kind == ProviderKind::Ollama;
    const auto parseUrl = [isOllama](const QString &text) {
        auto url = parseServerUrl(text, isOllama ? defaultOllamaPort : 80);
        // As copied from an OpenAI client. Ollama's own routes lie beside that path.
        if (url && isOllama && url->path().endsWith("/v1"_L1))
            url->setPath(url->path().chopped(3));
        return url;
    };
    reader.read("url", provider.url, parseUrl, causes::expectServerUrl());
    reader.require(isOllama || reader.has("url"), {"kind"}, causes::providerNeedsUrl(name));
    reader.read("api_key_env", provider.apiKeyVariable, parseVariableName, causes::expectVariableName());
    reader.read("api_key_file", provider.apiKeyFile);
    checkPath(reader, "api_key_file", provider.apiKeyFile);
    reader.require(!reader.has("api_key_env") || !reader.has("api_key_file"), {"api_key_file"},
                   causes::twoKeySources());
    reader.read("start_timeout_s", provider.startTimeout, 1ms);
    reader.read("stall_timeout_s", provider.stallTimeout, 1ms);
    reader.read("context_tokens", provider.contextTokens, 64);
    reader.read("output_tokens", provider.outputTokens, 1);
    reader.read("tool_calling", provider.toolCalling);
    reader.read("parallel_tool_calls", provider.parallelToolCalls);
    reader.read("vision", provider.vision);
    reader.read("structured_output", provider.structuredOutput);
    reader.read("uses_gpu", provider.isOnGpu);
}

void readTool(SettingsReader &reader, const QString &name, ToolSettings &tool)
{
    reader.enter({u"tools"_s, name});
    reader.require(isValidToolName(name), {}, causes::badToolName());
    reader.require(name != memorySaveTool && name != memorySearchTool, {}, causes::toolIsBuiltIn(name));
    reader.read("description", tool.description);
    reader.read("command", tool.command);
    checkPath(reader, "command", tool.command.value(0));
    reader.read("schema", tool.schemaText, parseSchemaText, causes::expectSchema());
    if (!tool.schemaText.isEmpty())
        tool.schema = *parseJsonObject(tool.schemaText);
    reader.read("interruptible", tool.interruptible);
    reader.read("timeout_s", tool.timeout, 1ms);
    reader.read("max_output_bytes", tool.maxOutputBytes, 1);
    reader.require(reader.has("description"), {}, causes::toolNeedsDescription(name));
    reader.require(!tool.command.value(0).isEmpty(), {"command"}, causes::toolNeedsCommand(name));
}

void readAgent(SettingsReader &reader, const QString &name, Settings &settings)
{
    AgentSettings &agent = settings.agents[name];
    reader.enter({u"agents"_s, name});
    reader.read("provider", agent.provider);
    reader.read("model", agent.model);
    reader.read("system_prompt", agent.systemPrompt);
    reader.read("max_output_tokens", agent.maxOutputTokens, 1);
    reader.read("max_steps", agent.maxSteps, 1);
    reader.readAny("think", agent.think, parseThink, causes::expectThink());
    reader.read("temperature", agent.temperature, 0.0, 2.0);
    reader.read("top_p", agent.topP, 0.0, 1.0);
    reader.read("tell_time", agent.tellsTime);
    reader.read("fallback", agent.fallback);
    if (!settings.providers.contains(agent.provider) && !reader.hasFault())
        reader.require(false, {"provider"},
                       causes::unknownProvider(agent.provider, settings.providers.keys().join(", "_L1)));

    const QStringList builtIn{memorySaveTool, memorySearchTool, askUserTool};
    QStringList patterns = settings.mcp.keys();
    for (QString &server : patterns)
        server += mcpSeparator + "NAME"_L1;
    reader.enter({u"agents"_s, name, u"tools"_s});
    for (const QStringList tools = reader.subtables(); const QString &tool : tools) {
        const QByteArray key = tool.toUtf8();
        // What a server offers is known only once it runs.
        const bool isOfServer = settings.mcp.contains(mcpServerOf(tool)) && isValidToolName(tool);
        if (!builtIn.contains(tool) && !settings.tools.contains(tool) && !isOfServer && !reader.hasFault()) {
            reader.require(false, {key.constData()},
                           patterns.isEmpty()
                               ? causes::unknownTool(tool, (builtIn + settings.tools.keys()).join(", "_L1))
                               : causes::mcpUnknownTool(tool, patterns.join(", "_L1)));
        }
        reader.read(key.constData(), agent.tools[tool]);
    }
}

void checkFallbacks(SettingsReader &reader, const QMap<QString, AgentSettings> &agents)
{
    QSet<QString> sound;
    for (auto first = agents.cbegin(); first != agents.cend() && !reader.hasFault(); ++first) {
        QStringList chain{first.key()};
        for (QString next = first->fallback; !next.isEmpty() && !sound.contains(next);
             next = agents.value(next).fallback) {
            if (!agents.contains(next) || chain.contains(next)) {
                reader.enter({u"agents"_s, chain.constLast()});
                return reader.require(
                    false, {"fallback"},
                    agents.contains(next)
                        ? causes::fallbackLoop((chain.sliced(chain.indexOf(next)) << next).join(u" → "_s))
                        : causes::unknownFallback(next, agents.keys().join(", "_L1)));
            }
            chain << next;
        }
        sound.unite({chain.cbegin(), chain.cend()});
    }
}

QStringList namesIn(SettingsReader &reader, const QString &table)
{
    constexpr qsizetype mostEntries = 1000;
    reader.enter({table});
    const QStringList names = reader.subtables();
    reader.require(names.size() <= mostEntries, {}, causes::tooManyTables(table, mostEntries));
    return names;
}

} // namespace

Cause AgentSettings::misfitWith(const QString &modelName, bool canCallTools, bool canThink) const
{
    if (!tools.isEmpty() && !canCallTools)
        return causes::modelCannotUseTools(modelName);
    return think > Think::Off && !canThink ? causes::modelCannotThink(modelName) : Cause();
}

void readAssistant(SettingsReader &reader, Settings &settings)
{
    settings.providers.insert(AgentSettings().provider, {});
    settings.agents.insert(defaultAgentName, {});
    for (const QStringList names = namesIn(reader, u"providers"_s); const QString &name : names)
        readProvider(reader, name, settings.providers[name]);
    for (const QStringList names = namesIn(reader, u"tools"_s); const QString &name : names)
        readTool(reader, name, settings.tools[name]);
    for (const QStringList names = namesIn(reader, u"mcp"_s); const QString &name : names)
        settings.mcp.insert(name, readMcpServer(reader, name));
    for (const QStringList names = namesIn(reader, u"agents"_s); const QString &name : names)
        readAgent(reader, name, settings);
    checkFallbacks(reader, settings.agents);
}

} // namespace mimamori
