#pragma once

#include "runtime/generation.h"
#include "runtime/transcript.h"

#include <QPointer>

namespace mimamori {

/// An answer in the making. It begins from the event loop, emits finished() exactly once, and then deletes
/// itself.
class Turn : public QObject
{
    Q_OBJECT

public:
    /// What the runtime gives every turn.
    struct Setting
    {
        std::shared_ptr<RuntimeGeneration> generation;
        QString agentName;
        Caller caller;
        Cancellation cancellation;
        std::optional<Error> refusal; ///< It is to end with this at once.
    };

    ~Turn() override;

    /// So far.
    [[nodiscard]] const QString &text() const { return m_result.text; }
    /// Ends it as Aborted, with its text so far. A tool that must not be cut is let finish first.
    void cancel() { m_setting.cancellation.cancel(); }
    /// As cancel(), but it ends with this error.
    void abandon(const Error &reason);

Q_SIGNALS:
    void textArrived(const QString &piece);
    /// A request has left for the provider.
    void modelAsked();
    /// No part of the answer.
    void thinkingArrived(const QString &piece);
    void toolProgressed(const mimamori::ToolProgress &progress);
    void finished(const mimamori::Result<mimamori::TurnResult> &result);

protected:
    Turn(Setting setting, QObject *parent);

    /// The agent and its provider are known.
    virtual void begin() = 0;
    virtual void handleCancellation() { end(cancelledResult()); }
    /// The last step, which must lead to report().
    virtual void conclude(const Result<TurnResult> &outcome) { report(outcome); }

    /// The agent's, wherever the request states none.
    [[nodiscard]] CompletionRequest withAgentsTerms(CompletionRequest request) const;
    /// Fails with UnsupportedCapability.
    [[nodiscard]] Result<> checkSupported(const CompletionRequest &request) const;
    /// One request. Its text and usage are added to the result.
    void complete(const CompletionRequest &request, const Callback<Completion> &done);
    /// Only the first call counts.
    void end(const Result<TurnResult> &outcome);
    void report(const Result<TurnResult> &outcome);
    [[nodiscard]] Result<TurnResult> cancelledResult() const;

    /// A callback that does nothing once the turn is ending or gone.
    template <typename Function>
    [[nodiscard]] auto whileRunning(const Function &function)
    {
        return [self = QPointer(this), function](const auto &value) {
            if (self && !self->m_isEnding)
                function(value);
        };
    }

    Setting m_setting;
    Agent m_agent;
    ProviderCapabilities m_capabilities;
    TurnResult m_result;
    QString m_unfinishedText; ///< Of the request under way.

private:
    void start();
    void addText(const QString &piece);

    std::shared_ptr<Provider> m_provider;
    /// Hangs up on the provider, also when the turn ends for a reason of its own.
    Cancellation m_request;
    std::optional<Error> m_abandonReason;
    bool m_isEnding = false;
};

} // namespace mimamori
