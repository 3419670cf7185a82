#pragma once

#include "protocol/answers.h"
#include "protocol/grant.h"
#include "protocol/think.h"
#include "protocol/time.h"

#include <QJsonObject>
#include <QMap>
#include <QUrl>

// The part of the settings that a reload takes up: [providers], [agents], [tools] and [mcp].

namespace mimamori {

class SettingsReader;
struct Settings;

enum class ProviderKind { Ollama, OpenAi, Anthropic };
constexpr auto wireNames(ProviderKind)
{
    return std::array{"ollama", "openai", "anthropic"};
}

struct ProviderSettings
{
    ProviderKind kind = ProviderKind::Ollama;
    QUrl url;
    QString apiKeyVariable;
    QString apiKeyFile;
    Duration startTimeout = 300s; ///< Until the first token: a model may have to load, or wait its turn.
    Duration stallTimeout = 60s;  ///< Between tokens.
    // What the operator declares. Nothing, or zero: as the server says, or else as is usual for its kind.
    int contextTokens = 0;
    int outputTokens = 0;
    std::optional<bool> toolCalling;
    std::optional<bool> parallelToolCalls;
    std::optional<bool> vision;
    std::optional<bool> structuredOutput;
    std::optional<bool> isOnGpu{};

    bool operator==(const ProviderSettings &) const = default;

    [[nodiscard]] bool hasKey() const { return !apiKeyVariable.isEmpty() || !apiKeyFile.isEmpty(); }
    [[nodiscard]] bool usesGpu() const { return isOnGpu.value_or(kind == ProviderKind::Ollama); }
};

struct AgentSettings
{
    QString provider = u"local"_s;
    QString model; ///< Empty: the provider's only chat model.
    QString systemPrompt;
    int maxOutputTokens = 0; ///< Zero: the provider's own limit.
    int maxSteps = 8;
    QMap<QString, Grant> tools;
    std::optional<Think> think;
    std::optional<double> temperature;
    std::optional<double> topP;
    bool tellsTime = false;
    QString fallback{}; ///< The agent that answers in its place while the GPU is kept free.

    bool operator==(const AgentSettings &) const = default;

    /// Why every question to it would fail with this model. Empty if they need not.
    [[nodiscard]] Cause misfitWith(const QString &modelName, bool canCallTools, bool canThink) const;
};

/// A program of the operator's, offered as a tool.
struct ToolSettings
{
    QString description;
    QStringList command;
    QJsonObject schema{{u"type"_s, u"object"_s}, {u"properties"_s, QJsonObject()}};
    bool interruptible = true;
    Duration timeout = 30s;
    int maxOutputBytes = 16 * 1024;
    QByteArray schemaText; ///< As the operator wrote it.

    bool operator==(const ToolSettings &) const = default;
};

inline constexpr QLatin1StringView memorySaveTool = "memory_save"_L1;
inline constexpr QLatin1StringView memorySearchTool = "memory_search"_L1;
/// An operator's own tool of this name takes its place.
inline constexpr QLatin1StringView askUserTool = "ask_user"_L1;

void readAssistant(SettingsReader &reader, Settings &settings);

} // namespace mimamori
