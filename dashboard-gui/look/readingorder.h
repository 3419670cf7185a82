#pragma once

#include <QWidget>

namespace mimamori {

/// Moves the focus as one reads: by the layouts as they are now, not by the order in which Qt saw the widgets
/// made. When the widget that has it is hidden or disabled, it rests on what held that widget, since the next
/// one may be a button that acts.
bool moveFocusInReadingOrder(QWidget *window, bool isForward);

} // namespace mimamori
