#pragma once

#include "support/installation.h"
#include "support/testing.h"

namespace mimamori::test {

/// Empty if there is none.
[[nodiscard]] QString pythonProgram();
/// Python, able to import the twin.
[[nodiscard]] std::unique_ptr<ChildProcess> spawnPython(const Installation &home,
                                                        const QStringList &arguments);

/// The first process of this kind that the Brain knows, or one with a null id.
[[nodiscard]] ProcessStatus processOf(const Installation &home, const QString &uiKind);
/// Waits for a process of this kind, and registers it so that its end leaves a trace.
[[nodiscard]] bool registerOnceSeen(const Installation &home, const QString &uiKind);
/// How the first target's last process ended: "goodbye 7", "goodbye", "expired", or nothing.
[[nodiscard]] QString endingOfTarget(const Installation &home);
/// Waits until the Brain has seen this many further heartbeats of a kind.
[[nodiscard]] bool keepsBeating(const Installation &home, const QString &uiKind, int beats = 3);

} // namespace mimamori::test
