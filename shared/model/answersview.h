#pragma once

#include "model/look.h"

namespace mimamori {

/// What is said about whether questions get their answers.
class AnswersView
{
    Q_DECLARE_TR_FUNCTIONS(AnswersView)

public:
    /// In place of "Ready" while the default agent is failing.
    [[nodiscard]] static Look readiness(const Status &status);
    /// Why it cannot answer, each agent's last failure and recent test, with what to do.
    [[nodiscard]] static QList<Look> notices(const Status &status, Timestamp now);
    /// The timing or the cause.
    [[nodiscard]] static Look outcome(const AgentTest &test);
    /// "2 (1 queued)"
    [[nodiscard]] static QString inFlight(const Status &status);
    /// Empty if there were no questions.
    [[nodiscard]] static QString lastHour(const AnswerTotals &totals);

private:
    [[nodiscard]] static Look about(const AgentHealth &agent, Look notice);
    [[nodiscard]] static Look failureOf(const AgentHealth &agent, Timestamp now);
};

} // namespace mimamori
