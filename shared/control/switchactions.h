#pragma once

#include "access/actionpipeline.h"
#include "control/servicemanager.h"

namespace mimamori {

using ReadStatus = std::function<void(const Callback<Status> &)>;

/// Plans the start or the stop of the Brain.
void planSwitch(ServiceManager &manager, const ReadStatus &readStatus, const Action &action,
                const Callback<ActionPlan> &done);

} // namespace mimamori
