#include "actions/monitoractions.h"

namespace mimamori {

namespace {

struct TargetChange
{
    Registrations registrations; ///< As they would then stand.
    QList<Effect> effects;
};

Result<> planRemoval(const TargetKey &key, TargetChange &plan)
{
    const auto found = std::ranges::find(plan.registrations, key, &Registration::key);
    if (found == plan.registrations.end())
        return Error{ErrorCode::NotRegistered,
                     u"%1 is not a target. Take a key from the status."_s.arg(key.toString())};
    plan.effects.append({ActionKind::Unregister, uiLabel(key, found->hostName)});
    plan.registrations.erase(found);
    return {};
}

Result<> planAddition(const TargetKey &key, const Registrations &present, const Monitor &monitor,
                      Timestamp now, TargetChange &plan)
{
    if (std::ranges::find(present, key, &Registration::key) != present.end())
        return Error{ErrorCode::AlreadyRegistered, u"%1 is already a target."_s.arg(key.toString())};
    const auto hostName = monitor.observedHostName(key);
    if (!hostName) {
        return Error{ErrorCode::NotObserved,
                     u"No process with the key %1 is in the list. Start the UI, then register it."_s.arg(
                         key.toString())};
    }
    plan.effects.append({ActionKind::Register, uiLabel(key, *hostName)});
    const auto place = std::ranges::lower_bound(plan.registrations, key, std::less(), &Registration::key);
    plan.registrations.insert(place, {key, *hostName, now});
    return {};
}

Result<> planReplacement(const Action &action, const Registrations &present, const Monitor &monitor,
                         Timestamp now, TargetChange &plan)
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

} // namespace

MonitorActions::MonitorActions(Registry &registry, MonitorDriver &driver)
    : m_registry(registry)
    , m_driver(driver)
{ }

void MonitorActions::planTargets(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    const Action &action = request.action;
    const Registrations present = m_registry.state().registrations;
    TargetChange change{present};
    const auto planned = m_driver.apply([&](Monitor &monitor, Now now) {
        monitor.tick(now);
        if (action.kind == ActionKind::Replace)
            return planReplacement(action, present, monitor, now.wall, change);
        return action.kind == ActionKind::Register
                   ? planAddition(action.key, present, monitor, now.wall, change)
                   : planRemoval(action.key, change);
    });
    if (!planned)
        return done(planned.error());

    const auto save = [this, next = change.registrations](const Callback<> &saved) {
        m_registry.post([next](RegistryStore &store) { return store.save(next); }, saved);
    };
    m_registry.post(&RegistryStore::prepareToSave,
                    [done, plan = ActionPlan{change.effects, save}](const Result<> &prepared) {
                        done(prepared ? Result(plan) : prepared.error());
                    });
}

void MonitorActions::planAcknowledgement(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    const QString id = request.action.warningId;
    if (std::ranges::count(m_registry.state().warnings, id, &Warning::id) == 0)
        return done(Error{ErrorCode::UnknownWarning,
                          u"No warning has this id. It may have been acknowledged already."_s});

    const auto acknowledge = [this, id](const Callback<> &saved) {
        m_registry.post([id](RegistryStore &store) { return store.acknowledge(id); }, saved);
    };
    const ActionPlan plan{{{ActionKind::Acknowledge, id}}, acknowledge};
    m_registry.post(&RegistryStore::prepareToAcknowledge, [done, plan](const Result<> &prepared) {
        done(prepared ? Result(plan) : prepared.error());
    });
}

void MonitorActions::planExitRequest(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    const QUuid id = request.action.processId;
    const auto process =
        m_driver.apply([&](Monitor &monitor, Now now) { return monitor.checkExitRequest(id, now); });
    if (!process)
        return done(process.error());

    ActionPlan plan{.takeEffect = [this, id](const Callback<> &asked) {
        asked(m_driver.apply([&](Monitor &monitor, Now now) { return monitor.requestExit(id, now); }));
    }};
    if (!process->exitRequestedAt)
        plan.effects.append({ActionKind::RequestExit, uiLabel(process->key, process->labels.hostName)});
    done(plan);
}

} // namespace mimamori
