#pragma once

#include "access/actionpipeline.h"
#include "access/devices.h"

namespace mimamori {

[[nodiscard]] bool actsOnDevices(ActionKind kind);
/// Opening the door, allowing a device, or revoking one.
[[nodiscard]] Result<ActionPlan> planDeviceAction(Devices &devices, const Action &action);

} // namespace mimamori
