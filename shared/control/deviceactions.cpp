#include "control/deviceactions.h"

namespace mimamori {
namespace {

using IfDamaged = DeviceFile::IfDamaged;

ActionPlan planOf(Devices &devices, const Effect &effect, const DeviceFile::Change &change,
                  IfDamaged ifDamaged)
{
    return {{effect}, [&devices, change, ifDamaged](const Callback<> &done) {
                devices.update(change, done, ifDamaged);
            }};
}

/// Names need not differ, so the chain also gets the start of the id.
ActionPlan planFor(Devices &devices, ActionKind kind, const DeviceRoll::Device &device,
                   const DeviceFile::Change &change)
{
    ActionPlan plan = planOf(devices, {kind, device.name}, change, IfDamaged::Fail);
    plan.subject = u"%1 (%2)"_s.arg(device.name, device.id.left(8));
    return plan;
}

} // namespace

bool actsOnDevices(ActionKind kind)
{
    return kind == ActionKind::OpenPairing || kind == ActionKind::AllowDevice
           || kind == ActionKind::RevokeDevice;
}

Result<ActionPlan> planDeviceAction(Devices &devices, const Action &action)
{
    auto roll = devices.roll();
    const Timestamp now = devices.now();
    // This is also the way on from a damaged file.
    if (action.kind == ActionKind::OpenPairing && (roll || devices.fault()->code == ErrorCode::InvalidJson)) {
        const auto open = [now](DeviceRoll &stored) {
            stored.open(now);
            return Result<>();
        };
        return planOf(devices, {action.kind}, open, IfDamaged::BeginAnew);
    }
    if (!roll)
        return roll.error();

    const bool allows = action.kind == ActionKind::AllowDevice;
    const auto device = allows ? roll->findWaiting(action.code, now) : roll->find(action.deviceId, now);
    if (!device)
        return device.error();
    const auto change = [allows, id = device->id, roles = action.roles, now](DeviceRoll &stored) {
        if (allows)
            return stored.allow(id, roles, now);
        stored.revoke(id);
        return Result<>();
    };
    const auto tried = change(*roll);
    return tried ? Result(planFor(devices, action.kind, *device, change)) : tried.error();
}

} // namespace mimamori
