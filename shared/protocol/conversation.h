#pragma once

#include "protocol/result.h"
#include "protocol/think.h"
#include "protocol/time.h"
#include "protocol/wirenames.h"

#include <QUuid>

namespace mimamori {

inline constexpr QLatin1StringView askPath = "/ask"_L1;
inline constexpr QLatin1StringView warmPath = "/warm"_L1;
/// "/session/ID" and then the rest, such as "/cancel".
[[nodiscard]] QString sessionPath(const QUuid &sessionId, const QString &rest = {});

struct Image
{
    QString mimeType;
    QByteArray base64;

    bool operator==(const Image &) const = default;
    /// It is declared an image, and its data is base64 and nothing else.
    [[nodiscard]] bool isWellFormed() const;
};

enum class OnBusy { Queue, Interrupt };
constexpr auto wireNames(OnBusy)
{
    return std::array{"queue", "interrupt"};
}

/// The body of POST /ask.
struct Question
{
    QUuid sessionId;
    QString message;
    QString requestId; ///< Empty: the Brain makes one up.
    bool stream = false;
    std::optional<Duration> ttl;
    QString agent; ///< Empty: the default agent.
    QList<Image> images;
    std::optional<QJsonObject> responseSchema;
    std::optional<int> maxOutputTokens;
    OnBusy onBusy = OnBusy::Queue;
    std::optional<bool> dryRun;
    std::optional<Think> think;
    bool progress = false;
    QString context;
    /// The response schema as JSON text, which has its keys in the caller's order. It may be empty.
    QByteArray responseSchemaText;
    Duration linger{}; ///< How long the turn goes on with no listener.

    bool operator==(const Question &) const = default;
};

[[nodiscard]] Result<Question> parseQuestion(const QByteArray &body);
[[nodiscard]] QByteArray serialize(const Question &question);
/// The body of a keepalive, which may also be empty.
[[nodiscard]] Result<std::optional<Duration>> parseKeepAlive(const QByteArray &body);
/// The agent that the body of /warm means. That too may be empty.
[[nodiscard]] Result<QString> parseWarming(const QByteArray &body);

enum class StopReason { End, ToolUse, MaxTokens, Aborted, Refusal };
constexpr auto wireNames(StopReason)
{
    return std::array{"end", "tool_use", "max_tokens", "aborted", "refusal"};
}

/// Nothing where the provider did not say.
struct TokenUsage
{
    std::optional<int> inputTokens;
    std::optional<int> outputTokens;

    bool operator==(const TokenUsage &) const = default;
};

enum class ToolOutcome {
    Done,
    Failed,
    Denied,    ///< By the policy or a halt.
    Refused,   ///< By a person, or for want of one.
    Cancelled, ///< Cut short, or never begun, because the turn ended.
    DryRun     ///< It would have run.
};
constexpr auto wireNames(ToolOutcome)
{
    return std::array{"done", "failed", "denied", "refused", "cancelled", "dry_run"};
}

/// What became of one call that the model made.
struct ToolReport
{
    QString tool;
    QJsonValue input;
    ToolOutcome outcome = ToolOutcome::Done;

    bool operator==(const ToolReport &) const = default;
};

[[nodiscard]] QJsonArray toJson(const QList<ToolReport> &calls);

/// The answer to POST /ask, and the data of the event "done".
struct TurnReply
{
    QString requestId;
    QString answer;
    StopReason stopReason = StopReason::End;
    TokenUsage usage;
    QList<ToolReport> toolCalls;
    QString agent{}; ///< The one that answered. Empty if an earlier release has stored the reply.

    bool operator==(const TurnReply &) const = default;
};

[[nodiscard]] Result<TurnReply> parseTurnReply(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const TurnReply &reply);

/// The data of the event "approval".
struct Approval
{
    QString id;
    QString tool;
    QJsonObject input;
    Timestamp expiresAt;
    QString description{}; ///< The tool's.
    Duration timeLeft{};   ///< As the event leaves, for a device whose clock differs.

    bool operator==(const Approval &) const = default;
};

[[nodiscard]] Result<Approval> parseApproval(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const Approval &approval);

/// The data of the event "question": the model asks back.
struct UserQuestion
{
    QString id;
    QString text;
    QStringList choices; ///< Any other answer is taken too.
    Timestamp expiresAt;
    Duration timeLeft{};

    bool operator==(const UserQuestion &) const = default;
};

[[nodiscard]] Result<UserQuestion> parseUserQuestion(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const UserQuestion &question);

/// The data of the event "waiting" says for which.
enum class Wait { Queue, Model };
constexpr auto wireNames(Wait)
{
    return std::array{"queue", "model"};
}

/// The data of the event "tool". A call that was not let run has no start.
struct ToolProgress
{
    QString tool;
    QString description;
    std::optional<ToolOutcome> outcome; ///< Nothing at its start.

    bool operator==(const ToolProgress &) const = default;
};

[[nodiscard]] ToolProgress parseToolProgress(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const ToolProgress &progress);

/// The events of a streamed answer. The data of "error" is that of any error response.
namespace answerEvent {
inline constexpr char delta[] = "delta";
inline constexpr char approval[] = "approval";
inline constexpr char question[] = "question";
inline constexpr char done[] = "done";
inline constexpr char error[] = "error";
// Only for a question that asks for progress.
inline constexpr char waiting[] = "waiting";
inline constexpr char thinking[] = "thinking";
inline constexpr char tool[] = "tool";
} // namespace answerEvent

} // namespace mimamori
