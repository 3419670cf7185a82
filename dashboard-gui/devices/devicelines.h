#pragma once

#include "feed/actions.h"
#include "look/steadybutton.h"
#include "model/devicesview.h"

#include <QCheckBox>
#include <QLineEdit>

namespace mimamori {

/// A device that waits. It keeps what the operator has ticked and typed through every update.
class WaitingLine : public QFrame
{
public:
    using Row = WaitingRow;

    WaitingLine(const Row &row, Actions &actions);
    void present(const Row &row, Timestamp now);

private:
    [[nodiscard]] QLayout *makeRoles();
    [[nodiscard]] QWidget *makeDigits();
    void allow();

    Row m_row;
    Actions &m_actions;
    QMap<Role, QCheckBox *> m_ticks; ///< None if it asks for one role alone.
    QLineEdit *m_typed = nullptr;    ///< Null if its digits are shown.
    QLabel *m_details = makeParagraph(TextStyle::Caption);
    Notice *m_problem = new Notice(u"problem"_s);
    SteadyButton *m_refuse = new SteadyButton(u"refuse"_s);
    SteadyButton *m_allow = new SteadyButton(u"allow"_s, ButtonKind::Primary);
};

class JoinedLine : public QFrame
{
public:
    using Row = JoinedRow;

    JoinedLine(const Row &row, Actions &actions);
    void present(const Row &row, Timestamp now);

private:
    Offer m_offer;
    QLabel *m_details = makeParagraph(TextStyle::Caption);
    SteadyButton *m_remove = new SteadyButton(u"removeDevice"_s);
};

} // namespace mimamori
