#pragma once

#include "look/theme.h"

class QPainter;

namespace mimamori {

void paintSymbol(QPainter &painter, Symbol symbol, const QRectF &box, const QColor &color,
                 double stroke = 1.5);
[[nodiscard]] QSize pillSize(const QString &text);
void paintPill(QPainter &painter, const Look &look, const QRect &box);
/// Leaves the painter without a pen.
void fillRounded(QPainter &painter, const QRectF &box, double radius, const QColor &color);

} // namespace mimamori
