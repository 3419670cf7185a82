#pragma once

#include "commands/command.h"

namespace mimamori {

/// From --roles. Empty if that is not given.
[[nodiscard]] Result<QList<Role>> readRoles(const Invocation &invocation);
/// "conversation, view"
[[nodiscard]] QString namesOf(const QList<Role> &roles);

} // namespace mimamori
