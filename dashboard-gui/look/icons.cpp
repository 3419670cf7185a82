#include "look/icons.h"

#include <QPainter>
#include <QPainterPath>

namespace mimamori {
namespace {

/// The drawing is on a grid of 32.
QIcon paintedIcon(const std::function<void(QPainter &)> &draw)
{
    QIcon icon;
    for (const int side : {16, 22, 24, 32, 48, 64, 128}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(side / 32.0, side / 32.0);
        draw(painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QPen roundPen(const QColor &color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintEye(QPainter &painter, double stroke)
{
    QPainterPath eye({5.5, 16});
    eye.cubicTo(11, 6.7, 21, 6.7, 26.5, 16);
    eye.cubicTo(21, 25.3, 11, 25.3, 5.5, 16);
    painter.strokePath(eye, roundPen(Qt::white, stroke));
    fillRounded(painter, {12.6, 12.6, 6.8, 6.8}, 3.4, Qt::white);
}

void paintTrayState(QPainter &painter, TrayState state)
{
    const QRectF whole(1, 1, 30, 30);
    const QColor grey(0x6b7585);
    const auto polygon = [&](const QColor &color, const QList<QPointF> &corners) {
        painter.setPen(roundPen(color, 3));
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF(corners));
    };
    const auto mark = [&](const QList<QPointF> &points, const QColor &color = Qt::white) {
        painter.setPen(roundPen(color, 3.4));
        painter.drawPolyline(QPolygonF(points));
    };
    switch (state) {
    case TrayState::Ready:
        fillRounded(painter, whole, 15, 0x23935b);
        return paintEye(painter, 2.4);
    case TrayState::NotReady:
        polygon(Theme::light().late.bar, {{16, 3.5}, {30, 28}, {2, 28}});
        mark({{16, 12}, {16, 18.5}}, Theme::light().text);
        return mark({{16, 24}, {16, 24.1}}, Theme::light().text);
    case TrayState::InTransition:
        fillRounded(painter, whole, 15, 0x4472ca);
        return mark({{16, 8}, {16, 16.5}, {21.5, 20}});
    case TrayState::Stopped:
        fillRounded(painter, whole.adjusted(1, 1, -1, -1), 6, grey);
        return fillRounded(painter, {10, 10, 12, 12}, 1.5, Qt::white);
    case TrayState::Failed:
        polygon(Theme::light().bad.bar, {{10.4, 2.5},
                                         {21.6, 2.5},
                                         {29.5, 10.4},
                                         {29.5, 21.6},
                                         {21.6, 29.5},
                                         {10.4, 29.5},
                                         {2.5, 21.6},
                                         {2.5, 10.4}});
        mark({{11, 11}, {21, 21}});
        return mark({{21, 11}, {11, 21}});
    case TrayState::Halted:
        fillRounded(painter, whole, 15, Theme::light().late.bar);
        mark({{12, 10.5}, {12, 21.5}}, Theme::light().text);
        return mark({{20, 10.5}, {20, 21.5}}, Theme::light().text);
    case TrayState::Resting: {
        fillRounded(painter, whole, 15, 0x5a5fb5);
        QPainterPath moon;
        moon.addEllipse(QPointF(16, 16), 9, 9);
        QPainterPath shadow;
        shadow.addEllipse(QPointF(21, 12), 8, 8);
        return painter.fillPath(moon - shadow, Qt::white);
    }
    case TrayState::Unreachable:
        polygon(0xc2601a, {{16, 2}, {30, 16}, {16, 30}, {2, 16}});
        return mark({{10, 16}, {22, 16}});
    }
}

void paintBadge(QPainter &painter)
{
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    fillRounded(painter, {14, -2, 20, 20}, 10, Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    fillRounded(painter, {16, 0, 16, 16}, 8, Theme::light().bad.bar);
    fillRounded(painter, {22.7, 2.8, 2.6, 6.6}, 1.3, Qt::white);
    fillRounded(painter, {22.7, 10.7, 2.6, 2.6}, 1.3, Qt::white);
}

} // namespace

QIcon applicationIcon()
{
    return paintedIcon([](QPainter &painter) {
        fillRounded(painter, {0, 0, 32, 32}, 8, Theme::light().accent);
        paintEye(painter, 2);
    });
}

QIcon symbolIcon(Symbol symbol, const QColor &color)
{
    return paintedIcon([&](QPainter &painter) { paintSymbol(painter, symbol, {0, 0, 32, 32}, color); });
}

QIcon trayIcon(TrayState state, bool hasBadge)
{
    return paintedIcon([&](QPainter &painter) {
        paintTrayState(painter, state);
        if (hasBadge)
            paintBadge(painter);
    });
}

} // namespace mimamori
