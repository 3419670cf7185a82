#pragma once

#include "timeline/eventlist.h"

namespace mimamori {

/// The Timeline view: everything that happened, a page at a time.
class TimelinePanel : public Card
{
public:
    explicit TimelinePanel(const Feed &feed);

private:
    void turnPage();

    EventList *m_events;
    QScrollArea *m_scroller;
    QPushButton *m_newer;
    QPushButton *m_older;
    QList<TimelineCursor> m_cursors; ///< Where each page after the first begins.
};

} // namespace mimamori
