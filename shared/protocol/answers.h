#pragma once

#include "protocol/error.h"
#include "protocol/time.h"
#include "protocol/wirenames.h"

#include <QList>

#include <optional>

namespace mimamori {

class JsonWriter;

inline constexpr QLatin1StringView defaultAgentName = "default"_L1;

enum class FailureCause {
    OutOfMemory,
    LoadFailed,
    ModelCrashed,
    Timeout,
    Unreachable,
    KeyRefused,
    RateLimited,
    Other
};
constexpr auto wireNames(FailureCause)
{
    return std::array{"out_of_memory", "load_failed", "model_crashed", "timeout",
                      "unreachable",   "key_refused", "rate_limited",  "other"};
}

struct AnswerFailure
{
    Timestamp at;
    FailureCause cause = FailureCause::Other;
    Cause why; ///< As the asker was told.

    bool operator==(const AnswerFailure &) const = default;

    /// What happened, and what to do about it.
    [[nodiscard]] Cause explanation() const;
};

/// The operator's latest test of an agent.
struct AgentTest
{
    int number = 0; ///< Counts the tests since the Brain's start.
    std::optional<Timestamp> endedAt;
    Cause failure; ///< Empty while it runs, and after a success.
    std::optional<Duration> firstToken;
    std::optional<Duration> total;

    bool operator==(const AgentTest &) const = default;
};

struct AgentHealth
{
    static constexpr int failuresUntilFailing = 2;

    QString name;
    QString provider;
    QString model; ///< The one in force. Empty until a provider's only model is known.
    int failuresInARow = 0;
    std::optional<Timestamp> lastSuccessAt;
    std::optional<AnswerFailure> lastFailure;
    int waitingForModel = 0;
    std::optional<AgentTest> test;

    bool operator==(const AgentHealth &) const = default;

    [[nodiscard]] bool isDefault() const { return name == defaultAgentName; }
    [[nodiscard]] bool isFailing() const { return failuresInARow >= failuresUntilFailing; }
    /// AnswersFailing, with the cause and the remedy, while it is failing.
    [[nodiscard]] std::optional<Error> obstacle() const;
};

/// The figures are medians.
struct AnswerTotals
{
    int answered = 0;
    int failed = 0;
    std::optional<Duration> firstToken;
    std::optional<double> tokensPerSecond;
    std::optional<Duration> load;

    bool operator==(const AnswerTotals &) const = default;
};

/// Whether real questions get their answers.
struct Answers
{
    int queued = 0;          ///< Behind another question of their session.
    int waitingForModel = 0; ///< Sent to a provider that has yet to produce anything.
    QList<AgentHealth> agents;
    AnswerTotals lastHour;

    bool operator==(const Answers &) const = default;

    /// Null if there is none.
    [[nodiscard]] const AgentHealth *agent(const QString &name = defaultAgentName) const;
};

[[nodiscard]] Answers answersFromJson(const QJsonObject &object);
void writeFields(JsonWriter &json, const Answers &answers);

} // namespace mimamori
