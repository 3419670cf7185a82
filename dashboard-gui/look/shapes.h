#pragma once

#include "look/theme.h"

class QPainter;

namespace mimamori {

enum class Symbol {
    Check,
    Question,
    Clock,
    Slash,
    Info,
    Triangle,
    Cross,
    Square,
    Closed,
    Open,
    Menu,
    Pause,
    Screen
};

/// A state as it is shown: never by colour alone.
struct Look
{
    Tone tone = Tone::Quiet;
    Symbol symbol = Symbol::Question;
    QString text;

    bool operator==(const Look &) const = default;
};

[[nodiscard]] Look lookOf(DisplayState state);
[[nodiscard]] Look lookOf(const ServiceStatus &service);

void paintSymbol(QPainter &painter, Symbol symbol, const QRectF &box, const QColor &color,
                 double stroke = 1.5);
[[nodiscard]] QSize pillSize(const QString &text);
void paintPill(QPainter &painter, const Look &look, const QRect &box);
/// Leaves the painter without a pen.
void fillRounded(QPainter &painter, const QRectF &box, double radius, const QColor &color);

} // namespace mimamori
