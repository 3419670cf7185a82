#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

#include <QProcessEnvironment>

namespace mimamori {

/// "mimamori-brain (pid 1234)"
[[nodiscard]] QString describeProcess(qint64 pid);
/// False also for one that has ended and merely awaits its parent.
[[nodiscard]] bool isProcessAlive(qint64 pid);
[[nodiscard]] bool isRunningProgram(qint64 pid, const QString &fileName);
[[nodiscard]] Duration processAge(qint64 pid);

/// Asks the process that holds a FileLock to end. The kernel names it, so no reused pid is ever signalled.
/// Returns that pid.
Result<qint64> terminateLockHolder(const QString &lockPath);
/// Ends it by force, if it is still the process with this pid.
Result<> killLockHolder(const QString &lockPath, qint64 pid);

/// Makes a closed pipe or a file size limit fail the write, instead of ending the process.
void ignoreWriteSignals();
/// Gives large buffers back to the system once they are freed, so that one big status leaves no mark.
void releaseLargeBuffers();
[[nodiscard]] bool isJournalOnStandardError(const QProcessEnvironment &environment);
/// Marks what the parent left open as not to be inherited, so that a detached child holds no pipe of its.
void keepDescriptorsFromChildren();

} // namespace mimamori
