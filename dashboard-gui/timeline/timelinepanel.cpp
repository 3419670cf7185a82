#include "timeline/timelinepanel.h"
#include "model/phrases.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace mimamori {

TimelinePanel::TimelinePanel(const Feed &feed)
    : m_events(new EventList(feed, u"timeline"_s))
    , m_newer(makeButton(u"newer"_s, Phrases::newer()))
    , m_older(makeButton(u"older"_s, Phrases::older()))
{
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_newer);
    buttons->addWidget(m_older);
    auto *column = new QVBoxLayout;
    column->addWidget(m_events);
    column->addLayout(buttons);
    column->addStretch();
    m_scroller = fillWithScroller(this, column);
    m_scroller->setAccessibleName(Phrases::timeline());

    connect(m_events, &EventList::loaded, this,
            [this] { m_older->setVisible(m_events->next().has_value()); });
    connect(m_older, &QPushButton::clicked, this, [this] {
        m_cursors << *m_events->next();
        turnPage();
    });
    connect(m_newer, &QPushButton::clicked, this, [this] {
        m_cursors.removeLast();
        turnPage();
    });
    connect(&feed, &Feed::sourceChanged, this, [this] {
        m_cursors.clear();
        turnPage();
    });
    turnPage();
}

void TimelinePanel::turnPage()
{
    m_older->hide();
    m_newer->setVisible(!m_cursors.isEmpty());
    m_events->follow({.before = m_cursors.isEmpty() ? std::nullopt : std::optional(m_cursors.constLast())});
    m_scroller->verticalScrollBar()->setValue(0);
}

} // namespace mimamori
