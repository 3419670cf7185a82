#pragma once

#include "protocol/gpu.h"
#include "protocol/modelstatus.h"
#include "protocol/status.h"

namespace mimamori {

inline constexpr QLatin1StringView apiPrefix = "/api"_L1;
inline constexpr QLatin1StringView overviewPath = "/api/overview"_L1;
inline constexpr QLatin1StringView overviewEventsPath = "/api/events"_L1;
inline constexpr QLatin1StringView livePath = "/health/live"_L1;
inline constexpr QLatin1StringView rolePath = "/auth/role"_L1;
/// In the query of an overview that a person is going to see.
inline constexpr QLatin1StringView cardsParameter = "gpu_cards"_L1;

enum class ServiceState { Stopped, Starting, Running, Stopping, Failed, NotInstalled, Unavailable };
constexpr auto wireNames(ServiceState)
{
    return std::array{"stopped", "starting", "running", "stopping", "failed", "not_installed", "unavailable"};
}

/// What the service manager says of a service.
struct ServiceStatus
{
    ServiceState state = ServiceState::Unavailable;
    QString backend;
    Cause detail;         ///< Why it failed, or why the manager cannot be asked.
    bool crashed = false; ///< It failed after a good start.
    std::optional<int> exitCode;
    QString log; ///< Where to read more.
    /// It has failed and the manager is going to try again, so there is something to stop.
    bool retrying = false;
    /// It is slow to stop, and will be killed at this time.
    std::optional<Timestamp> killAt;

    bool operator==(const ServiceStatus &) const = default;
};

/// An Ollama in the settings other than the main one, which is the default agent's.
struct OtherOllama
{
    QStringList providers; ///< Those that have its address.
    Result<QList<ModelStatus>> models;

    bool operator==(const OtherOllama &) const = default;
};

/// Everything that a dashboard shows.
struct Overview
{
    ServiceStatus service;
    Result<Status> status;
    bool canOperate = false;
    Result<QList<ModelStatus>> models; ///< Of the main Ollama alone.
    /// By the clock of the Brain's host, which a countdown needs also while there is no status.
    std::optional<Timestamp> generatedAt;
    QList<OtherOllama> otherOllamas;
    bool monitorOnly = false; ///< Answers and models are of no interest.
    std::optional<GpuReservation> gpuReservation{};
    QList<GpuCard> gpuCards{};     ///< Known only for a while after somebody has looked.
    QStringList installedModels{}; ///< Those that the default agent may be given.

    bool operator==(const Overview &) const = default;
    /// Of every Ollama that answers, the main one's first.
    [[nodiscard]] QList<ModelStatus> allModels() const;
    /// Of every Ollama that does not.
    [[nodiscard]] QList<Error> modelErrors() const;
};

[[nodiscard]] Result<Overview> parseOverview(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const Overview &overview);

} // namespace mimamori
