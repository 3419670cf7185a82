#pragma once

#include "protocol/devices.h"

namespace mimamori {

/// The door, and the devices that wait or have joined. It has no file and no clock. Its times are on the wall
/// clock, which is the only one that the programs of a home share.
struct DeviceRoll
{
    static constexpr Duration openingTime = 5min;
    static constexpr qsizetype mostWaiting = 8;

    struct Device
    {
        QString id;
        QString name;
        QString address;
        QMap<Role, QByteArray> digests; ///< Of its tokens.
        QString code;                   ///< Empty once it has been allowed.
        std::optional<Timestamp> expiresAt;
        std::optional<Timestamp> pairedAt;
        std::optional<Timestamp> lastUsedAt;

        bool operator==(const Device &) const = default;
        [[nodiscard]] bool isAllowed() const { return code.isEmpty(); }
        [[nodiscard]] bool isWaiting(Timestamp now) const;
    };

    std::optional<Timestamp> openUntil;
    QList<Device> devices;

    bool operator==(const DeviceRoll &) const = default;

    [[nodiscard]] static QByteArray digestOf(QByteArrayView token);
    [[nodiscard]] DeviceList list(Timestamp now) const;
    /// Both fail with UnknownDevice.
    [[nodiscard]] Result<Device> find(const QString &id, Timestamp now) const;
    [[nodiscard]] Result<Device> findWaiting(const QString &code, Timestamp now) const;
    /// Fails with PairingClosed or TooManyWaiting.
    [[nodiscard]] Result<> checkRoom(Timestamp now) const;

    void open(Timestamp now) { openUntil = now + openingTime; }
    [[nodiscard]] Result<JoinTicket> join(const JoinRequest &request, const QString &address, Timestamp now);
    /// It keeps only these roles, or with none given all that it has asked for.
    [[nodiscard]] Result<> allow(const QString &id, const QList<Role> &roles, Timestamp now);
    void revoke(const QString &id);
    void noteUses(const QHash<QString, Timestamp> &usesById);
    /// For a roll from a backup. One of its devices may have been lost since, so each must be allowed again.
    void distrustAll();
    void forgetExpired(Timestamp now);

private:
    [[nodiscard]] QString unusedCode() const;
};

} // namespace mimamori
