#pragma once

#include "assistant.h"
#include "home/tokenstore.h"
#include "http/responder.h"
#include "killswitch.h"
#include "protocol/action.h"

namespace mimamori {

/// Reload, halt and resume. They do not join the ActionQueue, because a halt waits for nothing.
class ControlActions : public QObject
{
    Q_OBJECT

public:
    ControlActions(const TokenStore &tokens, Auditor &auditor, Assistant &assistant, KillSwitch &killSwitch);

    void submit(const Action &action, const http::Request &request, const http::Responder &responder);
    void reloadOnSignal();
    [[nodiscard]] bool isIdle() const { return m_jobsUnderWay == 0; }

Q_SIGNALS:
    void becameIdle();

private:
    struct Job
    {
        Action action;
        QByteArray token;
        http::Responder responder;
        AuditEntry entry;
        ActionOutcome outcome;
    };
    using TakeEffect = std::function<void(const Callback<> &)>;

    Result<> reloadNow();
    void reload(Job job);
    void halt(Job job);
    void throwSwitch(const Job &job);
    void resume(Job job);
    /// Audit, check the token again, and only then the effect.
    void carryOut(const Job &job, const TakeEffect &takeEffect);
    void finish(const Job &job, const Result<> &result);

    const TokenStore &m_tokens;
    Auditor &m_auditor;
    Assistant &m_assistant;
    KillSwitch &m_killSwitch;
    int m_jobsUnderWay = 0;
    qint64 m_haltCount = 0;
};

} // namespace mimamori
