#pragma once

#include "model/offers.h"
#include "model/uilist.h"
#include "protocol/devices.h"

namespace mimamori {

/// The words about devices that dashboards set around what DevicesView gives them.
class DevicePhrases
{
    Q_DECLARE_TR_FUNCTIONS(DevicePhrases)

public:
    [[nodiscard]] static QString nameOf(Role role);
    [[nodiscard]] static QString meaningOf(Role role);
    /// "View, Admin"
    [[nodiscard]] static QString namesOf(const QList<Role> &roles);
    /// "123 456"
    [[nodiscard]] static QString grouped(const QString &code);

    static QString devices() { return tr("Devices"); }
    static QString intro()
    {
        return tr("A phone or a computer joins when you allow it. Nobody types a token.");
    }
    static QString waiting() { return tr("Waiting to join"); }
    static QString joined() { return tr("Joined"); }
    static QString thisDevice() { return tr("This device"); }
    static QString asksFor() { return tr("Asks for"); }
    static QString digits() { return tr("Six digits"); }
    static QString typeDigits() { return tr("Type the six digits that the device shows."); }
    static QString chooseRole() { return tr("Tick at least one thing that it may do, or refuse it."); }
    static QString findingAddress() { return tr("Finding the address…"); }
    static QString qrCode() { return tr("QR code of the address"); }
    static QString copy() { return tr("Copy"); }
    static QString copied() { return tr("Copied"); }

    // On the device that joins.
    static QString askToJoin() { return tr("Ask to join"); }
    static QString useToken() { return tr("Use a token"); }
    static QString joinIntro() { return tr("The operator allows this device once, and it stays signed in."); }
    static QString alsoOperate() { return tr("Ask to operate as well as to view"); }
    static QString asking() { return tr("Connecting…"); }
    static QString doorIsClosed()
    {
        return tr(
            "No device may join just now. Ask the operator to choose \"Add a device\". This device keeps "
            "trying meanwhile.");
    }
    static QString crowded() { return tr("Too many devices are waiting. This device keeps trying."); }
    static QString showDigits() { return tr("Show these digits to the operator, and wait to be allowed."); }
};

/// Its name is anyone's text, as is that of a JoinedRow.
struct WaitingRow
{
    QString id;
    QString name;
    QString address;
    QString digits; ///< Empty if the operator must type them.
    QList<Role> roles;
    LiveText timeLeft;
    QString advice;
    Offer allow;
    Offer refuse;
};

struct JoinedRow
{
    QString id;
    QString name;
    QString roles;
    LiveText joined;
    LiveText lastUsed;
    bool isThisDevice = false;
    Offer remove;
};

struct DevicesView
{
    Q_DECLARE_TR_FUNCTIONS(DevicesView)

public:
    /// A button that has appeared or moved takes no click for this long: it was meant for another.
    static constexpr Duration settlingTime = 700ms;

    std::optional<Offer> add;
    LiveText door;             ///< The time left. Empty while it is closed.
    QString waitingCount;      ///< For the other views. Empty if none waits.
    QList<WaitingRow> waiting; ///< As they came, so that a newcomer moves no other.
    QList<JoinedRow> joined;   ///< By name.
    Look fault;                ///< Why the devices could not be read.
    EmptyState empty;          ///< Without a title if there is something else to show.

    /// The list is nothing until it has been read. The own id is the reader's, if it has joined as a device.
    [[nodiscard]] static DevicesView of(const Scene &scene, const std::optional<Result<DeviceList>> &list,
                                        const QString &ownId = {});
    [[nodiscard]] static DevicesView withoutConnection();

    [[nodiscard]] static QList<WaitingRow> waitingRows(const DeviceList &list, Timestamp now,
                                                       const Offers &offers = {});
    [[nodiscard]] static QList<JoinedRow> joinedRows(const DeviceList &list, Timestamp now,
                                                     const Offers &offers = {}, const QString &ownId = {});
    [[nodiscard]] static LiveText doorOf(const DeviceList &list, Timestamp now);
};

} // namespace mimamori
