#include "look/steadybutton.h"

#include "model/devicesview.h"

#include <QEvent>

namespace mimamori {
namespace {

bool isScrolled(const QObject *widget)
{
    const QObject *viewport = widget->parent();
    const auto *area = viewport ? qobject_cast<const QScrollArea *>(viewport->parent()) : nullptr;
    return area && area->widget() == widget;
}

} // namespace

SteadyButton::SteadyButton(const QString &name, ButtonKind kind)
{
    dressButton(this, name, kind);
}

void SteadyButton::showEvent(QShowEvent * /*event*/)
{
    m_settling.setRemainingTime(DevicesView::settlingTime);
    for (QWidget *each = this; !each->isWindow(); each = each->parentWidget())
        each->installEventFilter(this);
}

bool SteadyButton::eventFilter(QObject *watched, QEvent *event)
{
    // A list that shrinks may scroll by itself.
    if (event->type() == (isScrolled(watched) ? QEvent::Resize : QEvent::Move))
        m_settling.setRemainingTime(DevicesView::settlingTime);
    return false;
}

bool SteadyButton::hitButton(const QPoint &place) const
{
    return isSettled() && QPushButton::hitButton(place);
}

} // namespace mimamori
