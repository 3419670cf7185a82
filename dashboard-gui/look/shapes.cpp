#include "look/shapes.h"

#include <QPainter>
#include <QPainterPath>

namespace mimamori {
namespace {

QFont pillFont()
{
    return scaledFont(0.92, QFont::DemiBold);
}

/// On a grid of 16, as on the page.
QPainterPath outlineOf(Symbol symbol)
{
    QPainterPath path;
    const auto line = [&](std::initializer_list<QPointF> points) {
        path.addPolygon(QPolygonF(QList(points)));
    };
    const auto dot = [&](double y) { line({{8, y}, {8, y + 0.05}}); };
    const auto ring = [&] { path.addEllipse(QPointF(8, 8), 6.25, 6.25); };
    switch (symbol) {
    case Symbol::Check:
        ring();
        line({{5.3, 8.2}, {7.2, 10.1}, {10.7, 6.2}});
        break;
    case Symbol::Question:
        ring();
        path.moveTo(6.3, 6.4);
        path.cubicTo(6.3, 4, 10, 4.1, 9.7, 6.6);
        path.cubicTo(9.5, 7.9, 8, 7.8, 8, 9);
        dot(11.3);
        break;
    case Symbol::Wait:
        ring();
        line({{8, 4.7}, {8, 8}, {10.2, 9.4}});
        break;
    case Symbol::Slash:
        ring();
        line({{3.7, 12.3}, {12.3, 3.7}});
        break;
    case Symbol::Info:
        ring();
        line({{8, 7.5}, {8, 11}});
        dot(5);
        break;
    case Symbol::Triangle:
        line({{8, 2}, {14.5, 13.5}, {1.5, 13.5}, {8, 2}});
        line({{8, 6.6}, {8, 9.4}});
        dot(11.5);
        break;
    case Symbol::Cross:
        line({{5.4, 1.8},
              {10.6, 1.8},
              {14.2, 5.4},
              {14.2, 10.6},
              {10.6, 14.2},
              {5.4, 14.2},
              {1.8, 10.6},
              {1.8, 5.4},
              {5.4, 1.8}});
        line({{6, 6}, {10, 10}});
        line({{10, 6}, {6, 10}});
        break;
    case Symbol::Square:
        path.addRoundedRect(3, 3, 10, 10, 1.5, 1.5);
        break;
    case Symbol::Closed:
        line({{6, 3.5}, {10.5, 8}, {6, 12.5}});
        break;
    case Symbol::Open:
        line({{3.5, 6}, {8, 10.5}, {12.5, 6}});
        break;
    case Symbol::Pause:
        ring();
        line({{6.4, 5.6}, {6.4, 10.4}});
        line({{9.6, 5.6}, {9.6, 10.4}});
        break;
    case Symbol::Screen:
        path.addRoundedRect(1.5, 2.5, 13, 8.5, 1.5, 1.5);
        line({{8, 11}, {8, 13.5}});
        line({{5, 13.5}, {11, 13.5}});
        break;
    case Symbol::Menu:
        for (const double y : {4.0, 8.0, 12.0})
            line({{2.5, y}, {13.5, y}});
        break;
    }
    return path;
}

} // namespace

void paintSymbol(QPainter &painter, Symbol symbol, const QRectF &box, const QColor &color, double stroke)
{
    const double side = std::min(box.width(), box.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center() - QPointF(side, side) / 2);
    painter.scale(side / 16, side / 16);
    painter.strokePath(outlineOf(symbol), QPen(color, stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QSize pillSize(const QString &text)
{
    const QFontMetrics metrics(pillFont());
    return {metrics.horizontalAdvance(text) + 40, std::max(metrics.height() + 6, 24)};
}

void paintPill(QPainter &painter, const Look &look, const QRect &box)
{
    const ToneColors &colors = Theme::current().of(look.tone);
    fillRounded(painter, box, box.height() / 2.0, colors.tint);
    paintSymbol(painter, look.symbol, QRectF(box.left() + 8, box.top(), 15, box.height()), colors.text);
    painter.setFont(pillFont());
    painter.setPen(colors.text);
    painter.drawText(box.adjusted(28, 0, 0, 0), Qt::AlignVCenter, look.text);
}

void fillRounded(QPainter &painter, const QRectF &box, double radius, const QColor &color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(box, radius, radius);
}

} // namespace mimamori
