#pragma once

#include "commands/command.h"

// What "mimamori service" does alike on every system.

namespace mimamori {

enum class StartAt { Login, Boot };
constexpr auto wireNames(StartAt)
{
    return std::array{"login", "boot"};
}

/// The arguments of a "mimamori run", and what they say of the UI.
struct UiCommand
{
    QStringList arguments;
    QString kind;
    QString target; ///< Empty for the default one.
    Duration grace{};
    bool hasNothingToRun = false; ///< It only names a UI, which is enough to uninstall it.
};

struct ServiceRequest
{
    std::optional<StartAt> installAt; ///< Nothing means to uninstall.
    std::optional<UiCommand> ui;      ///< Nothing means the Brain and the web view.
};

[[nodiscard]] Result<UiCommand> readUiCommand(const QStringList &arguments);

/// Each system has its own.
Result<> changeServices(const Invocation &invocation, const Settings &settings,
                        const ServiceRequest &request);

/// Checks the strongest token that this host holds, and notes the action before its effect. For installing
/// the servers, it first creates what the home lacks.
Result<> asOperatorAction(const Invocation &invocation, const ServiceRequest &request,
                          const QStringList &names, const std::function<Result<>()> &effect);

} // namespace mimamori
