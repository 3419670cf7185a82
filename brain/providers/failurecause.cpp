#include "providers/failurecause.h"
#include "protocol/causes/providers.h"

namespace mimamori {
namespace {

bool involves(const Cause &cause, std::initializer_list<const CauseKind *> kinds)
{
    return std::ranges::any_of(cause.parts(), [&](const Cause &part) {
        return std::ranges::count(kinds, part.code(), &CauseKind::code) > 0;
    });
}

bool isRefusedForContent(const Cause &cause)
{
    const auto hasStatus = [parts = cause.parts()](int status) {
        return std::ranges::count(parts, causes::requestRefused(status)) > 0;
    };
    return hasStatus(400) || hasStatus(413) || hasStatus(422)
           || involves(cause, {&causes::schemaRefused, &causes::noToolCalled});
}

} // namespace

std::optional<FailureCause> failureCauseOf(const Error &error)
{
    if (error.code == ErrorCode::ProviderTimeout)
        return FailureCause::Timeout;
    const Cause &cause = error.cause;
    if (error.code != ErrorCode::ProviderFailed || isRefusedForContent(cause))
        return std::nullopt;
    if (involves(cause, {&causes::outOfMemory}))
        return FailureCause::OutOfMemory;
    if (involves(cause, {&causes::loadFailed}))
        return FailureCause::LoadFailed;
    if (involves(cause, {&causes::modelCrashed, &causes::noEndMark}))
        return FailureCause::ModelCrashed;
    if (involves(cause, {&causes::providerSilent}))
        return FailureCause::Timeout;
    if (involves(cause, {&causes::providerUnreachable, &causes::notHttp}))
        return FailureCause::Unreachable;
    if (involves(cause, {&causes::keyRefused, &causes::keyUnusable}))
        return FailureCause::KeyRefused;
    if (involves(cause, {&causes::overloaded, &causes::providerBusy, &causes::quotaUsedUp}))
        return FailureCause::RateLimited;
    return FailureCause::Other;
}

bool isSeenBySurvey(const AnswerFailure &failure)
{
    return failure.cause == FailureCause::Unreachable
           || involves(failure.why,
                       {&causes::ollamaLacksModel, &causes::ollamaHasNoModel, &causes::ollamaHasSeveral,
                        &causes::noModelListed, &causes::severalModels});
}

} // namespace mimamori
