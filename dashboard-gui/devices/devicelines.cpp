#include "devices/devicelines.h"

namespace mimamori {
namespace {

QLabel *makeDeviceName(const QString &name)
{
    QLabel *label = makeParagraph(TextStyle::Body, name);
    label->setObjectName(u"deviceName"_s);
    label->setFont(scaledFont(1.05, QFont::DemiBold));
    // A name without spaces cannot wrap, and may be cut off.
    label->setToolTip(plainToolTip(name));
    return label;
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

} // namespace

WaitingLine::WaitingLine(const Row &row, Actions &actions)
    : m_row(row)
    , m_actions(actions)
{
    auto *who = new QVBoxLayout;
    who->setSpacing(2);
    who->addWidget(makeDeviceName(row.name));
    who->addWidget(m_details);
    auto *top = new QHBoxLayout;
    auto *bottom = new QHBoxLayout;
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->setSpacing(6);
    column->addLayout(top);
    column->addLayout(bottom);
    column->addWidget(m_problem);
    top->setSpacing(8);
    top->addLayout(who, 1);
    bottom->addLayout(makeRoles());
    top->addWidget(makeDigits());
    top->addSpacing(8);
    top->addWidget(m_refuse);
    top->addWidget(m_allow);
    QLabel *advice = makeParagraph(TextStyle::Caption, row.advice);
    advice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bottom->addSpacing(16);
    bottom->addWidget(advice, 1);

    connect(m_refuse, &QPushButton::clicked, this, [this] { m_actions.take(m_row.refuse); });
    connect(m_allow, &QPushButton::clicked, this, &WaitingLine::allow);
}

void WaitingLine::present(const Row &row, Timestamp now)
{
    m_row = row;
    m_details->setText(dotted({row.address, row.timeLeft.at(now)}));
    showOffer(m_refuse, row.refuse);
    showOffer(m_allow, row.allow);
}

QLayout *WaitingLine::makeRoles()
{
    auto *roles = new QHBoxLayout;
    roles->setSpacing(10);
    roles->addWidget(makeLabel(TextStyle::Muted, DevicePhrases::asksFor()));
    for (const Role role : std::as_const(m_row.roles)) {
        QWidget *shown = nullptr;
        if (m_row.roles.size() == 1) {
            shown = makeLabel(TextStyle::Body, DevicePhrases::nameOf(role));
        } else {
            shown = m_ticks[role] = new Tick(wireName(role), DevicePhrases::nameOf(role));
            connect(m_ticks[role], &QCheckBox::toggled, this, [this] { m_problem->setLook({}); });
        }
        shown->setToolTip(plainToolTip(DevicePhrases::meaningOf(role)));
        roles->addWidget(shown);
    }
    return roles;
}

QWidget *WaitingLine::makeDigits()
{
    const QFont font = scaledFont(1.5, QFont::DemiBold);
    if (!m_row.digits.isEmpty()) {
        QLabel *digits = makeLabel(TextStyle::Body, m_row.digits);
        digits->setFont(font);
        return digits;
    }
    m_typed = new QLineEdit;
    m_typed->setObjectName(u"digits"_s);
    m_typed->setFont(scaledFont(1.1));
    m_typed->setPlaceholderText(DevicePhrases::digits());
    m_typed->setAccessibleName(DevicePhrases::digits());
    m_typed->setAccessibleDescription(m_row.advice);
    m_typed->setAlignment(Qt::AlignCenter);
    m_typed->setInputMethodHints(Qt::ImhPreferNumbers);
    m_typed->setFixedWidth(QFontMetrics(font).horizontalAdvance(u"000 000"_s) + 24);
    connect(m_typed, &QLineEdit::returnPressed, this, &WaitingLine::allow);
    connect(m_typed, &QLineEdit::textEdited, this, [this] { m_problem->setLook({}); });
    return m_typed;
}

void WaitingLine::allow()
{
    Offer offer = m_row.allow;
    Action &action = offer.choices.first().action;
    action.roles.removeIf(
        [this](Role role) { return m_ticks.contains(role) && !m_ticks[role]->isChecked(); });
    // No roles would mean all that it has asked for.
    if (action.roles.isEmpty())
        return m_problem->setLook({Tone::Quiet, Symbol::Info, DevicePhrases::chooseRole()});
    if (m_typed) {
        const auto code = parseDeviceCode(m_typed->text());
        m_typed->setFocus();
        m_typed->selectAll();
        if (!code)
            return m_problem->setLook({Tone::Quiet, Symbol::Info, DevicePhrases::typeDigits()});
        action.code = *code;
    }
    m_actions.take(offer);
}

JoinedLine::JoinedLine(const Row &row, Actions &actions)
{
    auto *who = new QVBoxLayout;
    who->setSpacing(2);
    who->addWidget(makeDeviceName(row.name));
    who->addWidget(m_details);
    auto *cells = new QHBoxLayout(this);
    cells->setContentsMargins(16, 10, 16, 10);
    cells->setSpacing(16);
    cells->addLayout(who, 1);
    if (row.isThisDevice)
        cells->addWidget(makeBadge(DevicePhrases::thisDevice()), 0, Qt::AlignVCenter);
    cells->addWidget(m_remove);
    connect(m_remove, &QPushButton::clicked, this, [this, &actions] { actions.take(m_offer); });
}

void JoinedLine::present(const Row &row, Timestamp now)
{
    m_offer = row.remove;
    m_details->setText(dotted({row.roles, row.joined.at(now), row.lastUsed.at(now)}));
    showOffer(m_remove, row.remove);
}

} // namespace mimamori
