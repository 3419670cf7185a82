#pragma once

#include "feed/feed.h"
#include "look/parts.h"
#include "model/timelineview.h"

class QVBoxLayout;

namespace mimamori {

/// A part of the timeline in words. It keeps itself current while it is in sight.
class EventList : public QWidget
{
    Q_OBJECT

public:
    EventList(const Feed &feed, const QString &name);

    /// A query for one target leaves out its name.
    void follow(const TimelineQuery &query);
    /// Where the next older page begins.
    [[nodiscard]] std::optional<TimelineCursor> next() const { return m_next; }

Q_SIGNALS:
    void loaded();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void startOver();
    void read();
    void showLines(const QList<EventLine> &lines);

    const Feed &m_feed;
    TimelineQuery m_query;
    std::optional<TimelineCursor> m_next;
    QList<EventLine> m_lines;
    int m_reading = 0; ///< Counts up at each new start, so that a late answer is known.
    bool m_isReading = false;
    QTimer m_nextRead;
    Notices *m_notices = new Notices(u"timelineNotices"_s);
    QVBoxLayout *m_rows;
};

} // namespace mimamori
