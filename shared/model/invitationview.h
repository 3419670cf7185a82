#pragma once

#include "model/look.h"
#include "protocol/devices.h"

#include <QCoreApplication>

namespace mimamori {

/// An address that a device may be sent to while the door is open, or what stands in its way.
struct Entrance
{
    QString label;
    QString address;     ///< Empty unless a device would get through, so that no QR code leads nowhere.
    QString instruction; ///< Likewise.
    Look obstacle;
    QString steps; ///< The commands that remove the obstacle, one on each line.

    bool operator==(const Entrance &) const = default;
};

class InvitationView
{
    Q_DECLARE_TR_FUNCTIONS(InvitationView)

public:
    /// An obstacle is looked at again this often, since it is removed elsewhere.
    static constexpr Duration recheckInterval = 10s;

    struct Servers
    {
        bool isBrainUp = true;
        bool isWebUp = true;

        bool operator==(const Servers &) const = default;
    };

    /// The chat's, which is shown first, and the page's.
    [[nodiscard]] static QList<Entrance> of(const Result<Invitation> &invitation, Servers servers);
};

} // namespace mimamori
