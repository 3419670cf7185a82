#pragma once

#include "access/actionpipeline.h"
#include "heartbeats/monitordriver.h"
#include "registry/registry.h"

namespace mimamori {

/// Plans the actions on targets, warnings and processes. A plan holds only until the next of them takes
/// effect, so they run in turn.
class MonitorActions
{
public:
    MonitorActions(Registry &registry, MonitorDriver &driver);

    void planTargets(const ActionRequest &request, const Callback<ActionPlan> &done);
    void planAcknowledgement(const ActionRequest &request, const Callback<ActionPlan> &done);
    void planExitRequest(const ActionRequest &request, const Callback<ActionPlan> &done);

private:
    Registry &m_registry;
    MonitorDriver &m_driver;
};

} // namespace mimamori
