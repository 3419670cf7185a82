#pragma once

#include "runtime/turn.h"

namespace mimamori {

/// What is in force now, whichever generation a turn began with.
class ToolPolicy
{
public:
    virtual ~ToolPolicy() = default;
    [[nodiscard]] virtual std::optional<Grant> grantOf(const QString &agent, const QString &tool) const = 0;
    [[nodiscard]] virtual bool isHalted() const = 0;
};

/// Takes one call that the model made through its gates: the policy, a person's approval, the observer's
/// note, the policy again, and only then the tool. A dry run leaves out the last alone.
class ToolCall : public QObject
{
    Q_OBJECT

public:
    struct Context
    {
        const Turn::Setting &turn;
        const Agent &agent;
        const ToolPolicy &policy;
        bool isDryRun = false;
    };

    /// The tool is null if no source offers one of that name.
    ToolCall(const Context &context, ToolUse use, const Tool *tool, QObject *parent);
    void start();
    [[nodiscard]] bool hasRun() const { return m_hasRun; }

Q_SIGNALS:
    /// It has passed its gates.
    void began();
    /// Exactly once, also if the turn is cancelled. The text is for the model.
    void finished(mimamori::ToolOutcome outcome, const QString &text);

private:
    enum class Phase { Deciding, Noted, Running, Finished };

    [[nodiscard]] bool needsApproval() const;
    /// Why it may not run at this moment, or else nothing.
    [[nodiscard]] QString objection() const;
    void askApproval();
    void note();
    void run();
    void handleCancellation();
    void finish(ToolOutcome outcome, const QString &text);

    Context m_context;
    ToolUse m_use;
    const Tool *m_tool;
    Observer::Call m_record;
    std::shared_ptr<Channel> m_channel;
    Phase m_phase = Phase::Deciding;
    bool m_isApproved = false;
    bool m_hasRun = false;
};

} // namespace mimamori
