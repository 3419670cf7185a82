#pragma once

#include "access/auditor.h"
#include "access/tokenstore.h"
#include "protocol/action.h"

#include <deque>

namespace mimamori {

/// An action, and the way back to whoever asked for it.
struct ActionRequest
{
    Action action;
    QByteArray token;
    Callback<ActionOutcome> answer;
    /// For a caller at the far end of a connection. Whoever gave up waiting has been told that it failed.
    std::function<bool()> isCallerThere = [] { return true; };
    std::function<void(const std::function<void()> &)> whenCallerLeaves = [](const auto &) { };
};

/// What an action would do. A dry run and a real one both begin with it.
struct ActionPlan
{
    QList<Effect> effects;
    /// Without one there is nothing to do.
    std::function<void(const Callback<> &)> takeEffect;
    int answersInProgress = 0;
    QString subject{}; ///< For the audit chain, where the action's own arguments do not tell it.
};

/// Changes nothing, and fails with the action's refusals.
using Planner = std::function<void(const ActionRequest &, const Callback<ActionPlan> &)>;

/// The steps of every operator action, in every program: authorise, plan, audit, check the token and the
/// caller once more, take effect. A dry run leaves out the audit entry and the effect.
class ActionPipeline : public QObject
{
    Q_OBJECT

public:
    ActionPipeline(const TokenStore &tokens, Auditor &auditor);

    void run(const ActionRequest &request, const Planner &planner);
    /// After all that came this way before, so that it is planned on their outcome.
    void runInTurn(const ActionRequest &request, const Planner &planner);
    /// The first and last checks alone, for an action that another program's pipeline carries out.
    void passOn(const ActionRequest &request, const std::function<void()> &send);

    [[nodiscard]] bool isIdle() const { return m_underWay == 0 && m_inTurn.empty(); }

Q_SIGNALS:
    void becameIdle();

private:
    struct Job
    {
        ActionRequest request;
        AuditEntry entry;
        ActionPlan plan;
    };

    void admit(const ActionRequest &request, const std::function<void(const Actor &)> &next);
    void audit(const Job &job);
    void auditOnFastPath(const Job &job);
    [[nodiscard]] Result<> checkAgain(const ActionRequest &request) const;
    void takeEffect(const Job &job);
    void conclude(const Job &job, const Result<> &effect);
    void runNextInTurn();
    void reportIfIdle();

    const TokenStore &m_tokens;
    Auditor &m_auditor;
    int m_underWay = 0;
    std::deque<std::pair<ActionRequest, Planner>> m_inTurn; ///< The first is under way.
};

} // namespace mimamori
