#include "control/switchactions.h"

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

void planSwitch(ServiceManager &manager, const ReadStatus &readStatus, const Action &action,
                const Callback<ActionPlan> &done)
{
    manager.readStatus([&manager, readStatus, action, done](const ServiceStatus &service) {
        if (const auto switchable = checkSwitchable(service); !switchable)
            return done(switchable.error());
        const bool isStart = action.kind == ActionKind::StartBrain;
        if (isStart == (service.state == ServiceState::Running) && !service.retrying)
            return done(ActionPlan());

        const ActionPlan plan{
            {{action.kind}},
            std::bind_front(isStart ? &ServiceManager::start : &ServiceManager::stop, &manager)};
        // A real stop must not wait for a Brain that hangs.
        if (isStart || !action.dryRun)
            return done(plan);
        readStatus([plan, done](const Result<Status> &status) {
            done(ActionPlan{plan.effects, plan.takeEffect, status ? status->conversations.inFlight : 0});
        });
    });
}

} // namespace mimamori
