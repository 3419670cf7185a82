#include "commands/monitoredui.h"

namespace mimamori {

void report(const Invocation &invocation, const QString &message)
{
    invocation.terminal.warn("mimamori: "_L1 + message);
}

Result<> startClient(UiClient &client, const UiClient::Options &options, const Invocation &invocation)
{
    if (const auto error = client.start(options)) {
        const ErrorCode code = error->exitCode == ExitAlreadyRunning ? ErrorCode::AlreadyRunning
                               : error->exitCode == ExitBadUsage     ? ErrorCode::Usage
                                                                     : ErrorCode::Failed;
        return Error{code, error->message};
    }
    QObject::connect(&client, &UiClient::stateChanged, &client, [&, hadTrouble = false]() mutable {
        const bool hasTrouble = client.state() == UiClient::State::Disconnected;
        if (hasTrouble)
            report(invocation, Cli::tr("Not connected to the Brain; still trying. %1").arg(client.reason()));
        else if (hadTrouble)
            report(invocation, Cli::tr("Connected to the Brain."));
        hadTrouble = hasTrouble;
    });
    return {};
}

} // namespace mimamori
