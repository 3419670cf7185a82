#include "look/parts.h"

#include <QAction>
#include <QPainter>
#include <QStyleOptionButton>

namespace mimamori {

QLabel *makeLabel(TextStyle style, const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("muted", style == TextStyle::Muted || style == TextStyle::Caption);
    if (style == TextStyle::Caption)
        label->setFont(scaledFont(0.88));
    else if (style == TextStyle::Heading)
        label->setFont(scaledFont(1.15, QFont::DemiBold));
    else if (style == TextStyle::Title)
        label->setFont(scaledFont(1.6, QFont::DemiBold));
    return label;
}

QLabel *makeParagraph(TextStyle style, const QString &text)
{
    QLabel *label = makeLabel(style, text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton *makeButton(const QString &name, const QString &text, ButtonKind kind)
{
    auto *button = new QPushButton(text);
    dressButton(button, name, kind);
    return button;
}

void dressButton(QPushButton *button, const QString &name, ButtonKind kind)
{
    button->setObjectName(name);
    button->setFont(scaledFont(0.95, QFont::DemiBold));
    if (kind != ButtonKind::Plain)
        button->setProperty("kind", kind == ButtonKind::Primary ? u"primary"_s : u"danger"_s);
}

QLabel *makeBadge(const QString &text)
{
    QLabel *badge = makeLabel(TextStyle::Body, text);
    badge->setProperty("count", true);
    badge->setIndent(0);
    badge->setFont(scaledFont(0.88, QFont::DemiBold));
    return badge;
}

QTabBar *makeTabs(const QString &name)
{
    auto *tabs = new QTabBar;
    tabs->setObjectName(name);
    tabs->setFont(scaledFont(1, QFont::DemiBold));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    return tabs;
}

void setBlocked(QWidget *widget, const QString &reason)
{
    widget->setEnabled(reason.isEmpty());
    widget->setToolTip(plainToolTip(reason));
    widget->setAccessibleDescription(reason);
}

void setBlocked(QAction *action, const QString &reason)
{
    action->setEnabled(reason.isEmpty());
    action->setToolTip(plainToolTip(reason));
}

void showOffer(QPushButton *button, const Offer &offer)
{
    button->setText(offer.label);
    button->setAccessibleName(offer.name);
    setBlocked(button, offer.blockedReason);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>"_L1 + text.toHtmlEscaped() + "</p>"_L1;
}

QString plainMenuText(const QString &text)
{
    return QString(text).replace(u'&', "&&"_L1);
}

QScrollArea *fillWithScroller(QFrame *frame, QLayout *content)
{
    auto *inside = new QWidget;
    inside->setObjectName(u"scrolled"_s);
    inside->setLayout(content);
    content->setContentsMargins(14, 10, 12, 10);
    auto *scroller = new QScrollArea;
    scroller->setObjectName(u"scrolled"_s);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(inside);
    auto *layout = new QVBoxLayout(frame);
    layout->setContentsMargins(3, 4, 3, 4);
    layout->addWidget(scroller);
    return scroller;
}

void RuledCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    for (int index = 1; index < layout()->count(); ++index)
        painter.fillRect(0, layout()->itemAt(index)->geometry().top(), width(), 1, Theme::current().line);
}

Tick::Tick(const QString &name, const QString &text)
    : QCheckBox(text)
{
    setObjectName(name);
    setChecked(true);
}

// A style sheet can give the box its colours, but a tick only from an image file.
void Tick::paintEvent(QPaintEvent *event)
{
    QCheckBox::paintEvent(event);
    if (!isChecked())
        return;
    QStyleOptionButton option;
    initStyleOption(&option);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(style()->subElementRect(QStyle::SE_CheckBoxIndicator, &option, this)).center());
    painter.setPen(QPen(Theme::current().onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{-3.6, 0.2}, {-1, 2.8}, {3.6, -2.6}});
}

Pill::Pill()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Pill::setLook(const Look &look)
{
    if (std::exchange(m_look, look) == look)
        return;
    setText(look.text);
    update();
}

void Pill::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintPill(painter, m_look, rect());
}

Notice::Notice(const QString &name)
    : m_text(makeParagraph(TextStyle::Body))
{
    setObjectName(name);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(38, 8, 10, 8);
    auto *lines = new QVBoxLayout;
    row->addLayout(lines, 1);
    lines->setSpacing(3);
    lines->addWidget(m_heading);
    lines->addWidget(m_text);
    m_heading->setFont(scaledFont(1, QFont::DemiBold));
    hide();
}

void Notice::setLook(const Look &look)
{
    if (std::exchange(m_look, look) == look)
        return;
    const qsizetype lineBreak = look.text.indexOf(u'\n');
    m_heading->setText(look.text.first(std::max<qsizetype>(lineBreak, 0)));
    m_heading->setVisible(lineBreak > 0);
    m_text->setText(look.text.sliced(lineBreak + 1));
    setVisible(!look.text.isEmpty());
    update();
}

void Notice::addButton(QPushButton *button)
{
    layout()->addWidget(button);
}

void Notice::paintEvent(QPaintEvent * /*event*/)
{
    const ToneColors &colors = Theme::current().of(m_look.tone);
    QPainter painter(this);
    fillRounded(painter, rect(), 8, colors.tint);
    paintSymbol(painter, m_look.symbol, QRectF(12, 0, 17, height()), colors.text);
}

Notices::Notices(const QString &name)
{
    setObjectName(name);
    (new QVBoxLayout(this))->setContentsMargins({});
    hide();
}

void Notices::setLooks(const QList<Look> &looks)
{
    while (m_notices.size() < looks.size())
        layout()->addWidget(m_notices.emplace_back(new Notice(u"notice"_s)));
    for (qsizetype index = 0; index < m_notices.size(); ++index)
        m_notices[index]->setLook(looks.value(index));
    setVisible(!looks.isEmpty());
}

void Emblem::setSymbol(Symbol symbol)
{
    if (std::exchange(m_symbol, symbol) != symbol)
        update();
}

void Emblem::paintEvent(QPaintEvent * /*event*/)
{
    const ToneColors &colors = Theme::current().quiet;
    const QRectF disc(width() / 2.0 - 28, 0, 56, 56);
    QPainter painter(this);
    fillRounded(painter, disc, 28, colors.tint);
    paintSymbol(painter, m_symbol, disc.adjusted(14, 14, -14, -14), colors.text, 1.1);
}

EmptyView::EmptyView()
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(24, 16, 24, 16);
    column->addStretch();
    column->addWidget(m_emblem);
    for (QLabel *label : {m_title, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    m_command->setProperty("command", true);
    m_command->setFont(fixedFont(0.95));
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(m_command, 0, Qt::AlignHCenter);
    column->addStretch();
}

void EmptyView::setState(const EmptyState &state)
{
    m_emblem->setSymbol(state.symbol);
    m_title->setText(state.title);
    m_advice->setText(state.advice);
    m_command->setText(state.command);
    m_command->setVisible(!state.command.isEmpty());
}

void Chooser::offer(const QStringList &choices)
{
    QStringList former;
    for (int index = 0; index < count(); ++index)
        former << itemText(index);
    if (former == choices)
        return;
    const QString chosen = currentText();
    clear();
    addItems(choices);
    setCurrentText(chosen);
}

void Chooser::paintEvent(QPaintEvent *event)
{
    QComboBox::paintEvent(event);
    QPainter painter(this);
    paintSymbol(painter, Symbol::Open, QRectF(width() - 22, 0, 13, height()), Theme::current().muted);
}

} // namespace mimamori
