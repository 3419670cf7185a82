#pragma once

#include "access/devices.h"
#include "control/backgroundreader.h"
#include "control/changestream.h"
#include "control/controller.h"
#include "control/gpucards.h"
#include "control/modelactions.h"
#include "control/servicemanager.h"

#include <QDateTime>

namespace mimamori {

/// On the Brain's host: asks the service manager, the Brain and Ollama themselves.
class LocalController : public Controller
{
    Q_OBJECT

public:
    LocalController(const Settings &settings, const HomePaths &paths, std::unique_ptr<ServiceManager> service,
                    const TokenStore &tokens, Auditor &auditor);

    void readOverview(const Callback<Overview> &done) override;
    void askForCards() override;
    void readTimeline(const TimelineQuery &query, const Callback<TimelinePage> &done) override;
    void readPeriods(Timestamp since, const Callback<Periods> &done) override;
    void readDevices(const Callback<DeviceList> &done) override;
    void readInvitation(const Callback<Invitation> &done) override;
    void perform(const Action &action, const Callback<ActionOutcome> &done) override;
    void setWatching(bool isWatching) override;

    /// From now on, each request first takes up a config.toml that has changed, if that is valid.
    void followSettings(const QProcessEnvironment &environment) { m_environment = environment; }
    /// On which it listens, or will once it is started.
    [[nodiscard]] int brainPort();
    /// What readDevices() gives, which here takes no waiting.
    [[nodiscard]] Result<DeviceList> listDevices();

    /// For another caller than this host, whose token the Brain then checks again.
    void performFor(const ActionRequest &request);

private:
    [[nodiscard]] QUrl brainUrl();
    void catchUpWithSettings();
    /// This host is the Brain's, and holds the admin token.
    [[nodiscard]] Result<> checkMaySeeDevices() const;
    void readStatus(const Callback<Status> &done);
    void plan(const ActionRequest &request, const Callback<ActionPlan> &done);
    void passToBrain(const ActionRequest &request);
    [[nodiscard]] Error asBrainError(const Error &error);

    Settings m_settings;
    HomePaths m_paths;
    std::optional<QProcessEnvironment> m_environment;
    std::pair<QDateTime, qint64> m_settingsStamp;
    std::unique_ptr<ServiceManager> m_service;
    const TokenStore &m_tokens;

    BackgroundReader m_reads;
    DiskQueue m_timelineReads;

    ChangeStream m_brainChanges;
    Ollamas m_models;
    Devices m_devices;
    ReservationFile m_reservation;
    GpuCards m_cards{systemNow};
    ModelActions m_modelActions;
    ActionPipeline m_pipeline;
};

} // namespace mimamori
