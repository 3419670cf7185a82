#pragma once

#include "model/historystrip.h"
#include "model/offers.h"
#include "model/timelineview.h"
#include "model/uilist.h"

#include <QJsonObject>

namespace mimamori {

/// What the reader of the page has asked of one list of UIs.
struct ListWishes
{
    QString filter;
    qsizetype limit = 0;
    QStringList openRows; ///< By their ids. They are sent also from beyond the limit.
};

struct PageWishes
{
    ListWishes targets;
    ListWishes unregistered;
    HistorySpan span = HistoryStrip::usualSpan;
};

/// All that the page draws, as the model has decided it and in the reader's language. It is the page's own,
/// and its shape is in resources/page.d.ts.
[[nodiscard]] QJsonObject pageView(const Overview &overview, const Periods &periods,
                                   const PageWishes &wishes);
/// A page of the timeline, or a target's story.
[[nodiscard]] QJsonObject pageTimeline(const TimelineQuery &query, const Result<TimelinePage> &page,
                                       Timestamp now);
/// What the page says of an action or its dry run.
[[nodiscard]] QJsonObject pageReport(const Result<ActionOutcome> &outcome);

} // namespace mimamori
