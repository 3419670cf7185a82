#pragma once

#include "protocol/result.h"
#include "protocol/role.h"
#include "protocol/time.h"

#include <QMap>
#include <QUrl>

namespace mimamori {

inline constexpr QLatin1StringView joinPath = "/auth/join"_L1;
inline constexpr QLatin1StringView devicesPath = "/api/devices"_L1;
inline constexpr QLatin1StringView invitationPath = "/api/devices/invitation"_L1;
inline constexpr QLatin1StringView chatPath = "/chat/"_L1;
inline constexpr QLatin1StringView devicesFileName = "devices.json"_L1;

/// By this a program knows, with no server to ask, that its sessions are its own.
inline constexpr char deviceTokenPrefix[] = "device_";

/// In order and without repeats. Nothing unless it is a list of one or more roles.
[[nodiscard]] std::optional<QList<Role>> rolesFromJson(const QJsonValue &value);
[[nodiscard]] QJsonArray toJson(const QList<Role> &roles);
/// Six digits, from however they were typed: in full width, or in two groups.
[[nodiscard]] std::optional<QString> parseDeviceCode(const QString &typed);

/// The body of POST /auth/join.
struct JoinRequest
{
    static constexpr qsizetype longestName = 64;

    QString name;
    QList<Role> roles;
};

[[nodiscard]] Result<JoinRequest> parseJoinRequest(const QByteArray &body);
[[nodiscard]] QByteArray serialize(const JoinRequest &request);

/// Its answer. The tokens begin to count when the operator allows the device.
struct JoinTicket
{
    QString deviceId;
    QString code;
    QMap<Role, QByteArray> tokens;
    Timestamp expiresAt;
};

[[nodiscard]] Result<JoinTicket> parseJoinTicket(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const JoinTicket &ticket);

struct WaitingDevice
{
    QString id;
    QString name; ///< As it claims.
    QString address;
    QString code; ///< Empty if it wants admin: the operator must then read it from the device.
    QList<Role> roles;
    std::optional<Timestamp> expiresAt; ///< Nothing for one that came back with a backup.

    bool operator==(const WaitingDevice &) const = default;
};

struct JoinedDevice
{
    QString id;
    QString name;
    QList<Role> roles;
    Timestamp pairedAt;
    std::optional<Timestamp> lastUsedAt;

    bool operator==(const JoinedDevice &) const = default;
};

/// The answer to GET /api/devices.
struct DeviceList
{
    std::optional<Timestamp> openUntil;
    QList<WaitingDevice> waiting;
    QList<JoinedDevice> devices;
    Timestamp generatedAt; ///< By the clock of the Brain's host, for countdowns.

    bool operator==(const DeviceList &) const = default;
};

[[nodiscard]] Result<DeviceList> parseDeviceList(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const DeviceList &list);

/// Where another device finds the two servers.
struct Invitation
{
    QUrl chatUrl;      ///< Empty where there is no address that another device could use.
    QUrl pageUrl;      ///< Likewise.
    Cause obstacle;    ///< Why a device would not get through, with the remedy.
    QStringList steps; ///< The commands of that remedy, for an administrator's PowerShell.

    bool operator==(const Invitation &) const = default;
};

[[nodiscard]] Result<Invitation> parseInvitation(const QJsonObject &object);
[[nodiscard]] QByteArray serialize(const Invitation &invitation);

} // namespace mimamori
