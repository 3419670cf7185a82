#include "panels/brainpanel.h"

#include "model/brainview.h"
#include "model/phrases.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QStyle>

namespace mimamori {

BrainPanel::BrainPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_factGrid(new QGridLayout(m_facts))
{
    m_state->setObjectName(u"brainState"_s);

    auto *heading = new QHBoxLayout;
    heading->addWidget(makeLabel(TextStyle::Heading, Phrases::brain()));
    heading->addWidget(m_state);
    heading->addStretch();
    heading->addWidget(m_test);
    connect(m_test, &QPushButton::clicked, &actions, [&] {
        if (const auto offer = feed.offers().test())
            actions.take(*offer);
    });
    for (QPushButton *button : {m_start, m_stop}) {
        heading->addWidget(button);
        connect(button, &QPushButton::clicked, &actions, [&] { actions.take(feed.offers().switchBrain()); });
    }

    m_factGrid->setContentsMargins({});
    m_factGrid->setVerticalSpacing(2);
    m_factGrid->setHorizontalSpacing(16);
    m_facts->setMinimumWidth(1);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(10);
    column->addLayout(heading);
    column->addWidget(m_facts);
    column->addWidget(m_lastHour);
    column->addWidget(m_notices);
    column->addStretch();

    connect(&feed, &Feed::changed, this, &BrainPanel::refresh);
    connect(&feed, &Feed::aged, this, &BrainPanel::refresh);
}

void BrainPanel::refresh()
{
    setVisible(m_feed.overview().has_value());
    if (!m_feed.overview())
        return;

    const BrainView view = BrainView::of(m_feed.scene());
    m_state->setLook(view.state);
    showFacts(view.facts);
    m_lastHour->setText(view.lastHour);
    m_lastHour->setVisible(!view.lastHour.isEmpty());
    m_notices->setLooks(view.notices);

    const auto test = m_feed.offers().test();
    m_test->setVisible(test.has_value());
    if (test)
        showOffer(m_test, *test);

    const Offer offer = m_feed.offers().switchBrain();
    QPushButton *offered = offer.isPrimary ? m_start : m_stop;
    showOffer(offered, offer);
    for (QPushButton *button : {m_start, m_stop})
        button->setVisible(view.hasSwitch && button == offered);
}

void BrainPanel::showFacts(const QList<Fact> &facts)
{
    m_facts->setVisible(!facts.isEmpty());
    if (!facts.isEmpty() && facts.size() != m_values.size()) {
        m_values.clear();
        m_captions.clear();
        m_columns = 0;
        qDeleteAll(m_facts->findChildren<QLabel *>());
    }
    for (int place = 0; place < facts.size(); ++place) {
        const Fact &fact = facts[place];
        if (place == m_values.size()) {
            QLabel *value = m_values.emplace_back(makeLabel(TextStyle::Body));
            value->setObjectName(fact.title);
            value->setFont(scaledFont(1, fact.tone ? QFont::DemiBold : QFont::Normal));
            m_captions.emplace_back(makeLabel(TextStyle::Caption, fact.title))->setBuddy(value);
        }
        QLabel *value = m_values[place];
        value->setText(fact.value.at(m_feed.now()));
        value->setToolTip(plainToolTip(fact.detail));
        // The style sheet colours it by this.
        if (const QString tone = fact.tone ? wireName(*fact.tone) : QString();
            value->property("tone") != tone) {
            value->setProperty("tone", tone);
            value->style()->polish(value);
        }
    }
    arrangeFacts();
}

void BrainPanel::arrangeFacts()
{
    int needed = 0;
    for (qsizetype place = 0; place < m_values.size(); ++place) {
        needed += std::max(m_values[place]->sizeHint().width(), m_captions[place]->sizeHint().width())
                  + m_factGrid->horizontalSpacing();
    }
    const int count = static_cast<int>(m_values.size());
    const int columns = needed <= layout()->contentsRect().width() ? count : (count + 1) / 2;
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int place = 0; place < count; ++place) {
        m_captions[place]->setContentsMargins(0, place < columns ? 0 : 6, 0, 0);
        m_factGrid->addWidget(m_captions[place], place / columns * 2, place % columns);
        m_factGrid->addWidget(m_values[place], place / columns * 2 + 1, place % columns);
    }
}

void BrainPanel::resizeEvent(QResizeEvent *event)
{
    Card::resizeEvent(event);
    arrangeFacts();
}

} // namespace mimamori
