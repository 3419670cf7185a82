#include "control/hostactions.h"

#include "control/deviceactions.h"

namespace mimamori {

namespace {

Result<> checkSwitchable(const ServiceStatus &service)
{
    switch (service.state) {
    case ServiceState::Starting:
    case ServiceState::Stopping:
        return Error{.code = ErrorCode::InTransition,
                     .message =
                         u"The Brain is %1. Wait until it has finished."_s.arg(wireName(service.state)),
                     .subject = wireName(service.state)};
    case ServiceState::NotInstalled:
    case ServiceState::Unavailable:
        return Error::of(ErrorCode::ServiceUnavailable, service.detail);
    default:
        return {};
    }
}

} // namespace

HostActions::HostActions(ServiceManager &service, Ollamas &models, Devices &devices, ReadStatus readStatus)
    : m_service(service)
    , m_models(models)
    , m_devices(devices)
    , m_readStatus(std::move(readStatus))
{ }

void HostActions::plan(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    if (actsOnDevices(request.action.kind))
        return done(planDeviceAction(m_devices, request.action));
    switch (request.action.kind) {
    case ActionKind::StartBrain:
    case ActionKind::StopBrain:
        return planSwitch(request.action, done);
    case ActionKind::UnloadModel:
        return planUnload(request.action, done);
    default:
        return done(Error{ErrorCode::NotFound, u"This action is not a dashboard's."_s});
    }
}

void HostActions::planSwitch(const Action &action, const Callback<ActionPlan> &done)
{
    m_service.readStatus([this, action, done](const ServiceStatus &service) {
        if (const auto switchable = checkSwitchable(service); !switchable)
            return done(switchable.error());
        const bool isStart = action.kind == ActionKind::StartBrain;
        if (isStart == (service.state == ServiceState::Running) && !service.retrying)
            return done(ActionPlan());

        const ActionPlan plan{
            {{action.kind}},
            std::bind_front(isStart ? &ServiceManager::start : &ServiceManager::stop, &m_service)};
        // A real stop must not wait for a Brain that hangs.
        if (isStart || !action.dryRun)
            return done(plan);
        m_readStatus([plan, done](const Result<Status> &status) {
            done(ActionPlan{plan.effects, plan.takeEffect, status ? status->conversations.inFlight : 0});
        });
    });
}

void HostActions::planUnload(const Action &action, const Callback<ActionPlan> &done)
{
    m_models.findLoaded(
        action.model, action.provider, [this, action, done](const Result<std::optional<ModelStatus>> &model) {
            if (!model || !*model)
                return done(model ? Result(ActionPlan()) : model.error());
            const QString name = (*model)->name;
            done(ActionPlan{{{ActionKind::UnloadModel, name}},
                            std::bind_front(&Ollamas::unload, &m_models, name, action.provider)});
        });
}

} // namespace mimamori
