#pragma once

#include "commands/command.h"
#include "control/joining.h"

namespace mimamori {

/// From --name and --roles.
[[nodiscard]] Result<JoinRequest> readJoinRequest(const Invocation &invocation);
/// Shows the digits, and waits for the operator.
[[nodiscard]] Result<Joining::Tokens> joinAt(const QUrl &server, const JoinRequest &request,
                                             const Terminal &terminal);

} // namespace mimamori
