#include "look/readingorder.h"

#include <QLayout>

namespace mimamori {
namespace {

QWidgetList widgetsLaidOutBy(const QLayout *layout)
{
    QWidgetList widgets;
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem *item = layout->itemAt(index);
        widgets << (item->widget() ? QWidgetList{item->widget()} : widgetsLaidOutBy(item->layout()));
    }
    return widgets;
}

QWidgetList inReadingOrder(QWidget *widget)
{
    QWidgetList children = widgetsLaidOutBy(widget->layout());
    for (const auto all = widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
         QWidget * child : all) {
        if (!child->isWindow() && !children.contains(child))
            children << child;
    }
    QWidgetList order{widget};
    for (QWidget *child : std::as_const(children))
        order << inReadingOrder(child);
    return order;
}

bool isUsable(const QWidget *widget)
{
    return widget->isVisible() && widget->isEnabled();
}

} // namespace

bool moveFocusInReadingOrder(QWidget *window, bool isForward)
{
    QWidget *current = window->focusWidget();
    if (current && !isUsable(current)) {
        while (current != window && !isUsable(current))
            current = current->parentWidget();
        current->setFocus(Qt::OtherFocusReason);
        return true;
    }
    QWidgetList order = inReadingOrder(window);
    if (!isForward)
        std::ranges::reverse(order);
    std::ranges::rotate(order, order.begin() + order.indexOf(current) + 1);
    const auto next = std::ranges::find_if(order, [](const QWidget *widget) {
        return isUsable(widget) && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
    });
    if (next != order.end())
        (*next)->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return next != order.end();
}

} // namespace mimamori
