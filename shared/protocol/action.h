#pragma once

#include "protocol/actiontable.h"
#include "protocol/haltlevel.h"
#include "protocol/identity.h"
#include "protocol/time.h"

namespace mimamori {

struct Action
{
    ActionKind kind = ActionKind::Register;
    bool dryRun = true;
    TargetKey key;                      ///< Register and Unregister; for Replace, the new target.
    TargetKey replaced;                 ///< Replace
    QString warningId;                  ///< Acknowledge
    QUuid processId;                    ///< RequestExit
    QString model;                      ///< UnloadModel and UseModel
    QString provider;                   ///< UnloadModel. Empty: the main Ollama.
    HaltLevel level = HaltLevel::Abort; ///< Halt
    QString name;                     ///< The agent of a Test, or what an action of the command line acts on.
    QString code;                     ///< AllowDevice
    QList<Role> roles;                ///< AllowDevice. Empty: all that it has asked for.
    QString deviceId;                 ///< RevokeDevice
    std::optional<Duration> length{}; ///< ReserveGpu. Nothing: until further notice.

    bool operator==(const Action &) const = default;
    /// What it acts on, for the audit chain.
    [[nodiscard]] QString subject() const;
};

[[nodiscard]] Result<Action> parseAction(ActionKind kind, const QByteArray &body);
[[nodiscard]] QByteArray serialize(const Action &action);

/// One change. A replacement has two: an Unregister and a Register.
struct Effect
{
    ActionKind kind = ActionKind::Register;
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
[[nodiscard]] QJsonObject toJson(const ActionOutcome &outcome);

/// The host's name, or failing that the start of its id.
[[nodiscard]] QString hostLabel(const TargetKey &key, const QString &hostName);
/// "voice/default@living-pc"
[[nodiscard]] QString uiLabel(const TargetKey &key, const QString &hostName);

} // namespace mimamori
