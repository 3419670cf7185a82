#pragma once

#include <sys/types.h>
#include <vector>

namespace mimamori {

[[nodiscard]] std::vector<pid_t> childrenOf(pid_t parent);

/// Children, their children and so on, parents first.
[[nodiscard]] std::vector<pid_t> descendantsOf(pid_t ancestor);

/// Returns once none is left. This process must be a subreaper, or orphans would escape.
void killOwnDescendants();

} // namespace mimamori
