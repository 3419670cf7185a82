#pragma once

#include "runtime/toolcall.h"
#include "runtime/window.h"

#include <QDateTime>

namespace mimamori {

struct TurnOptions
{
    Caller caller;
    std::shared_ptr<Transcript> transcript; ///< Null: the turn has no past, and leaves no record.
    QList<Image> images;
    std::optional<QJsonObject> responseSchema;
    std::optional<int> maxOutputTokens;
    /// Must be stated for an agent with a tool that acts or needs approval.
    std::optional<bool> isDryRun;
    std::optional<Think> think{};    ///< In place of the agent's.
    QString context{};               ///< From the UI, for the model.
    QDateTime now{};                 ///< In the user's zone.
    QByteArray responseSchemaText{}; ///< As ToolSpec::schemaText.
};

/// Those of the offered tools that the agent's model is told of. Fails if they need isDryRun and it is not
/// stated.
[[nodiscard]] Result<QList<ToolSpec>> grantedTools(const Agent &agent, const QList<Tool> &offered,
                                                   std::optional<bool> isDryRun);

/// An agent's answer to one message: request, tool calls, request, until the model has no more calls to make
/// or the agent no more steps.
class AgentTurn : public Turn
{
public:
    AgentTurn(Setting setting, const QString &message, TurnOptions options, const ToolPolicy &policy,
              QObject *parent);
    ~AgentTurn() override;

private:
    void begin() override;
    void handleCancellation() override;
    void conclude(const Result<TurnResult> &ending) override;

    [[nodiscard]] Result<> prepare();
    void recall();
    void continueFrom(const Transcript::Recollection &earlier);
    void request();
    void receive(const Result<Completion> &completion);
    void callNextTool();
    void closeCall(ToolOutcome outcome, const QString &text);
    /// Gives the calls that are still open this result, and adds all the step's results to the conversation.
    void closeStep(ToolOutcome outcome, const QString &text);
    void endCancelled();
    void noteDenial(const ToolUse &use) const;
    void announce(const QString &tool, std::optional<ToolOutcome> outcome);
    [[nodiscard]] Error withCallsNamed(Error error) const;
    [[nodiscard]] const Tool *offered(const QString &name) const;

    void add(const Message &message);
    /// Commits what was added, then goes on. A failure ends the turn.
    void commit(const std::optional<CompletionRequest> &request, const std::function<void()> &next);

    Message m_question;
    TurnOptions m_options;
    const ToolPolicy &m_policy;
    QList<Tool> m_tools;          ///< Offered, whether granted or not.
    CompletionRequest m_template; ///< Each request, but for its messages.
    Window m_window;
    QList<Message> m_uncommitted;
    bool m_isOnRecord = false;
    int m_steps = 0;
    QList<ToolUse> m_openUses;
    QList<Block> m_results;
    QStringList m_toolsThatRan;
    bool m_isCalling = false;
};

} // namespace mimamori
