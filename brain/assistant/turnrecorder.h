#pragma once

#include "access/auditor.h"
#include "assistant/answerhealth.h"
#include "runtime/capabilities.h"

namespace mimamori {

/// Puts each turn's end into the log and the agent's health, and each tool call into the audit chain.
class TurnRecorder : public Observer
{
public:
    TurnRecorder(Auditor &auditor, AnswerHealth::TurnEnded reportEnd)
        : m_auditor(auditor)
        , m_reportEnd(std::move(reportEnd))
    { }

    void turnEnded(const Agent &agent, const Caller &caller, const Result<StopReason> &ending,
                   const TokenUsage &usage) override;
    void callIntended(const Call &call, const Callback<> &noted) override;
    void callDenied(const Call &call) override;
    void callFailed(const Call &call) override;

private:
    Auditor &m_auditor;
    AnswerHealth::TurnEnded m_reportEnd;
};

} // namespace mimamori
