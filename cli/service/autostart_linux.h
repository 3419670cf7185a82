#pragma once

#include "service/servicecommand.h"

namespace mimamori {

/// Makes the user's systemd run when the units should: lingering, and under WSL a Windows logon task.
/// A step that cannot be taken from here is printed for the operator.
void arrangeAutostart(const Invocation &invocation, StartAt when);
/// Removes the Windows task once the last unit has gone. Lingering stays: other services may rely on it.
void withdrawAutostart(const Invocation &invocation);

} // namespace mimamori
