#pragma once

#include "control/backgroundreader.h"
#include "control/changestream.h"
#include "control/controller.h"
#include "control/hostactions.h"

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
    void performFor(const ActionRequest &request);

private:
    void readStatus(const Callback<Status> &done);
    void passToBrain(const ActionRequest &request);
    [[nodiscard]] Error asBrainError(const Error &error) const;

    QUrl m_brainUrl;
    std::unique_ptr<ServiceManager> m_service;
    const TokenStore &m_tokens;

    BackgroundReader m_reads;

    ChangeStream m_brainChanges;
    Ollamas m_models;
    HostActions m_hostActions;
    ActionPipeline m_pipeline;
};

} // namespace mimamori
