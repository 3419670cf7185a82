#pragma once

#include "model/devicesview.h"
#include "model/invitationview.h"

#include <QJsonObject>

namespace mimamori {

// The page's Devices view, in the shapes of resources/page.d.ts.

[[nodiscard]] QJsonObject pageDevices(const DevicesView &view);
[[nodiscard]] QJsonObject pageInvitation(const QList<Entrance> &entrances);

} // namespace mimamori
