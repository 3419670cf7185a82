#pragma once

#include "protocol/answers.h"

namespace mimamori {

/// A fault of an endpoint or of a survey, with one of the codes that a turn has.
[[nodiscard]] Error asTurnError(const Error &error);

/// Why a turn failed, if that tells on the provider. Nothing if it is the caller's affair, or the Brain's
/// own.
[[nodiscard]] std::optional<FailureCause> failureCauseOf(const Error &error);

/// A survey of the server would have met this fault too, so the next good one shows that it is over.
[[nodiscard]] bool isSeenBySurvey(const AnswerFailure &failure);

} // namespace mimamori
