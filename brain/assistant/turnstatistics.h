#pragma once

#include "protocol/answers.h"
#include "protocol/conversation.h"
#include "providers/requesttimer.h"

#include <QMap>

#include <deque>

namespace mimamori {

enum class TurnOutcome {
    Answered,
    Failed, ///< By the provider's fault.
    Cancelled,
    Refused, ///< For what was asked, or by the Brain itself.
};
constexpr auto wireNames(TurnOutcome)
{
    return std::array{"answered", "failed", "cancelled", "refused"};
}

/// One agent's, since the Brain's start.
struct TurnCounters
{
    static constexpr std::array<Duration, 10> firstTokenBounds{100ms, 250ms, 500ms, 1s,  2500ms,
                                                               5s,    10s,   30s,   60s, 300s};

    QMap<TurnOutcome, qint64> turns;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    qint64 firstTokens = 0;
    Duration firstTokenSum{};
    QMap<Duration, qint64> firstTokensWithin;
};

/// The totals of the last hour, and the counters for the metrics.
class TurnStatistics
{
public:
    void addTurn(const QString &agent, TurnOutcome outcome, const TokenUsage &usage, Instant now);
    void addTiming(const QString &agent, const RequestTiming &timing, Instant now);

    [[nodiscard]] AnswerTotals lastHour(Instant now) const;
    [[nodiscard]] const QMap<QString, TurnCounters> &counters() const { return m_counters; }

private:
    struct Minute
    {
        Instant start;
        int answered = 0;
        int failed = 0;
    };

    std::deque<Minute> m_minutes;
    std::deque<std::pair<Instant, RequestTiming>> m_timings;
    QMap<QString, TurnCounters> m_counters;
};

} // namespace mimamori
