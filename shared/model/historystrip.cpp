#include "model/historystrip.h"

namespace mimamori {
namespace {

QList<Period> withLatest(QList<Period> periods, const QList<StateChange> &changes, Timestamp until)
{
    const Timestamp storedUntil = periods.isEmpty() ? Timestamp::min() : periods.constLast().until;
    for (qsizetype index = 0; index < changes.size(); ++index) {
        const DisplayState state = changes[index].state;
        const Timestamp from = std::max(changes[index].at, storedUntil);
        const Timestamp end = index + 1 < changes.size() ? changes[index + 1].at : std::max(until, from);
        if (state != DisplayState::Unknown && end >= from)
            periods.append({from, end, state, fulfils(state) ? end - from : 0ms});
    }
    return periods;
}

} // namespace

HistoryStrip HistoryStrip::of(const QList<Period> &stored, const QList<StateChange> &changes,
                              HistorySpan span, Timestamp until)
{
    const Duration barTime = lengthOf(span) / barCount;
    // Aligned to the clock, so that a bar keeps its content as the strip moves on.
    const Timestamp start((until.time_since_epoch() / barTime + 1 - barCount) * barTime);
    const auto barAt = [&](Timestamp time) {
        return std::clamp<qint64>((time - start) / barTime, 0, barCount - 1);
    };

    HistoryStrip strip;
    bool wasInTrouble = false;
    for (const QList<Period> periods = withLatest(stored, changes, until); const Period &period : periods) {
        if (period.until < start || (period.until == start && period.from < start)
            || period.from > start + lengthOf(span))
            continue;
        const bool isTrouble = period.worst != DisplayState::Running;
        strip.troubles += isTrouble && !wasInTrouble ? 1 : 0;
        wasInTrouble = isTrouble;

        const Duration shown = period.until - std::max(period.from, start);
        strip.observed += shown;
        strip.ran += period.from >= start ? period.ran
                                          : fromSeconds(toSeconds(period.ran) * toSeconds(shown)
                                                        / toSeconds(period.until - period.from));
        for (qint64 bar = barAt(period.from); bar <= barAt(std::max(period.from, period.until - 1ms));
             ++bar) {
            auto &worst = strip.bars.at(static_cast<std::size_t>(bar));
            if (!worst || severity(period.worst) > severity(*worst))
                worst = period.worst;
        }
    }
    return strip;
}

Duration HistoryStrip::lengthOf(HistorySpan span)
{
    return std::array<Duration, 4>{1h, 24h, 7 * 24h, 30 * 24h}.at(static_cast<std::size_t>(span));
}

QString HistoryStrip::title(HistorySpan span)
{
    return std::array{tr("Last hour"), tr("Last day"), tr("Last week"), tr("Last month")}.at(
        static_cast<std::size_t>(span));
}

QString HistoryStrip::share() const
{
    if (observed <= 0ms)
        return {};
    if (ran == 0ms || ran >= observed)
        return ran == 0ms ? u"0%"_s : u"100%"_s;
    return u"%1%"_s.arg(std::clamp(100 * toSeconds(ran) / toSeconds(observed), 0.1, 99.9), 0, 'f', 1);
}

QString HistoryStrip::summary() const
{
    if (observed <= 0ms)
        return tr("Not observed in this time");
    const QString trouble = troubles == 0   ? tr("no trouble")
                            : troubles == 1 ? tr("1 period of trouble")
                                            : tr("%1 periods of trouble").arg(troubles);
    //: %1 is like "99.2%", and %2 like "no trouble".
    return tr("Ran for %1 of the observed time, with %2").arg(share(), trouble);
}

} // namespace mimamori
