#pragma once

#include "look/shapes.h"

#include <QIcon>

namespace mimamori {

/// The Brain's state, as the tray tells it.
enum class TrayState { Ready, NotReady, InTransition, Stopped, Failed, Unreachable, Halted, Resting };

[[nodiscard]] QIcon applicationIcon();
[[nodiscard]] QIcon symbolIcon(Symbol symbol, const QColor &color);
/// Filled, so that it reads at 16 px on a light panel and on a dark one.
[[nodiscard]] QIcon trayIcon(TrayState state, bool hasBadge);

} // namespace mimamori
