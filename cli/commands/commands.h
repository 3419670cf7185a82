#pragma once

#include "commands/command.h"

namespace mimamori {

/// In the order of the help, with their texts in the installed language.
[[nodiscard]] QList<Command> allCommands();

[[nodiscard]] Command upCommand();
[[nodiscard]] Command downCommand();
[[nodiscard]] Command startCommand();
[[nodiscard]] Command stopCommand();
[[nodiscard]] Command statusCommand();
[[nodiscard]] Command timelineCommand();
[[nodiscard]] Command testCommand();
[[nodiscard]] Command registerCommand();
[[nodiscard]] Command replaceCommand();
[[nodiscard]] Command unregisterCommand();
[[nodiscard]] Command requestExitCommand();
[[nodiscard]] Command ackCommand();
[[nodiscard]] Command restoreCommand();
[[nodiscard]] Command modelsCommand();
[[nodiscard]] Command unloadCommand();
[[nodiscard]] Command useCommand();
[[nodiscard]] Command reserveCommand();
[[nodiscard]] Command releaseCommand();
[[nodiscard]] Command runCommand();
[[nodiscard]] Command askCommand();
[[nodiscard]] Command chatCommand();
[[nodiscard]] Command haltCommand();
[[nodiscard]] Command resumeCommand();
[[nodiscard]] Command reloadCommand();
[[nodiscard]] Command toolsCommand();
[[nodiscard]] Command serviceCommand();
[[nodiscard]] Command initCommand();
[[nodiscard]] Command connectCommand();
[[nodiscard]] Command pairCommand();
[[nodiscard]] Command devicesCommand();
[[nodiscard]] Command doctorCommand();
[[nodiscard]] Command tokenCommand();
[[nodiscard]] Command hostIdCommand();
[[nodiscard]] Command auditCommand();
[[nodiscard]] Command backupCommand();

} // namespace mimamori
