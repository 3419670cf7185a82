#pragma once

#include "protocol/conversation.h"

#include <mimamori/conversation.h>

// The protocol's types are not installed, so the public header has its own.

namespace mimamori {

template <typename T>
[[nodiscard]] std::optional<Conversation::Failure> publicFailure(const Result<T> &result)
{
    if (result)
        return std::nullopt;
    const Error &error = result.error();
    Conversation::Failure failure{wireName(error.code), error.text(), error.subject};
    if (error.field == "tool_calls"_L1)
        failure.toolsThatRan = std::exchange(failure.subject, {}).split(u',');
    if (error.refusal)
        failure.provider = toJson(*error.refusal);
    return failure;
}

[[nodiscard]] inline Think fromPublic(Conversation::Think think)
{
    using enum Think;
    return std::array{Off, On, Low, Medium, High}.at(static_cast<std::size_t>(think));
}

[[nodiscard]] inline Conversation::Wait toPublic(Wait wait)
{
    return wait == Wait::Queue ? Conversation::Wait::Queue : Conversation::Wait::Model;
}

[[nodiscard]] inline Conversation::StopReason toPublic(StopReason reason)
{
    using enum Conversation::StopReason;
    constexpr std::array reasons{End, ToolUse, MaxTokens, Aborted, Refusal};
    static_assert(reasons.size() == wireNames(StopReason()).size());
    return reasons.at(static_cast<std::size_t>(reason));
}

[[nodiscard]] inline Conversation::ToolOutcome toPublic(ToolOutcome outcome)
{
    using enum Conversation::ToolOutcome;
    constexpr std::array outcomes{Done, Failed, Denied, Refused, Cancelled, DryRun};
    static_assert(outcomes.size() == wireNames(ToolOutcome()).size());
    return outcomes.at(static_cast<std::size_t>(outcome));
}

[[nodiscard]] inline QDateTime toPublic(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

} // namespace mimamori
