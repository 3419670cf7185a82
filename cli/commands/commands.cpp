#include "commands/commands.h"

namespace mimamori {

QList<Command> allCommands()
{
    return {
        upCommand(),       downCommand(),    statusCommand(),     timelineCommand(),    testCommand(),
        registerCommand(), replaceCommand(), unregisterCommand(), requestExitCommand(), ackCommand(),
        restoreCommand(),  startCommand(),   stopCommand(),       modelsCommand(),      useCommand(),
        unloadCommand(),   reserveCommand(), releaseCommand(),    runCommand(),         askCommand(),
        chatCommand(),     haltCommand(),    resumeCommand(),     reloadCommand(),      toolsCommand(),
        serviceCommand(),  initCommand(),    pairCommand(),       devicesCommand(),     connectCommand(),
        doctorCommand(),   tokenCommand(),   hostIdCommand(),     auditCommand(),       backupCommand(),
    };
}

} // namespace mimamori
