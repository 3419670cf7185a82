#include "settings/settings.h"

#include "platform/files.h"
#include "protocol/address.h"
#include "protocol/causes/settings.h"
#include "settings/ollamahost.h"
#include "settings/settingsreader.h"
#include "storage/storedformat.h"

#include <QDir>
#include <QHostAddress>

namespace mimamori {
namespace {

constexpr int formatVersion = 1;

auto serverUrlWithPort(quint16 port)
{
    return [port](const QString &text) { return parseServerUrl(text, port); };
}

/// As a browser spells it in the Origin header.
std::optional<QString> parseOrigin(const QString &text)
{
    QUrl url(text, QUrl::StrictMode);
    if (url.host().isEmpty() || url.scheme().isEmpty() || url.path().size() > 1 || url.hasQuery())
        return std::nullopt;
    if ((url.scheme() == "http"_L1 && url.port() == 80) || (url.scheme() == "https"_L1 && url.port() == 443))
        url.setPort(-1);
    return url.toString(QUrl::RemovePath | QUrl::FullyEncoded);
}

void readServers(SettingsReader &reader, Settings &settings)
{
    reader.enter({u"brain"_s});
    reader.read("listen", settings.brainListen, Settings::parseListenAddress, causes::expectListenAddress());
    reader.read("drain_s", settings.drain, 0s);
    reader.read("public_url", settings.brainPublicUrl, serverUrlWithPort(defaultBrainPort),
                causes::expectServerUrl());
    reader.read("monitor_only", settings.monitorOnly);
    reader.read("allowed_origins", settings.allowedOrigins);
    for (QString &origin : settings.allowedOrigins) {
        const auto parsed = parseOrigin(origin);
        reader.require(parsed.has_value(), {"allowed_origins"}, causes::badOrigin(origin));
        origin = parsed.value_or(origin);
    }

    reader.enter({u"web"_s});
    reader.read("listen", settings.webListen, Settings::parseListenAddress, causes::expectListenAddress());
    reader.read("public_url", settings.webPublicUrl, serverUrlWithPort(defaultWebPort),
                causes::expectServerUrl());

    reader.enter({u"client"_s});
    const Cause address = causes::expectServerUrl();
    reader.read("brain_url", settings.clientBrainUrl, serverUrlWithPort(defaultBrainPort), address);
    reader.read("web_url", settings.clientWebUrl, serverUrlWithPort(defaultWebPort), address);

    reader.enter({u"service"_s});
    reader.read("backend", settings.serviceBackend);
    reader.read("name", settings.serviceName);

    reader.enter({u"http"_s});
    reader.read("max_head_bytes", settings.http.maxHeadBytes, 1024);
    reader.read("max_body_bytes", settings.http.maxBodyBytes, 4096);
    reader.read("max_connections", settings.http.maxConnections, 8);
    reader.read("max_buffered_bytes", settings.http.maxBufferedBytes, 1024 * 1024);
    reader.read("request_timeout_s", settings.http.requestTimeout, 100ms);
    reader.read("idle_timeout_s", settings.http.idleTimeout, 100ms);
}

void readRange(SettingsReader &reader, const char *lowKey, Duration &low, const char *highKey, Duration &high)
{
    reader.read(lowKey, low, 1ms);
    reader.read(highKey, high, 1ms);
    reader.require(low <= high, {lowKey, highKey},
                   causes::rangeReversed(QLatin1StringView(lowKey), toSeconds(low),
                                         QLatin1StringView(highKey), toSeconds(high)));
}

void readLiveness(SettingsReader &reader, LivenessLimits &limits)
{
    reader.enter({u"liveness"_s});
    readRange(reader, "interval_min_s", limits.intervalMin, "interval_max_s", limits.intervalMax);
    readRange(reader, "expiry_min_s", limits.expiryMin, "expiry_max_s", limits.expiryMax);
    readRange(reader, "retention_min_s", limits.retentionMin, "retention_max_s", limits.retentionMax);
    reader.read("tolerance_s", limits.tolerance, 0s);
    reader.read("retention_default_s", limits.retentionDefault, 1ms);
    reader.read("shutdown_wait_default_s", limits.shutdownWaitDefault, 0s);
    reader.read("shutdown_wait_max_s", limits.shutdownWaitMax, 0s);
    reader.read("max_processes", limits.maxProcesses, 1);
    reader.read("max_held", limits.maxHeld, 0);
    reader.read("history_length", limits.historyLength, 1);
    reader.read("crash_window_s", limits.crashWindow, 1ms);
    reader.read("crash_loop_count", limits.crashLoopCount, 1);

    const Duration leastExpiry = limits.intervalMax + limits.tolerance;
    reader.require(limits.expiryMax >= leastExpiry, {"expiry_max_s", "interval_max_s", "tolerance_s"},
                   causes::expiryTooShort(toSeconds(limits.expiryMax), toSeconds(leastExpiry)));
    const bool isInRange =
        limits.retentionDefault >= limits.retentionMin && limits.retentionDefault <= limits.retentionMax;
    reader.require(isInRange || !reader.has("retention_default_s"), {"retention_default_s"},
                   causes::retentionOutOfRange());
}

void readSessions(SettingsReader &reader, SessionLimits &limits)
{
    reader.enter({u"sessions"_s});
    reader.read("max_active", limits.maxActive, 1);
    reader.read("max_queued", limits.maxQueued, 0);
    reader.read("max_body_bytes", limits.maxBodyBytes, 4096);
    reader.read("max_held_bytes", limits.maxHeldBytes, 1024 * 1024);
    readRange(reader, "ttl_min_s", limits.ttlMin, "ttl_max_s", limits.ttlMax);
    reader.read("ttl_default_s", limits.ttlDefault, 1ms);
    reader.read("device_ttl_max_s", limits.deviceTtlMax, 1ms);
    reader.read("approval_timeout_s", limits.approvalTimeout, 1ms);
    const bool isInRange = limits.ttlDefault >= limits.ttlMin && limits.ttlDefault <= limits.ttlMax;
    reader.require(isInRange || !reader.has("ttl_default_s"), {"ttl_default_s"}, causes::ttlOutOfRange());
}

Settings readSettings(SettingsReader &reader)
{
    Settings settings;
    reader.read("language", settings.language);
    readServers(reader, settings);
    readLiveness(reader, settings.liveness);
    reader.enter({u"registry"_s});
    reader.read("generation_days", settings.generations.maxAge, 0s, std::chrono::days{1});
    reader.read("generation_keep", settings.generations.keep, 1);
    readSessions(reader, settings.sessions);
    readAssistant(reader, settings);
    return settings;
}

Result<> applyEnvironment(const QProcessEnvironment &environment, Settings &settings)
{
    const auto refuse = [](const QString &variable) {
        return Error::of(ErrorCode::InvalidSettings,
                         causes::variableMustBe(variable, causes::expectServerUrl()));
    };
    for (const auto &[variable, port, url] :
         {std::tuple(u"BRAIN_URL"_s, defaultBrainPort, &settings.clientBrainUrl),
          std::tuple(u"MIMAMORI_URL"_s, defaultWebPort, &settings.clientWebUrl)}) {
        if (environment.value(variable).isEmpty())
            continue;
        *url = parseServerUrl(environment.value(variable), port);
        if (!*url)
            return refuse(variable);
    }
    for (ProviderSettings &provider : settings.providers) {
        if (provider.url.isEmpty())
            provider.url = parseOllamaHost(environment.value(u"OLLAMA_HOST"_s)).value_or(QUrl());
        if (provider.url.isEmpty())
            return refuse(u"OLLAMA_HOST"_s);
        provider.url = reachableUrl(provider.url);
    }
    return {};
}

} // namespace

std::optional<QString> Settings::agentWithoutGpu(QString name) const
{
    for (; agents.contains(name); name = agents.value(name).fallback) {
        if (!providers.value(agents.value(name).provider).usesGpu())
            return name;
    }
    return std::nullopt;
}

bool Settings::reloadsLike(const Settings &other) const
{
    return providers == other.providers && agents == other.agents && tools == other.tools && mcp == other.mcp
           && monitorOnly == other.monitorOnly;
}

bool Settings::startsLike(const Settings &other) const
{
    return brainListen == other.brainListen && allowedOrigins == other.allowedOrigins && drain == other.drain
           && http == other.http && liveness == other.liveness && generations == other.generations
           && sessions == other.sessions;
}

QUrl Settings::brainUrl() const
{
    return clientBrainUrl.value_or(reachableUrl(brainListen));
}

Duration Settings::stopLimit() const
{
    Duration longestCall{};
    for (const ToolSettings &tool : tools)
        longestCall = std::max(longestCall, tool.interruptible ? 0ms : tool.timeout);
    return std::max(liveness.shutdownWaitMax, drain + longestCall) + 15s;
}

Result<Settings> Settings::load(const HomePaths &paths, const QProcessEnvironment &environment)
{
    const auto text = Files::readText(paths.config());
    if (!text)
        return Error::of(ErrorCode::InvalidSettings, text.error().why());
    return parse(text->value_or(QString()), QDir::toNativeSeparators(paths.config()), environment);
}

Result<Settings> Settings::parse(const QString &text, const QString &fileName,
                                 const QProcessEnvironment &environment)
{
    auto reader = SettingsReader::parse(text, fileName);
    if (!reader)
        return reader.error();
    int version = formatVersion;
    reader->read("version", version, 1);
    if (version > formatVersion)
        return Error::of(ErrorCode::InvalidSettings, StoredFormat::newerError(fileName, version).why());

    Settings settings = readSettings(*reader);

    if (const auto read = reader->finish(); !read)
        return read.error();
    if (const auto applied = applyEnvironment(environment, settings); !applied)
        return applied.error();
    return settings;
}

Settings Settings::salvage(const HomePaths &paths, const QProcessEnvironment &environment)
{
    constexpr int mostLinesDropped = 8;
    const auto text = Files::readText(paths.config());
    QStringList lines = (text ? text->value_or(QString()) : QString()).split(u'\n');
    for (int dropped = 0; dropped < mostLinesDropped; ++dropped) {
        const auto entries = parseTomlEntries(lines.join(u'\n'));
        if (entries || lines.isEmpty())
            break;
        lines.removeAt(std::clamp<qsizetype>(entries.error().subject.toInt(), 1, lines.size()) - 1);
    }
    auto reader = SettingsReader::parse(lines.join(u'\n'), {});
    if (!reader)
        reader = SettingsReader::parse({}, {});
    Settings settings = readSettings(*reader);
    std::ignore = applyEnvironment(environment, settings);
    return settings;
}

std::optional<QUrl> Settings::parseListenAddress(const QString &text)
{
    QUrl url("http://"_L1 + text, QUrl::StrictMode);
    if (url.host() == "localhost"_L1)
        url.setHost(u"127.0.0.1"_s);
    const bool isBare =
        url.path().isEmpty() && url.userInfo().isEmpty() && !url.hasQuery() && !url.hasFragment();
    if (!url.isValid() || !isBare || url.port() < 1 || QHostAddress(url.host()).isNull())
        return std::nullopt;
    return url;
}

} // namespace mimamori
