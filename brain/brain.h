#pragma once

#include "actions/controlactions.h"
#include "actions/monitoractions.h"
#include "gateway/gateway.h"
#include "pending/pendingwatcher.h"
#include "timeline/timelinerecorder.h"

namespace mimamori {

/// The Brain's parts, the status that they add up to, and the stop sequence.
class Brain : public QObject
{
    Q_OBJECT

public:
    struct Build
    {
        QString version;
        QString commit;
    };

    /// The stored settings are those of the file, before anything overrode or limited them.
    Brain(Build build, const Settings &settings, const Settings &storedSettings, const HomePaths &paths,
          const TokenStore &tokens, Auditor &auditor, const Clock &clock,
          const QProcessEnvironment &environment = QProcessEnvironment());

    [[nodiscard]] MonitorDriver &driver() { return m_driver; }

    [[nodiscard]] Assistant &assistant() { return m_assistant; }
    [[nodiscard]] gateway::Gateway &gateway() { return m_gateway; }
    [[nodiscard]] ControlActions &control() { return m_control; }
    [[nodiscard]] BrainStatus describeSelf();
    [[nodiscard]] Status status();

    void perform(const ActionRequest &request);

    /// Begins the stop sequence. A second call aborts the answers, and waits for no UI.
    void stop();

Q_SIGNALS:
    void changed();
    void stopping();
    /// Nothing is left to wait for. May repeat.
    void stopped();

private:
    [[nodiscard]] std::optional<Error> obstacle() const;
    void followKillSwitch();
    void recordCondition();
    void warnOfDevices();
    void stopIfDone();

    Build m_build;
    Clock m_clock;
    const TokenStore &m_tokens;
    QUuid m_instanceId;
    Timestamp m_startedAt;
    TimelineRecorder m_timeline;
    Registry m_registry;
    MonitorDriver m_driver;
    MonitorActions m_monitorActions;
    Assistant m_assistant;
    gateway::Gateway m_gateway{m_assistant};
    KillSwitch m_killSwitch;
    ControlActions m_control;
    PendingWatcher m_pending;
    ActionPipeline m_pipeline;
    bool m_areUisDone = false;
};

} // namespace mimamori
