#pragma once

#include "runtime/provider.h"

namespace mimamori {

/// What a turn came to.
struct TurnResult
{
    QString text; ///< Of all its steps: the pieces that arrived, joined.
    StopReason stopReason = StopReason::End;
    TokenUsage usage;
    QList<ToolReport> toolCalls;
    QList<ToolUse> toolUses; ///< Of a relayed request: for its caller to run.
    ProviderState state{};   ///< What must come back with those.

    bool operator==(const TurnResult &) const = default;
};

/// What a request's window was fitted to.
struct WindowFit
{
    int contextTokens = 0;
    bool showsImages = false;
    double tokenScale = 1; ///< The provider's count of this conversation's tokens over the runtime's guess.
    int imageTokens = 0;   ///< What the provider was found to count for an image. Zero: not known.

    bool operator==(const WindowFit &) const = default;
};

/// One turn's access to the conversation that it continues. Calls are carried out in order.
class Transcript
{
public:
    struct Recollection
    {
        QList<Message> messages;
        double tokenScale = 1;
        int imageTokens = 0;
    };

    struct Entry
    {
        QList<Message> messages; ///< New ones.
        /// About to leave. Its messages are the last ones of the conversation, as presentable() shows them.
        std::optional<CompletionRequest> request;
        WindowFit fit;
        std::optional<Result<TurnResult>> end;
        QList<ToolReport> toolCalls{}; ///< With the end, which does not tell them if it is an error.
    };

    virtual ~Transcript() = default;

    /// The earlier messages, oldest first. Those that a context of this size has no room for may be left out.
    virtual void recall(int contextTokens, const Callback<Recollection> &done) = 0;
    /// The turn takes its next step, or reports its end, only once this has succeeded.
    virtual void commit(const Entry &entry, const Callback<> &done) = 0;
};

} // namespace mimamori
