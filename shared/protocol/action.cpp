#include "protocol/action.h"

#include "protocol/answers.h"
#include "protocol/causes/devices.h"
#include "protocol/causes/requests.h"
#include "protocol/devices.h"
#include "protocol/gpu.h"
#include "protocol/json.h"
#include "protocol/optionalfields.h"

namespace mimamori {
namespace {

constexpr qsizetype longestModelName = 600;

QLatin1StringView effectName(const ActionSpec &spec)
{
    return QLatin1StringView(spec.effect);
}

template <typename Value>
Result<> assign(Value &destination, const Result<Value> &source)
{
    if (!source)
        return source.error();
    destination = *source;
    return {};
}

Result<TargetKey> parseNestedKey(const QJsonObject &object, const QString &field)
{
    if (!object[field].isObject())
        return invalidField(field, u"an object with host_id, ui_kind and target_id"_s);
    return parseTargetKey(object[field].toObject(), field + u'.');
}

Result<> readAllowance(const QJsonObject &object, Action &action)
{
    const auto code = parseDeviceCode(object["code"_L1].toString());
    if (!code)
        return refuseField(u"code"_s, causes::expectDeviceCode());
    action.code = *code;
    OptionalFields fields(object);
    fields.read("roles"_L1, action.roles, rolesFromJson, causes::expectRoles());
    return fields.outcome();
}

Result<> readLength(const QJsonValue &seconds, Action &action)
{
    if (seconds.isNull() || seconds.isUndefined())
        return {};
    action.length = fromSeconds(seconds.toDouble());
    if (action.length < 1s || action.length > GpuReservation::longest)
        return refuseField(u"duration_s"_s, causes::expectReservationLength());
    return {};
}

Result<> readArguments(const QJsonObject &object, Action &action)
{
    switch (specOf(action.kind).arguments) {
    case ActionArguments::Key:
        return assign(action.key, parseTargetKey(object));
    case ActionArguments::TwoKeys:
        if (auto from = assign(action.replaced, parseNestedKey(object, u"from"_s)); !from)
            return from;
        return assign(action.key, parseNestedKey(object, u"to"_s));
    case ActionArguments::Warning:
        action.warningId = object["id"_L1].toString();
        if (action.warningId.isEmpty())
            return invalidField(u"id"_s, u"the id of a warning in the status"_s);
        break;
    case ActionArguments::Process:
        return assign(action.processId, parseProcessId(object));
    case ActionArguments::Model:
        action.model = object["model"_L1].toString();
        if (action.model.trimmed().isEmpty() || action.model.size() > longestModelName)
            return invalidField(u"model"_s, u"the name of a model, such as one in the overview"_s);
        if (const QJsonValue provider = object["provider"_L1];
            !provider.isString() && !provider.isNull() && !provider.isUndefined())
            return invalidField(u"provider"_s, u"the name of a provider in config.toml"_s);
        action.provider = object["provider"_L1].toString();
        break;
    case ActionArguments::Level:
        if (const auto level = fromWireName<HaltLevel>(object["level"_L1].toString())) {
            action.level = *level;
            break;
        }
        return invalidField(u"level"_s, u"\"pause\", \"abort\" or \"stop\""_s);
    case ActionArguments::Agent:
        if (const QJsonValue agent = object["agent"_L1];
            !agent.isString() && !agent.isNull() && !agent.isUndefined())
            return invalidField(u"agent"_s, u"the name of an agent in config.toml"_s);
        action.name = object["agent"_L1].toString();
        break;
    case ActionArguments::Length:
        return readLength(object["duration_s"_L1], action);
    case ActionArguments::Code:
        return readAllowance(object, action);
    case ActionArguments::Device:
        action.deviceId = object["device_id"_L1].toString();
        if (!isValidKeyPart(action.deviceId))
            return invalidField(u"device_id"_s, u"the id of a device, as GET /api/devices lists them"_s);
        break;
    case ActionArguments::Name:
    case ActionArguments::None:
        break;
    }
    return {};
}

QJsonObject argumentsOf(const Action &action)
{
    switch (specOf(action.kind).arguments) {
    case ActionArguments::Key:
        return toJson(action.key);
    case ActionArguments::TwoKeys:
        return {{u"from"_s, toJson(action.replaced)}, {u"to"_s, toJson(action.key)}};
    case ActionArguments::Warning:
        return {{u"id"_s, action.warningId}};
    case ActionArguments::Process:
        return {{u"process_instance_id"_s, toString(action.processId)}};
    case ActionArguments::Model:
        return {{u"model"_s, action.model}, {u"provider"_s, stringOrNull(action.provider)}};
    case ActionArguments::Level:
        return {{u"level"_s, wireName(action.level)}};
    case ActionArguments::Agent:
        return {{u"agent"_s, stringOrNull(action.name)}};
    case ActionArguments::Code:
        return {{u"code"_s, action.code},
                {u"roles"_s, action.roles.isEmpty() ? QJsonValue() : toJson(action.roles)}};
    case ActionArguments::Length:
        return {{u"duration_s"_s, action.length ? toSeconds(*action.length) : QJsonValue()}};
    case ActionArguments::Device:
        return {{u"device_id"_s, action.deviceId}};
    case ActionArguments::Name:
    case ActionArguments::None:
        break;
    }
    return {};
}

} // namespace

QString Action::subject() const
{
    switch (specOf(kind).arguments) {
    case ActionArguments::Key:
        return key.toString();
    case ActionArguments::TwoKeys:
        return replaced.toString() + " -> "_L1 + key.toString();
    case ActionArguments::Warning:
        return warningId;
    case ActionArguments::Process:
        return toString(processId);
    case ActionArguments::Model:
        return model;
    case ActionArguments::Level:
        return wireName(level);
    case ActionArguments::Agent:
        return name.isEmpty() ? defaultAgentName : name;
    case ActionArguments::Name:
        return name;
    case ActionArguments::Code: // The plan names the device, and its digits stay out of the chain.
    case ActionArguments::Length:
    case ActionArguments::Device:
    case ActionArguments::None:
        break;
    }
    return u"brain"_s;
}

Result<Action> parseAction(ActionKind kind, const QByteArray &body)
{
    const auto object = parseJsonObject(body);
    if (!object)
        return object.error();
    const QJsonValue dryRun = (*object)["dry_run"_L1];
    if (!dryRun.isBool())
        return invalidField(u"dry_run"_s, u"stated as true, to see what would happen, or false, to do it"_s);
    Action action{kind, dryRun.toBool()};
    if (const auto arguments = readArguments(*object, action); !arguments)
        return arguments.error();
    return action;
}

QByteArray serialize(const Action &action)
{
    QJsonObject object = argumentsOf(action);
    object.insert("dry_run"_L1, action.dryRun);
    return toCompactJson(object);
}

Result<ActionOutcome> parseActionOutcome(const QJsonObject &object)
{
    if (!object["dry_run"_L1].isBool() || !object["effects"_L1].isArray())
        return Error{ErrorCode::BadReply, u"The answer is not the outcome of an operator action."_s};
    ActionOutcome outcome{object["dry_run"_L1].toBool()};
    for (const QJsonArray effects = object["effects"_L1].toArray(); const auto &effect : effects) {
        const auto spec = std::ranges::find(actionTable, effect["kind"_L1].toString(), effectName);
        if (spec != actionTable.end())
            outcome.effects.append({spec->kind, effect["subject"_L1].toString()});
    }
    outcome.answersInProgress = object["answers_in_progress"_L1].toInt();
    return outcome;
}

QByteArray serialize(const ActionOutcome &outcome)
{
    return toCompactJson(toJson(outcome));
}

QJsonObject toJson(const ActionOutcome &outcome)
{
    QJsonArray effects;
    for (const Effect &effect : outcome.effects)
        effects.append(QJsonObject{{u"kind"_s, effectName(specOf(effect.kind))},
                                   {u"subject"_s, stringOrNull(effect.subject)}});
    QJsonObject object{
        {u"dry_run"_s, outcome.dryRun}, {u"changed"_s, outcome.changed()}, {u"effects"_s, effects}};
    if (outcome.answersInProgress > 0)
        object.insert("answers_in_progress"_L1, outcome.answersInProgress);
    return object;
}

QString hostLabel(const TargetKey &key, const QString &hostName)
{
    return hostName.isEmpty() ? key.hostId.left(8) : hostName;
}

QString uiLabel(const TargetKey &key, const QString &hostName)
{
    return key.uiKind + u'/' + key.targetId + u'@' + hostLabel(key, hostName);
}

} // namespace mimamori
