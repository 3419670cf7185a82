#pragma once

#include "protocol/time.h"

#include <QProcess>

#include <optional>

// Runs a tool so that no process outlives its call, however it has detached itself.

namespace mimamori {

enum class AtBrainDeath { End, Finish };

/// The process reports the command's exit code, once all that the command has started is gone too.
/// The timeout is for a tool that has outlived the Brain.
void startKept(QProcess &process, const QStringList &command, AtBrainDeath atBrainDeath,
               std::optional<Duration> timeout);
void endKept(QProcess &process);

/// First thing in main(). The exit code, if this process was started to keep a tool and has done so.
[[nodiscard]] std::optional<int> keepToolIfAsked(int argc, char **argv);

} // namespace mimamori
