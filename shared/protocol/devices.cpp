#include "protocol/devices.h"

#include "protocol/causes/devices.h"
#include "protocol/identity.h"
#include "protocol/json.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

QList<Role> knownRolesIn(const QJsonObject &device)
{
    return rolesFromJson(device["roles"_L1]).value_or(QList<Role>());
}

} // namespace

std::optional<QList<Role>> rolesFromJson(const QJsonValue &value)
{
    QList<Role> roles;
    for (const QJsonArray names = value.toArray(); const QJsonValue name : names) {
        const auto role = fromWireName<Role>(name.toString());
        if (!role)
            return std::nullopt;
        if (!roles.contains(*role))
            roles.append(*role);
    }
    std::ranges::sort(roles);
    return roles.isEmpty() ? std::nullopt : std::optional(roles);
}

QJsonArray toJson(const QList<Role> &roles)
{
    QJsonArray names;
    for (const Role role : roles)
        names.append(wireName(role));
    return names;
}

std::optional<QString> parseDeviceCode(const QString &typed)
{
    // A Japanese input method turns the hyphen's key into a long vowel or a minus sign.
    static const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(u"([0-9]{3})[ \u30fc\u2212\u2010-]*([0-9]{3})"));
    const auto match = pattern.match(typed.normalized(QString::NormalizationForm_KC).trimmed());
    return match.hasMatch() ? std::optional<QString>(match.captured(1) + match.captured(2)) : std::nullopt;
}

Result<JoinRequest> parseJoinRequest(const QByteArray &body)
{
    const auto object = parseJsonObject(body);
    if (!object)
        return object.error();
    const QString name = (*object)["name"_L1].toString().trimmed();
    if (!isValidKeyPart(name) || name.size() > JoinRequest::longestName)
        return refuseField(u"name"_s, causes::expectDeviceName(JoinRequest::longestName));
    const auto roles = rolesFromJson((*object)["roles"_L1]);
    return roles ? Result(JoinRequest{name, *roles}) : refuseField(u"roles"_s, causes::expectRoles());
}

QByteArray serialize(const JoinRequest &request)
{
    return toCompactJson({{u"name"_s, request.name}, {u"roles"_s, toJson(request.roles)}});
}

Result<JoinTicket> parseJoinTicket(const QJsonObject &object)
{
    JoinTicket ticket{object["device_id"_L1].toString(), object["code"_L1].toString()};
    for (const Role role : allValues<Role>()) {
        if (const QString token = object["tokens"_L1][wireName(role)].toString(); !token.isEmpty())
            ticket.tokens.insert(role, token.toLatin1());
    }
    const auto expiresAt = readTimestamp(object["expires_at"_L1]);
    if (!parseDeviceCode(ticket.code) || ticket.tokens.isEmpty() || !expiresAt)
        return Error{ErrorCode::BadReply, u"The reply is no answer to a request to join."_s};
    ticket.expiresAt = *expiresAt;
    return ticket;
}

QByteArray serialize(const JoinTicket &ticket)
{
    QJsonObject tokens;
    for (const auto &[role, token] : ticket.tokens.asKeyValueRange())
        tokens.insert(wireName(role), QLatin1StringView(token));
    return toCompactJson({{u"device_id"_s, ticket.deviceId},
                          {u"code"_s, ticket.code},
                          {u"tokens"_s, tokens},
                          {u"expires_at"_s, toRfc3339(ticket.expiresAt)}});
}

Result<DeviceList> parseDeviceList(const QJsonObject &object)
{
    const auto generatedAt = readTimestamp(object["generated_at"_L1]);
    if (!generatedAt || !object["devices"_L1].isArray())
        return Error{ErrorCode::BadReply, u"The reply is not a list of devices."_s};
    const auto readWaiting = [](const QJsonObject &device) {
        return WaitingDevice{device["device_id"_L1].toString(),
                             device["name"_L1].toString(),
                             device["address"_L1].toString(),
                             device["code"_L1].toString(),
                             knownRolesIn(device),
                             readTimestamp(device["expires_at"_L1])};
    };
    const auto readJoined = [](const QJsonObject &device) {
        return JoinedDevice{device["device_id"_L1].toString(), device["name"_L1].toString(),
                            knownRolesIn(device), readTimestamp(device["paired_at"_L1]).value_or(Timestamp()),
                            readTimestamp(device["last_used_at"_L1])};
    };
    return DeviceList{readTimestamp(object["open_until"_L1]), readList(object["pending"_L1], readWaiting),
                      readList(object["devices"_L1], readJoined), *generatedAt};
}

QByteArray serialize(const DeviceList &list)
{
    QJsonArray waiting;
    for (const WaitingDevice &device : list.waiting) {
        waiting.append(QJsonObject{{u"device_id"_s, device.id},
                                   {u"name"_s, device.name},
                                   {u"address"_s, device.address},
                                   {u"code"_s, stringOrNull(device.code)},
                                   {u"roles"_s, toJson(device.roles)},
                                   {u"expires_at"_s, timeOrNull(device.expiresAt)}});
    }
    QJsonArray devices;
    for (const JoinedDevice &device : list.devices) {
        devices.append(QJsonObject{{u"device_id"_s, device.id},
                                   {u"name"_s, device.name},
                                   {u"roles"_s, toJson(device.roles)},
                                   {u"paired_at"_s, toRfc3339(device.pairedAt)},
                                   {u"last_used_at"_s, timeOrNull(device.lastUsedAt)}});
    }
    return toCompactJson({{u"open_until"_s, timeOrNull(list.openUntil)},
                          {u"pending"_s, waiting},
                          {u"devices"_s, devices},
                          {u"generated_at"_s, toRfc3339(list.generatedAt)}});
}

Result<Invitation> parseInvitation(const QJsonObject &object)
{
    if (!object["steps"_L1].isArray())
        return Error{ErrorCode::BadReply, u"The reply is not the addresses for devices."_s};
    return Invitation{QUrl(object["chat_url"_L1].toString()), QUrl(object["page_url"_L1].toString()),
                      Cause::fromJson(object["why"_L1], object["obstacle"_L1].toString()),
                      object["steps"_L1].toVariant().toStringList()};
}

QByteArray serialize(const Invitation &invitation)
{
    return toCompactJson({{u"chat_url"_s, stringOrNull(invitation.chatUrl.toString())},
                          {u"page_url"_s, stringOrNull(invitation.pageUrl.toString())},
                          {u"obstacle"_s, stringOrNull(invitation.obstacle.english())},
                          {u"why"_s, invitation.obstacle.toJson()},
                          {u"steps"_s, QJsonArray::fromStringList(invitation.steps)}});
}

} // namespace mimamori
