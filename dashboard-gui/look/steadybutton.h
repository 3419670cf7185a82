#pragma once

#include "look/parts.h"

#include <QDeadlineTimer>

namespace mimamori {

/// A button in a list that changes by itself. Just after it has appeared or moved, it takes no click, since
/// that was aimed at whatever stood there before. Scrolling is no move, and the keyboard always works.
class SteadyButton : public QPushButton
{
public:
    explicit SteadyButton(const QString &name, ButtonKind kind = ButtonKind::Plain);

    [[nodiscard]] bool isSettled() const { return m_settling.hasExpired(); }

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool hitButton(const QPoint &place) const override;

private:
    QDeadlineTimer m_settling;
};

} // namespace mimamori
