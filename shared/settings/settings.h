#pragma once

#include "platform/homepaths.h"
#include "protocol/language.h"
#include "protocol/livenesslimits.h"
#include "protocol/result.h"
#include "protocol/wirenames.h"
#include "settings/assistantsettings.h"
#include "settings/mcpsettings.h"
#include "storage/generationpolicy.h"

#include <QCoreApplication>
#include <QMap>
#include <QUrl>

namespace mimamori {

enum class ServiceBackend { Auto, SystemdUser, SystemdSystem, Windows, Process };
constexpr auto wireNames(ServiceBackend)
{
    return std::array{"auto", "systemd-user", "systemd-system", "windows", "process"};
}

struct HttpLimits
{
    int maxHeadBytes = 16 * 1024;
    int maxBodyBytes = 64 * 1024;
    int maxConnections = 4096;
    Duration requestTimeout = 10s;
    Duration idleTimeout = 75s;
    int maxBufferedBytes = 128 * 1024 * 1024; ///< Of all the large bodies and responses that are under way.

    bool operator==(const HttpLimits &) const = default;
};

struct SessionLimits
{
    int maxActive = 64; ///< Sessions with a turn under way, and completions that keep no session.
    int maxQueued = 8;  ///< In each session, behind the turn under way.
    int maxBodyBytes = 16 * 1024 * 1024;
    int maxHeldBytes =
        96 * 1024 * 1024; ///< Of all the questions under way, with the messages that they recall.
    Duration ttlDefault = 24h;
    Duration ttlMin = 60s;
    Duration ttlMax = 7 * 24h;
    Duration deviceTtlMax = 90 * 24h; ///< In place of ttlMax, for the sessions of a device.
    Duration approvalTimeout = 120s;

    bool operator==(const SessionLimits &) const = default;
};

/// The defaults, overridden by config.toml, overridden by the environment.
struct Settings
{

    Language language = Language::Auto;
    QUrl brainListen = QUrl(u"http://127.0.0.1:8420"_s);
    QStringList allowedOrigins;
    Duration drain = 10s;
    bool monitorOnly = false;
    QUrl webListen = QUrl(u"http://127.0.0.1:8421"_s);
    // Where other devices find the servers, if that cannot be found out, as behind a reverse proxy.
    std::optional<QUrl> brainPublicUrl;
    std::optional<QUrl> webPublicUrl;
    std::optional<QUrl> clientBrainUrl;
    std::optional<QUrl> clientWebUrl; ///< Set on a host that is connected to another's mimamori-web.
    ServiceBackend serviceBackend = ServiceBackend::Auto;
    QString serviceName = u"mimamori-brain"_s;
    HttpLimits http;
    LivenessLimits liveness;
    GenerationPolicy generations;
    QMap<QString, ProviderSettings> providers;
    QMap<QString, AgentSettings> agents;
    QMap<QString, ToolSettings> tools;
    QMap<QString, McpSettings> mcp;
    SessionLimits sessions;

    bool operator==(const Settings &) const = default;

    /// In all that a running Brain takes up at a reload, and in all that it takes up only at its start.
    [[nodiscard]] bool reloadsLike(const Settings &other) const;
    [[nodiscard]] bool startsLike(const Settings &other) const;

    /// Where a client on this host finds the Brain.
    [[nodiscard]] QUrl brainUrl() const;
    /// Somewhat longer than the Brain's longest stop sequence. One that takes longer is killed.
    [[nodiscard]] Duration stopLimit() const;
    [[nodiscard]] AgentSettings defaultAgent() const { return agents.value(defaultAgentName); }
    /// The first that needs no GPU, of this agent and its fallbacks. Nothing if all do.
    [[nodiscard]] std::optional<QString> agentWithoutGpu(QString name) const;

    /// Both fail with InvalidSettings, naming the file and line or the variable.
    [[nodiscard]] static Result<Settings> load(const HomePaths &paths,
                                               const QProcessEnvironment &environment);
    [[nodiscard]] static Result<Settings> parse(const QString &text, const QString &fileName,
                                                const QProcessEnvironment &environment);

    /// All that is valid of a file that load() refuses, for reaching a Brain that runs on.
    [[nodiscard]] static Settings salvage(const HomePaths &paths, const QProcessEnvironment &environment);

    /// "127.0.0.1:8420" or "[::]:8420"
    [[nodiscard]] static std::optional<QUrl> parseListenAddress(const QString &text);
};

} // namespace mimamori
