#include "model/historystrip.h"

#include "model/texts.h"

namespace mimamori {

HistoryStrip HistoryStrip::of(const QList<StateChange> &history, Duration span, Timestamp until)
{
    const Duration barTime = span / barCount;
    // Aligned to the clock, so that a bar keeps its content as the strip moves on.
    const Timestamp start((until.time_since_epoch() / barTime + 1 - barCount) * barTime);

    HistoryStrip strip;
    for (qsizetype index = 0; index < history.size(); ++index) {
        const auto &[from, state] = history[index];
        const Timestamp end = index + 1 < history.size() ? history[index + 1].at : until;
        if (end < start)
            continue;
        if (severity(state) > severity(DisplayState::Unknown))
            ++strip.troubles;
        const auto last = std::min<qint64>((end - start) / barTime, barCount - 1);
        for (auto bar = std::max<qint64>((from - start) / barTime, 0); bar <= last; ++bar) {
            auto &worst = strip.bars.at(static_cast<std::size_t>(bar));
            if (!worst || severity(state) > severity(*worst))
                worst = state;
        }
    }
    return strip;
}

Duration HistoryStrip::spanFor(Duration uptime)
{
    for (const Duration span : std::array<Duration, 5>{1min, 5min, 15min, 1h, 6h}) {
        if (span >= uptime)
            return span;
    }
    return 24h;
}

QString HistoryStrip::title(Duration span)
{
    //: The time that the history strips cover; %1 is like "15 min".
    return tr("Last %1").arg(Texts::span(span));
}

QString HistoryStrip::summary() const
{
    if (troubles == 0)
        return tr("No recent trouble");
    return troubles == 1 ? tr("1 recent period of trouble")
                         : tr("%1 recent periods of trouble").arg(troubles);
}

int severity(DisplayState state)
{
    using enum DisplayState;
    constexpr std::array bestFirst{Running, Unknown, Unsupported, NotResponding, NotRunning};
    return static_cast<int>(std::ranges::find(bestFirst, state) - bestFirst.begin());
}

} // namespace mimamori
