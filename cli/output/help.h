#pragma once

#include "commands/command.h"

namespace mimamori {

/// The options that every command has.
[[nodiscard]] QList<QCommandLineOption> commonOptions();

// QCommandLineParser's own help is untranslated here, and misaligns Japanese.
void printOverview(const Terminal &terminal, const QList<Command> &commands);
void printHelp(const Terminal &terminal, const Command &command);

} // namespace mimamori
