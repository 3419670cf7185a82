#pragma once

#include "protocol/haltlevel.h"
#include "protocol/identity.h"
#include "protocol/wirenames.h"

namespace mimamori {

/// The operator actions that travel over HTTP. A wire name is also the name in the authority table and in the
/// audit chain.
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
    Resume
};
constexpr auto wireNames(ActionKind)
{
    return std::array{"targets.register",       "targets.replace", "targets.remove", "warnings.ack",
                      "processes.request_exit", "brain.start",     "brain.stop",     "models.unload",
                      "control.reload",         "control.halt",    "control.resume"};
}

/// The others are carried out by the service manager, or by Ollama.
[[nodiscard]] bool isOwnedByBrain(ActionKind kind);
/// Reload, Halt and Resume: they go straight to the Brain, and no dashboard offers them.
[[nodiscard]] bool isControlAction(ActionKind kind);
/// The Brain's route. But for the control actions, mimamori-web has the same below "/api".
[[nodiscard]] QString actionPath(ActionKind kind);

struct Action
{
    ActionKind kind = ActionKind::Register;
    bool dryRun = true;
    TargetKey key;                      ///< Register and Unregister; for Replace, the new target.
    TargetKey replaced;                 ///< Replace
    QString warningId;                  ///< Acknowledge
    QUuid processId;                    ///< RequestExit
    QString model;                      ///< UnloadModel
    QString provider;                   ///< UnloadModel. Empty: the main Ollama.
    HaltLevel level = HaltLevel::Abort; ///< Halt

    bool operator==(const Action &) const = default;
    /// What it acts on, for the audit chain.
    [[nodiscard]] QString subject() const;
};

[[nodiscard]] Result<Action> parseAction(ActionKind kind, const QByteArray &body);
[[nodiscard]] QByteArray serialize(const Action &action);

enum class EffectKind {
    Register,
    Unregister,
    Acknowledge,
    RequestExit,
    StartBrain,
    StopBrain,
    UnloadModel,
    Reload,
    Halt,
    Resume
};
constexpr auto wireNames(EffectKind)
{
    return std::array{"register",   "unregister",   "acknowledge", "request_exit", "start_brain",
                      "stop_brain", "unload_model", "reload",      "halt",         "resume"};
}

struct Effect
{
    EffectKind kind = EffectKind::Register;
    QString subject; ///< As people know it: "voice/default@living-pc".

    bool operator==(const Effect &) const = default;
};

/// No effects: things already stood as asked.
struct ActionOutcome
{
    bool dryRun = true;
    QList<Effect> effects;
    int answersInProgress = 0; ///< Told by the dry run of a stop.

    bool operator==(const ActionOutcome &) const = default;
    [[nodiscard]] bool changed() const { return !effects.isEmpty(); }
};

[[nodiscard]] Result<ActionOutcome> parseActionOutcome(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const ActionOutcome &outcome);

/// The host's name, or failing that the start of its id.
[[nodiscard]] QString hostLabel(const TargetKey &key, const QString &hostName);
/// "voice/default@living-pc"
[[nodiscard]] QString uiLabel(const TargetKey &key, const QString &hostName);

} // namespace mimamori
