#pragma once

#include "runtime/cancellation.h"
#include "runtime/message.h"

namespace mimamori {

struct ProviderCapabilities
{
    bool toolCalling = false;
    bool parallelToolCalls = false;
    bool vision = false;
    bool structuredOutput = false;
    bool streaming = false;
    int contextTokens = 4096; ///< For the request and the answer together.
    int outputTokens = 0;     ///< Zero: no limit of its own.
    bool thinking = false;    ///< It is known to think, unless it is told not to.

    bool operator==(const ProviderCapabilities &) const = default;
};

/// What the model is told about a tool.
struct ToolSpec
{
    QString name;
    QString description;
    QJsonObject schema;
    QByteArray schemaText{}; ///< The same as JSON, in its author's order of keys. It may be empty.

    bool operator==(const ToolSpec &) const = default;
};

/// What is not stated is left to the server.
struct Sampling
{
    std::optional<double> temperature;
    std::optional<double> topP;
    std::optional<qint64> seed;
    QStringList stop;
    std::optional<double> presencePenalty;
    std::optional<double> frequencyPenalty;

    bool operator==(const Sampling &) const = default;
};

struct CompletionRequest
{
    QString system;
    QList<Message> messages;
    QList<ToolSpec> tools;
    std::optional<QJsonObject> responseSchema;
    std::optional<int> maxOutputTokens;
    Sampling sampling;
    bool mustCallTool = false;
    bool allowsParallelCalls = true;
    std::optional<Think> think{};
    QByteArray responseSchemaText{}; ///< As ToolSpec::schemaText.
    /// The caller keeps this conversation, so its order of messages is not the provider's to mend.
    bool isCallersConversation = false;

    bool operator==(const CompletionRequest &) const = default;
};

/// The model's next message, whole.
struct Completion
{
    QString text;
    QList<ToolUse> toolUses;
    StopReason stopReason = StopReason::End;
    TokenUsage usage;
    ProviderState state{};

    bool operator==(const Completion &) const = default;
};

/// One model at one server. It serves any number of calls at once.
///
/// No call blocks. Each reports once, at once or later, unless it is cancelled or the provider is destroyed:
/// then it hangs up, and reports nothing more. No error holds a key or any of the conversation's text.
class Provider
{
public:
    using TextSink = std::function<void(const QString &)>;

    virtual ~Provider() = default;

    /// Asked before every turn, so what was found out should be remembered.
    virtual void describe(const Cancellation &cancellation, const Callback<ProviderCapabilities> &done) = 0;

    /// Hands the text to the sink as it arrives, if it can stream. A request that does not fit the context
    /// fails with ContextExceeded and is never cut. Other faults are ProviderFailed or ProviderTimeout, an
    /// answer without the server's own end mark among them.
    virtual void complete(const CompletionRequest &request, const Cancellation &cancellation,
                          const TextSink &sink, const Callback<Completion> &done) = 0;
    /// As complete(), which it calls unless the provider can hand on the model's thinking too.
    virtual void completeAloud(const CompletionRequest &request, const Cancellation &cancellation,
                               const TextSink &sink, const TextSink & /*thinkingSink*/,
                               const Callback<Completion> &done)
    {
        complete(request, cancellation, sink, done);
    }
};

} // namespace mimamori
