#include "actionplan.h"

namespace mimamori {
namespace {

Result<> planRemoval(const TargetKey &key, ActionPlan &plan)
{
    const auto found = std::ranges::find(plan.registrations, key, &Registration::key);
    if (found == plan.registrations.end())
        return Error{ErrorCode::NotRegistered,
                     u"%1 is not a target. Take a key from the status."_s.arg(key.toString())};
    plan.effects.append({EffectKind::Unregister, uiLabel(key, found->hostName)});
    plan.registrations.erase(found);
    return {};
}

Result<> planAddition(const TargetKey &key, const Registrations &present, const Monitor &monitor,
                      Timestamp now, ActionPlan &plan)
{
    if (std::ranges::find(present, key, &Registration::key) != present.end())
        return Error{ErrorCode::AlreadyRegistered, u"%1 is already a target."_s.arg(key.toString())};
    const auto hostName = monitor.observedHostName(key);
    if (!hostName) {
        return Error{ErrorCode::NotObserved,
                     u"No process with the key %1 is in the list. Start the UI, then register it."_s.arg(
                         key.toString())};
    }
    plan.effects.append({EffectKind::Register, uiLabel(key, *hostName)});
    const auto place = std::ranges::lower_bound(plan.registrations, key, std::less(), &Registration::key);
    plan.registrations.insert(place, {key, *hostName, now});
    return {};
}

Result<> planReplacement(const Action &action, const Registrations &present, const Monitor &monitor,
                         Timestamp now, ActionPlan &plan)
{
    auto planned = planRemoval(action.replaced, plan);
    if (planned)
        planned = planAddition(action.key, present, monitor, now, plan);
    // A reinstalled host usually keeps its name.
    if (planned && plan.effects[0].subject == plan.effects[1].subject) {
        plan.effects[0].subject += u" (%1)"_s.arg(hostLabel(action.replaced, {}));
        plan.effects[1].subject += u" (%1)"_s.arg(hostLabel(action.key, {}));
    }
    return planned;
}

Result<> planAcknowledgement(const QString &id, const QList<Warning> &warnings, ActionPlan &plan)
{
    if (std::ranges::find(warnings, id, &Warning::id) == warnings.end())
        return Error{ErrorCode::UnknownWarning,
                     u"No warning has this id. It may have been acknowledged already."_s};
    plan.effects.append({EffectKind::Acknowledge, id});
    return {};
}

Result<> planExitRequest(const QUuid &processId, Monitor &monitor, Now now, ActionPlan &plan)
{
    const auto process = monitor.checkExitRequest(processId, now);
    if (!process)
        return process.error();
    if (!process->exitRequestedAt)
        plan.effects.append({EffectKind::RequestExit, uiLabel(process->key, process->labels.hostName)});
    return {};
}

Result<> fill(ActionPlan &plan, const Action &action, const RegistryState &registry, Monitor &monitor,
              Now now)
{
    switch (action.kind) {
    case ActionKind::Replace:
        return planReplacement(action, registry.registrations, monitor, now.wall, plan);
    case ActionKind::Register:
        return planAddition(action.key, registry.registrations, monitor, now.wall, plan);
    case ActionKind::Unregister:
        return planRemoval(action.key, plan);
    case ActionKind::Acknowledge:
        return planAcknowledgement(action.warningId, registry.warnings, plan);
    case ActionKind::RequestExit:
        return planExitRequest(action.processId, monitor, now, plan);
    default:
        return Error{ErrorCode::NotFound, u"This action is not the Brain's. Send it to mimamori-web."_s};
    }
}

} // namespace

Result<ActionPlan> planAction(const Action &action, const RegistryState &registry, Monitor &monitor, Now now)
{
    monitor.tick(now);
    ActionPlan plan{.registrations = registry.registrations};
    if (const auto filled = fill(plan, action, registry, monitor, now); !filled)
        return filled.error();
    return plan;
}

} // namespace mimamori
