#pragma once

#include "protocol/role.h"

#include <algorithm>

namespace mimamori {

enum class ActionKind {
    Register,
    Replace,
    Unregister,
    Acknowledge,
    RequestExit,
    StartBrain,
    StopBrain,
    UnloadModel,
    Reload,
    Halt,
    Resume,
    Test,
    Restore,
    RestoreBackup,
    RotateToken,
    InstallServers,
    UninstallServers,
    InstallUi,
    UninstallUi,
    OpenPairing,
    AllowDevice,
    RevokeDevice,
    ReserveGpu,
    ReleaseGpu,
    UseModel,
};

/// Who carries an action out, and so who serves its path.
enum class ActionOwner {
    Brain,      ///< mimamori-web passes it on from below "/api".
    BrainAlone, ///< mimamori-web has no route for it, so that it works without one.
    Host, ///< Any dashboard on the Brain's host, with the Brain up or down; mimamori-web for the others.
    CommandLine, ///< On the host's own files. It has no path.
};

/// Which fields of an Action it takes.
enum class ActionArguments {
    None,
    Key,
    TwoKeys,
    Warning,
    Process,
    Model,
    Level,
    Agent,
    Name,
    Code,
    Device,
    Length
};

/// What happens if the audit entry cannot be written. A refusal of any action is audited.
enum class AuditRule {
    Required,   ///< The action is refused.
    BestEffort, ///< It goes ahead: a full disk must not keep an operator from stopping the Brain.
    FastPath,   ///< It goes ahead, and waits for the entry only briefly.
};

struct ActionSpec
{
    ActionKind kind;
    const char *name;   ///< In the audit chain.
    const char *effect; ///< In an outcome.
    const char *path;
    ActionOwner owner;
    ActionArguments arguments = ActionArguments::None;
    AuditRule audit = AuditRule::Required;
    Roles holders = adminOnly;
};

/// Every operator action. Its routes, its rights and its audit entries all derive from its row.
inline constexpr auto actionTable = [] {
    using enum ActionKind;
    using enum ActionOwner;
    using enum ActionArguments;
    using enum AuditRule;
    return std::to_array<ActionSpec>({
        {Register, "targets.register", "register", "/runtime/targets", Brain, Key},
        {Replace, "targets.replace", "replace", "/runtime/targets/replace", Brain, TwoKeys},
        {Unregister, "targets.remove", "unregister", "/runtime/targets/remove", Brain, Key},
        {Acknowledge, "warnings.ack", "acknowledge", "/runtime/warnings/ack", Brain, Warning},
        {RequestExit, "processes.request_exit", "request_exit", "/runtime/exit-requests", Brain, Process},
        {StartBrain, "brain.start", "start_brain", "/brain/start", Host},
        {StopBrain, "brain.stop", "stop_brain", "/brain/stop", Host, None, BestEffort},
        {UnloadModel, "models.unload", "unload_model", "/models/unload", Host, Model},
        {Reload, "control.reload", "reload", "/control/reload", BrainAlone},
        {Halt, "control.halt", "halt", "/control/halt", BrainAlone, Level, FastPath},
        {Resume, "control.resume", "resume", "/control/resume", BrainAlone},
        {Test, "control.test", "test", "/control/test", Brain, ActionArguments::Agent},
        {Restore, "registry.restore", "restore", "", CommandLine, Name},
        {RestoreBackup, "backup.restore", "restore_backup", "", CommandLine, Name},
        {RotateToken, "token.rotate", "rotate_token", "", CommandLine, Name},
        {InstallServers, "service.install", "install", "", CommandLine, Name},
        {UninstallServers, "service.uninstall", "uninstall", "", CommandLine, Name},
        // A UI's host may hold nothing but the conversation token.
        {InstallUi, "service.install_ui", "install_ui", "", CommandLine, Name, Required, everyRole},
        {UninstallUi, "service.uninstall_ui", "uninstall_ui", "", CommandLine, Name, Required, everyRole},
        {OpenPairing, "devices.open", "open_pairing", "/devices/open", Host},
        {AllowDevice, "devices.allow", "allow_device", "/devices/allow", Host, Code},
        {RevokeDevice, "devices.revoke", "revoke_device", "/devices/revoke", Host, Device, BestEffort},
        {ReserveGpu, "gpu.reserve", "reserve_gpu", "/gpu/reserve", Host, Length},
        {ReleaseGpu, "gpu.release", "release_gpu", "/gpu/release", Host},
        {UseModel, "models.use", "use_model", "/models/use", Host, Model},
    });
}();
static_assert(std::ranges::is_sorted(actionTable, {}, &ActionSpec::kind)
              && static_cast<std::size_t>(actionTable.back().kind) + 1 == actionTable.size());

[[nodiscard]] constexpr const ActionSpec &specOf(ActionKind kind)
{
    return actionTable.at(static_cast<std::size_t>(kind));
}

constexpr auto wireNames(ActionKind)
{
    std::array<const char *, actionTable.size()> names{};
    std::ranges::transform(actionTable, names.begin(), &ActionSpec::name);
    return names;
}

[[nodiscard]] constexpr bool isServedByBrain(ActionKind kind)
{
    return specOf(kind).owner == ActionOwner::Brain || specOf(kind).owner == ActionOwner::BrainAlone;
}

[[nodiscard]] constexpr bool isServedByWeb(ActionKind kind)
{
    return specOf(kind).owner == ActionOwner::Brain || specOf(kind).owner == ActionOwner::Host;
}

[[nodiscard]] inline QString actionPath(ActionKind kind)
{
    return QLatin1StringView(specOf(kind).path);
}

} // namespace mimamori
