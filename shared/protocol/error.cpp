#include "protocol/error.h"

#include "protocol/causes/requests.h"
#include "protocol/json.h"

#include <algorithm>
#include <array>

namespace mimamori {
namespace {

struct Row
{
    ErrorCode code;
    const char *name;
    int httpStatus;
};

constexpr std::array table{
    Row{ErrorCode::BadRequest, "bad_request", 400},
    Row{ErrorCode::InvalidJson, "invalid_json", 400},
    Row{ErrorCode::InvalidField, "invalid_field", 400},
    Row{ErrorCode::Unauthorized, "unauthorized", 401},
    Row{ErrorCode::Forbidden, "forbidden", 403},
    Row{ErrorCode::OriginNotAllowed, "origin_not_allowed", 403},
    Row{ErrorCode::NotFound, "not_found", 404},
    Row{ErrorCode::MethodNotAllowed, "method_not_allowed", 405},
    Row{ErrorCode::RequestTimeout, "request_timeout", 408},
    Row{ErrorCode::BodyTooLarge, "body_too_large", 413},
    Row{ErrorCode::HeadTooLarge, "head_too_large", 431},
    Row{ErrorCode::TooManyConnections, "too_many_connections", 503},
    Row{ErrorCode::IdentityConflict, "identity_conflict", 409},
    Row{ErrorCode::ProcessEnded, "process_ended", 409},
    Row{ErrorCode::TooManyProcesses, "too_many_processes", 429},
    Row{ErrorCode::AlreadyRegistered, "already_registered", 409},
    Row{ErrorCode::NotObserved, "not_observed", 409},
    Row{ErrorCode::NotRegistered, "not_registered", 404},
    Row{ErrorCode::UnknownWarning, "unknown_warning", 404},
    Row{ErrorCode::UnknownProcess, "unknown_process", 404},
    Row{ErrorCode::NotRunning, "not_running", 409},
    Row{ErrorCode::ExitUnsupported, "exit_unsupported", 409},
    Row{ErrorCode::BrainStopping, "brain_stopping", 503},
    Row{ErrorCode::StorageFailed, "storage_failed", 507},
    Row{ErrorCode::InTransition, "in_transition", 409},
    Row{ErrorCode::ServiceUnavailable, "service_unavailable", 503},
    Row{ErrorCode::BrainUnreachable, "brain_unreachable", 503},
    Row{ErrorCode::UnloadRefused, "unload_refused", 502},
    Row{ErrorCode::UnknownSession, "unknown_session", 404},
    Row{ErrorCode::UnknownAgent, "unknown_agent", 404},
    Row{ErrorCode::RequestConflict, "request_conflict", 409},
    Row{ErrorCode::TooManyTurns, "too_many_turns", 429},
    Row{ErrorCode::UnsupportedCapability, "unsupported_capability", 422},
    Row{ErrorCode::ContextExceeded, "context_length_exceeded", 400},
    Row{ErrorCode::ProviderFailed, "provider_failed", 502},
    Row{ErrorCode::ProviderTimeout, "provider_timeout", 504},
    Row{ErrorCode::UnknownApproval, "unknown_approval", 404},
    Row{ErrorCode::Halted, "halted", 503},
    Row{ErrorCode::ReadinessUnknown, "readiness_unknown", 503},
    Row{ErrorCode::ProviderUnreachable, "provider_unreachable", 503},
    Row{ErrorCode::NoModel, "no_model", 503},
    Row{ErrorCode::ModelNotChosen, "model_not_chosen", 503},
    Row{ErrorCode::ModelMissing, "model_missing", 503},
    Row{ErrorCode::Unreachable, "unreachable", 502},
    Row{ErrorCode::BadReply, "bad_reply", 502},
    Row{ErrorCode::Usage, "usage", 400},
    Row{ErrorCode::InvalidSettings, "invalid_settings", 422},
    Row{ErrorCode::AlreadyRunning, "already_running", 409},
    Row{ErrorCode::NewerFormat, "newer_format", 500},
    Row{ErrorCode::Failed, "failed", 500},
    Row{ErrorCode::AnswersFailing, "answers_failing", 503},
    Row{ErrorCode::Overloaded, "overloaded", 503},
    Row{ErrorCode::PairingClosed, "pairing_closed", 403},
    Row{ErrorCode::PairingPending, "pairing_pending", 401},
    Row{ErrorCode::TooManyWaiting, "too_many_waiting", 429},
    Row{ErrorCode::UnknownDevice, "unknown_device", 404},
    Row{ErrorCode::UnknownQuestion, "unknown_question", 404},
    Row{ErrorCode::GpuReserved, "gpu_reserved", 503},
};
static_assert(table.size() == static_cast<std::size_t>(ErrorCode::GpuReserved) + 1);
static_assert(std::ranges::is_sorted(table, {}, &Row::code));

const Row &rowOf(ErrorCode code)
{
    return table.at(static_cast<std::size_t>(code));
}

std::optional<ProviderRefusal> refusalFromJson(const QJsonValue &value)
{
    if (!value.isObject())
        return std::nullopt;
    return ProviderRefusal{value["status"_L1].toInt(), value["type"_L1].toString(),
                           value["code"_L1].toString(), value["param"_L1].toString(),
                           value["retry_after"_L1].toString()};
}

} // namespace

QLatin1StringView wireName(ErrorCode code)
{
    return QLatin1StringView(rowOf(code).name);
}

int httpStatus(ErrorCode code)
{
    return rowOf(code).httpStatus;
}

ExitCode exitCode(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Usage:
    case ErrorCode::InvalidSettings:
        return ExitBadUsage;
    case ErrorCode::AlreadyRunning:
        return ExitAlreadyRunning;
    default:
        return ExitFailed;
    }
}

QList<ErrorCode> allErrorCodes()
{
    QList<ErrorCode> codes;
    for (const Row &row : table)
        codes.append(row.code);
    return codes;
}

ErrorCode errorCodeFromWireName(QStringView name)
{
    const auto row =
        std::ranges::find_if(table, [&](const Row &each) { return wireName(each.code) == name; });
    return row == table.end() ? ErrorCode::Failed : row->code;
}

Error Error::of(ErrorCode code, const Cause &cause, const QString &subject)
{
    return {.code = code,
            .message = cause.text(),
            .subject = subject,
            .cause = cause.code().isEmpty() ? Cause() : cause};
}

QString Error::text() const
{
    // In English the message stands, since it may say more.
    const QString translated = cause.text();
    return translated == cause.english() ? message : translated;
}

Error invalidField(const QString &field, const QString &expectation)
{
    return refuseField(field, expectation);
}

Error refuseField(const QString &field, const Cause &expectation)
{
    Error error = Error::of(ErrorCode::InvalidField, causes::fieldMustBe(field, expectation));
    error.field = field;
    return error;
}

QJsonObject toJson(const Error &error)
{
    QJsonObject object{{u"code"_s, wireName(error.code)}, {u"message"_s, error.message}};
    if (!error.field.isEmpty())
        object.insert("field"_L1, error.field);
    if (!error.subject.isEmpty())
        object.insert("subject"_L1, error.subject);
    if (!error.cause.isEmpty())
        object.insert("why"_L1, error.cause.toJson());
    if (error.refusal)
        object.insert("provider"_L1, toJson(*error.refusal));
    return object;
}

QJsonObject toJson(const ProviderRefusal &refusal)
{
    return {{u"status"_s, refusal.status},
            {u"type"_s, stringOrNull(refusal.type)},
            {u"code"_s, stringOrNull(refusal.code)},
            {u"param"_s, stringOrNull(refusal.param)},
            {u"retry_after"_s, stringOrNull(refusal.retryAfter)}};
}

Error errorFromJson(const QJsonObject &object)
{
    return {errorCodeFromWireName(object["code"_L1].toString()),
            object["message"_L1].toString(),
            object["field"_L1].toString(),
            object["subject"_L1].toString(),
            Cause::fromJson(object["why"_L1]),
            refusalFromJson(object["provider"_L1])};
}

} // namespace mimamori
