#pragma once

#include "platform/api_windows.h"

#include <QMap>

namespace mimamori::win {

/// The file name of each process's program, by pid. Other users' are among them.
[[nodiscard]] QMap<qint64, QString> runningPrograms();

/// Windows has no SIGTERM. In its place, a process with a TerminationWatcher waits for an event of this name.
[[nodiscard]] QString terminationEventName(qint64 pid);
/// False if that process has no watcher, or is another user's.
bool requestTermination(qint64 pid);

} // namespace mimamori::win
