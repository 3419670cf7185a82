#pragma once

#include "control/backgroundreader.h"
#include "control/changestream.h"
#include "control/controller.h"
#include "control/ollamas.h"
#include "control/servicemanager.h"
#include "home/auditor.h"
#include "home/settings.h"
#include "home/tokenstore.h"

namespace mimamori {

/// On the Brain's host: asks the service manager, the Brain and Ollama themselves.
class LocalController : public Controller
{
    Q_OBJECT

public:
    LocalController(const Settings &settings, const HomePaths &paths, std::unique_ptr<ServiceManager> service,
                    const TokenStore &tokens, Auditor &auditor);

    void readOverview(const Callback<Overview> &done) override;
    void perform(const Action &action, const Callback<ActionOutcome> &done) override;
    void setWatching(bool isWatching) override;

    /// Takes up the providers and agents of config.toml whenever it changes, as the Brain does at a reload.
    void followSettings(const QProcessEnvironment &environment) { m_models.followSettings(environment); }

    /// For another caller than this host, whose token the Brain then checks again.
    void performAs(const QByteArray &token, const Action &action, const Callback<ActionOutcome> &done);

private:
    void readStatus(const Callback<Status> &done);
    void passToBrain(const QByteArray &token, const Action &action, const Callback<ActionOutcome> &done);
    void planAction(const Action &action, const Callback<ActionOutcome> &done);
    void planSwitch(const Action &action, const Callback<ActionOutcome> &done);
    void carryOut(const QByteArray &token, const Action &action, const AuditEntry &entry,
                  const ActionOutcome &plan, const Callback<ActionOutcome> &done);
    [[nodiscard]] Error asBrainError(const Error &error) const;

    QUrl m_brainUrl;
    std::unique_ptr<ServiceManager> m_service;
    const TokenStore &m_tokens;
    Auditor &m_auditor;
    // Apart, so that no action waits behind reads of a Brain that hangs.
    BackgroundReader m_reads;
    HttpClient m_actions;
    ChangeStream m_brainChanges;
    Ollamas m_models;
};

} // namespace mimamori
