#pragma once

#include "protocol/cause.h"
#include "protocol/literals.h"

#include <QJsonObject>

#include <optional>

namespace mimamori {

enum class ErrorCode {
    // Any request
    BadRequest,
    InvalidJson,
    InvalidField,
    Unauthorized,
    Forbidden,
    OriginNotAllowed,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    BodyTooLarge,
    HeadTooLarge,
    TooManyConnections,
    // Heartbeats
    IdentityConflict,
    ProcessEnded,
    TooManyProcesses,
    // Operator actions
    AlreadyRegistered,
    NotObserved,
    NotRegistered,
    UnknownWarning,
    UnknownProcess,
    NotRunning,
    ExitUnsupported,
    BrainStopping,
    StorageFailed,
    InTransition,
    ServiceUnavailable,
    BrainUnreachable,
    UnloadRefused,
    // Conversations
    UnknownSession,
    UnknownAgent,
    RequestConflict,
    TooManyTurns,
    UnsupportedCapability,
    ContextExceeded,
    ProviderFailed,
    ProviderTimeout,
    UnknownApproval,
    // Why the Brain is not ready
    Halted,
    ReadinessUnknown,
    ProviderUnreachable,
    NoModel,
    ModelNotChosen,
    ModelMissing,
    // Raised in the program that shows them
    Unreachable,
    BadReply,
    Usage,
    InvalidSettings,
    AlreadyRunning,
    NewerFormat,
    Failed,
    // Later releases' codes come last, so that no value changes.
    AnswersFailing,
    Overloaded,
    PairingClosed,
    PairingPending,
    TooManyWaiting,
    UnknownDevice,
    UnknownQuestion,
    GpuReserved,
};

/// What a provider said in refusing a request, but for its free text, which may quote the prompt or the key.
struct ProviderRefusal
{
    int status = 0; ///< 200 for an error within a stream.
    QString type;
    QString code;
    QString param;
    QString retryAfter; ///< As the header has it.

    bool operator==(const ProviderRefusal &) const = default;
};

struct Error
{
    ErrorCode code = ErrorCode::Failed;
    QString message; ///< Names the cause and the remedy.
    QString field;   ///< The request field at fault, if any.
    QString subject; ///< The address, model or state in question, for a translation of the code to quote.

    Cause cause{}; ///< What the message says, for a reader of another language. Not every error has one.
    std::optional<ProviderRefusal> refusal{};

    bool operator==(const Error &) const = default;

    [[nodiscard]] static Error of(ErrorCode code, const Cause &cause, const QString &subject = {});
    /// The cause, or else the message as plain text: for quoting in another cause.
    [[nodiscard]] Cause why() const { return cause.isEmpty() ? message : cause; }
    /// The message, in the reader's language if it has a cause.
    [[nodiscard]] QString text() const;
};

enum ExitCode { ExitDone = 0, ExitFailed = 1, ExitBadUsage = 2, ExitAlreadyRunning = 3 };

[[nodiscard]] QLatin1StringView wireName(ErrorCode code);
[[nodiscard]] int httpStatus(ErrorCode code);
[[nodiscard]] ExitCode exitCode(ErrorCode code);
[[nodiscard]] QList<ErrorCode> allErrorCodes();
/// A code that only a later release knows reads as Failed.
[[nodiscard]] ErrorCode errorCodeFromWireName(QStringView name);

[[nodiscard]] Error invalidField(const QString &field, const QString &expectation);
/// For a fault that a person, and not only a program, can make.
[[nodiscard]] Error refuseField(const QString &field, const Cause &expectation);

[[nodiscard]] QJsonObject toJson(const Error &error);
[[nodiscard]] QJsonObject toJson(const ProviderRefusal &refusal);
[[nodiscard]] Error errorFromJson(const QJsonObject &object);

} // namespace mimamori
