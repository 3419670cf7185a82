#pragma once

#include "timeline/timelinestore.h"

namespace mimamori {

/// Reads the timeline from the home, whether the Brain runs or not. Every call may block on the disk.
/// What is damaged or cannot be read is left out, and the page says that it has a gap.
class TimelineReader
{
public:
    /// If no Brain runs, a mark that tells of no stop tells of a crash, before any start has recorded that.
    TimelineReader(const HomePaths &paths, Now now, bool isBrainRunning);

    [[nodiscard]] TimelinePage page(const TimelineQuery &query) const;
    [[nodiscard]] Periods periods(Timestamp since) const;

private:
    [[nodiscard]] QList<TimelineEvent> eventsOfMark() const;
    void nameHosts(QList<TimelineEvent> &events) const;

    TimelineStore m_store;
    QString m_auditPath;
    Now m_now;
    bool m_isBrainRunning;
    /// Read first: what leaves it meanwhile is then found twice, and not missed.
    Result<std::optional<TimelineMark>> m_mark;
};

} // namespace mimamori
