#pragma once

#include "access/actionpipeline.h"
#include "access/devices.h"
#include "control/servicemanager.h"
#include "ollama/ollamas.h"

namespace mimamori {

/// Plans the actions that the Brain's host carries out itself, and that so work while the Brain is down.
class HostActions
{
public:
    using ReadStatus = std::function<void(const Callback<Status> &)>;

    HostActions(ServiceManager &service, Ollamas &models, Devices &devices, ReadStatus readStatus);

    void plan(const ActionRequest &request, const Callback<ActionPlan> &done);

private:
    void planSwitch(const Action &action, const Callback<ActionPlan> &done);
    void planUnload(const Action &action, const Callback<ActionPlan> &done);

    ServiceManager &m_service;
    Ollamas &m_models;
    Devices &m_devices;
    ReadStatus m_readStatus;
};

} // namespace mimamori
