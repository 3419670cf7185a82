#pragma once

#include "actionplan.h"
#include "home/auditor.h"
#include "home/tokenstore.h"
#include "monitordriver.h"
#include "registry/registry.h"

#include <deque>

namespace mimamori {

/// Carries out operator actions one at a time, so that each is planned on the outcome of the one before:
/// plan, check the storage, audit, check the token again, and only then the effect.
class ActionQueue : public QObject
{
    Q_OBJECT

public:
    ActionQueue(const TokenStore &tokens, Auditor &auditor, Registry &registry, MonitorDriver &driver);

    void submit(const Action &action, const QByteArray &token, const http::Responder &responder);
    [[nodiscard]] bool isIdle() const { return m_jobs.empty(); }

Q_SIGNALS:
    void becameIdle();

private:
    struct Job
    {
        Action action;
        QByteArray token;
        http::Responder responder;
        ActionPlan plan;
        AuditEntry entry;
    };

    void plan();
    void checkStorage();
    void audit();
    void takeEffect();
    void conclude(const Result<> &effect);
    void finish(const Result<> &result);
    /// Goes on with the next step, or finishes with the error.
    [[nodiscard]] Callback<> then(void (ActionQueue::*next)());

    const TokenStore &m_tokens;
    Auditor &m_auditor;
    Registry &m_registry;
    MonitorDriver &m_driver;
    std::deque<Job> m_jobs; ///< The first is under way.
};

} // namespace mimamori
