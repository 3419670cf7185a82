#pragma once

#include "protocol/grant.h"
#include "runtime/provider.h"

#include <QMap>

// What an embedder hands to the runtime. The runtime decides what to ask each source for; a source builds
// it, may cache it, and reads no ambient state.

namespace mimamori {

struct Agent
{
    QString name;
    QString systemPrompt;
    QMap<QString, Grant> grants; ///< By the tool's exact name. It may use no other.
    int maxSteps = 8;            ///< Requests to the provider in one turn.
    std::optional<int> maxOutputTokens;
    std::optional<Think> think{};
    std::optional<double> temperature{};
    std::optional<double> topP{};
    bool tellsTime = false; ///< Its model is told TurnOptions::now.

    bool operator==(const Agent &) const = default;
};

/// On whose behalf a turn runs. The runtime only passes it on.
struct Caller
{
    QString sessionId;
    QString requestId;
};

class ProviderSource
{
public:
    virtual ~ProviderSource() = default;
    [[nodiscard]] virtual Result<std::shared_ptr<Provider>> providerFor(const Agent &agent,
                                                                        const Caller &caller) = 0;
};

/// One agent's lasting notes.
class Memory
{
public:
    virtual ~Memory() = default;
    virtual void save(const QString &note, const Callback<> &done) = 0;
    /// The best matches first.
    virtual void search(const QString &query, const Callback<QStringList> &done) = 0;
};

class MemorySource
{
public:
    virtual ~MemorySource() = default;
    /// Asked once for each agent in a generation.
    [[nodiscard]] virtual std::shared_ptr<Memory> memoryFor(const Agent &agent) = 0;
};

struct Tool
{
    /// A dry run carries out only a tool that Reads. One that Acts needs a turn that says whether it is one.
    enum class Reach { Reads, Remembers, Acts };
    /// Reports once, with the text for the model. If cancelled, it ends its work and need not report.
    using Run =
        std::function<void(const QJsonObject &input, const Cancellation &, const Callback<QString> &done)>;

    ToolSpec spec;
    Run run;
    Reach reach = Reach::Acts;
    bool isInterruptible = true; ///< If not, it does not begin during a halt, and once begun is let finish.
};

class ToolSource
{
public:
    virtual ~ToolSource() = default;
    /// An offer grants nothing. The memory is the agent's, or null if there is no source of it.
    [[nodiscard]] virtual QList<Tool> toolsFor(const Agent &agent, const Caller &caller,
                                               const std::shared_ptr<Memory> &memory) = 0;
    /// A turn waits for this before it asks for the tools. It reports once, within a bounded time.
    virtual void prepareFor(const Agent &, const std::function<void()> &ready) { ready(); }
};

/// The way out to the person whom a turn serves.
class Channel
{
public:
    struct Decision
    {
        bool isApproved = false;
        QString by;     ///< Who approved.
        QString reason; ///< Why not, for the model.
    };

    virtual ~Channel() = default;
    /// Reports once, within a bounded time, unless it is cancelled.
    virtual void askApproval(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
                             const std::function<void(const Decision &)> &done) = 0;
    /// As askApproval(), which it calls unless the channel can show the tool's description too.
    virtual void askApprovalOf(const ToolSpec &tool, const QJsonObject &input,
                               const Cancellation &cancellation,
                               const std::function<void(const Decision &)> &done)
    {
        askApproval(tool.name, input, cancellation, done);
    }
};

class ChannelSource
{
public:
    virtual ~ChannelSource() = default;
    /// Null if there is nobody to ask.
    [[nodiscard]] virtual std::shared_ptr<Channel> channelFor(const Agent &agent, const Caller &caller) = 0;
};

/// Hears what happens, but never what was said.
class Observer
{
public:
    struct Call
    {
        QString agent;
        QString tool; ///< Empty for a name that no source offers, which could be any text.
        QString approvedBy;
        bool isDryRun = false;
    };

    virtual ~Observer() = default;
    virtual void turnEnded(const Agent &, const Caller &, const Result<StopReason> &, const TokenUsage &) { }
    /// The call waits until it is noted, and does not take place if that fails.
    virtual void callIntended(const Call &, const Callback<> &noted) { noted({}); }
    virtual void callDenied(const Call &) { }
    /// It was intended, and then did not take place or did not succeed.
    virtual void callFailed(const Call &) { }
};

/// Only the agents and the providers are needed.
struct Capabilities
{
    QList<Agent> agents;
    std::shared_ptr<ProviderSource> providers;
    std::shared_ptr<MemorySource> memory;
    std::shared_ptr<ToolSource> tools;
    std::shared_ptr<ChannelSource> channels;
    std::shared_ptr<Observer> observer;
};

} // namespace mimamori
