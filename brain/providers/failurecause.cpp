#include "providers/failurecause.h"
#include "protocol/causes/providers.h"

namespace mimamori {
namespace {

bool isRefusedForContent(const Cause &cause)
{
    const auto hasStatus = [parts = cause.parts()](int status) {
        return std::ranges::count(parts, causes::requestRefused(status)) > 0;
    };
    return hasStatus(400) || hasStatus(413) || hasStatus(422)
           || cause.involvesAnyOf(
               {&causes::schemaRefused, &causes::noToolCalled, &causes::badOption, &causes::malformedField});
}

} // namespace

Error asTurnError(const Error &error)
{
    constexpr std::array ofTurns{ErrorCode::ProviderTimeout, ErrorCode::ContextExceeded,
                                 ErrorCode::UnsupportedCapability};
    Error result = Error::of(
        std::ranges::count(ofTurns, error.code) > 0 ? error.code : ErrorCode::ProviderFailed, error.why());
    result.refusal = error.refusal;
    return result;
}

std::optional<FailureCause> failureCauseOf(const Error &error)
{
    if (error.code == ErrorCode::ProviderTimeout)
        return FailureCause::Timeout;
    const Cause &cause = error.cause;
    if (error.code != ErrorCode::ProviderFailed || isRefusedForContent(cause))
        return std::nullopt;
    if (cause.involvesAnyOf({&causes::outOfMemory}))
        return FailureCause::OutOfMemory;
    if (cause.involvesAnyOf({&causes::loadFailed}))
        return FailureCause::LoadFailed;
    if (cause.involvesAnyOf({&causes::modelCrashed, &causes::noEndMark}))
        return FailureCause::ModelCrashed;
    if (cause.involvesAnyOf({&causes::providerSilent}))
        return FailureCause::Timeout;
    if (cause.involvesAnyOf({&causes::providerUnreachable, &causes::notHttp}))
        return FailureCause::Unreachable;
    if (cause.involvesAnyOf({&causes::keyRefused, &causes::keyUnusable}))
        return FailureCause::KeyRefused;
    if (cause.involvesAnyOf({&causes::overloaded, &causes::providerBusy, &causes::quotaUsedUp}))
        return FailureCause::RateLimited;
    return FailureCause::Other;
}

bool isSeenBySurvey(const AnswerFailure &failure)
{
    return failure.cause == FailureCause::Unreachable
           || failure.why.involvesAnyOf({&causes::ollamaLacksModel, &causes::ollamaHasNoModel,
                                         &causes::ollamaHasSeveral, &causes::noModelListed,
                                         &causes::severalModels});
}

} // namespace mimamori
