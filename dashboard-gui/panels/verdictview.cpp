#include "panels/verdictview.h"

#include "model/phrases.h"
#include "model/texts.h"

#include <QPainter>

namespace mimamori {
namespace {

constexpr int emblemSide = 52;

} // namespace

VerdictView::VerdictView(const Feed &feed)
    : m_feed(feed)
{
    m_title->setObjectName(u"verdict"_s);
    setMinimumHeight(emblemSide);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(emblemSide + 14, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addWidget(m_age);
    connect(&feed, &Feed::changed, this, &VerdictView::refresh);
    connect(&feed, &Feed::aged, this, &VerdictView::refresh);
}

void VerdictView::setWelcoming(bool isWelcoming)
{
    m_isWelcoming = isWelcoming;
    refresh();
}

void VerdictView::refresh()
{
    if (const Look look = m_isWelcoming ? Feed::welcome() : m_feed.verdict();
        std::exchange(m_look, look) != look) {
        m_title->setText(look.text);
        update();
    }
    const QString age = Texts::ago(m_feed.age());
    m_age->setVisible(m_feed.overview() && !m_isWelcoming);
    if (m_feed.isStale())
        m_age->setText(Phrases::outOfDate().arg(age));
    else if (m_feed.isCurrent())
        m_age->setText(Phrases::checked().arg(age));
}

void VerdictView::paintEvent(QPaintEvent * /*event*/)
{
    const ToneColors &colors = Theme::current().of(m_look.tone);
    const QRectF emblem(0, (height() - emblemSide) / 2.0, emblemSide, emblemSide);
    QPainter painter(this);
    fillRounded(painter, emblem, 14, colors.tint);
    paintSymbol(painter, m_look.symbol, emblem.adjusted(11, 11, -11, -11), colors.text, 1.3);
}

} // namespace mimamori
