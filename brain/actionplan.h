#pragma once

#include "liveness/monitor.h"
#include "protocol/action.h"
#include "registry/registrystore.h"

namespace mimamori {

/// What an operator action would do. A dry run and a real one both begin with it.
struct ActionPlan
{
    QList<Effect> effects;
    Registrations registrations; ///< As they would then stand.
};

/// Fails with the action's refusals.
[[nodiscard]] Result<ActionPlan> planAction(const Action &action, const RegistryState &registry,
                                            Monitor &monitor, Now now);

} // namespace mimamori
