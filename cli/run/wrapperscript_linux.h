#pragma once

#include <sys/types.h>
#include <vector>

// A shell runs a trap only once its foreground command has ended. So a signal that is sent to a wrapper
// script alone does nothing, where a terminal's would have reached the command too.

namespace mimamori {

/// Whether this process is a shell that traps or ignores the signal.
[[nodiscard]] bool isShellThatOutlives(pid_t pid, int signalNumber);

/// The shell and its foreground commands, through any further shells, parents first. What a script put in the
/// background is left to its trap, and a program's own children to the program.
[[nodiscard]] std::vector<pid_t> foregroundOf(pid_t shell);

} // namespace mimamori
