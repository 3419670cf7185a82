#pragma once

#include "access/actionpipeline.h"
#include "actions/killswitch.h"
#include "assistant/assistant.h"
#include "storage/diskqueue.h"

namespace mimamori {

/// Plans the actions on the half of the Brain that answers. None waits for another.
class ControlActions : public QObject
{
public:
    ControlActions(Assistant &assistant, KillSwitch &killSwitch);

    void planReload(const ActionRequest &request, const Callback<ActionPlan> &done);
    void planHalt(const ActionRequest &request, const Callback<ActionPlan> &done);
    void planResume(const ActionRequest &request, const Callback<ActionPlan> &done);

    void planTest(const ActionRequest &request, const Callback<ActionPlan> &done);
    void reloadOnSignal();

private:
    void reloadNow(const Callback<> &done);
    void readSetup(const Callback<AssistantSetup> &done);
    void throwSwitch(const ActionRequest &request, const Callback<> &done);

    Assistant &m_assistant;
    KillSwitch &m_killSwitch;
    qint64 m_haltCount = 0;
    DiskQueue m_disk;
};

} // namespace mimamori
