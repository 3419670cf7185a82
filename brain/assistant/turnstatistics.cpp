#include "assistant/turnstatistics.h"

namespace mimamori {
namespace {

constexpr std::size_t mostTimingsKept = 500;
/// Ollama reports a load time for a model that is loaded too.
constexpr Duration shortestRealLoad = 500ms;

template <typename Value>
std::optional<Value> medianOf(std::vector<Value> values)
{
    if (values.empty())
        return std::nullopt;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace

void TurnStatistics::addTurn(const QString &agent, TurnOutcome outcome, const TokenUsage &usage, Instant now)
{
    TurnCounters &counters = m_counters[agent];
    ++counters.turns[outcome];
    counters.inputTokens += std::max(usage.inputTokens.value_or(0), 0);
    counters.outputTokens += std::max(usage.outputTokens.value_or(0), 0);

    if (m_minutes.empty() || now - m_minutes.back().start >= 1min)
        m_minutes.push_back({now});
    while (now - m_minutes.front().start >= 1h)
        m_minutes.pop_front();
    m_minutes.back().answered += outcome == TurnOutcome::Answered ? 1 : 0;
    m_minutes.back().failed += outcome == TurnOutcome::Failed ? 1 : 0;
}

void TurnStatistics::addTiming(const QString &agent, const RequestTiming &timing, Instant now)
{
    TurnCounters &counters = m_counters[agent];
    ++counters.firstTokens;
    counters.firstTokenSum += timing.firstToken;
    for (const Duration bound : TurnCounters::firstTokenBounds)
        counters.firstTokensWithin[bound] += timing.firstToken <= bound ? 1 : 0;

    m_timings.emplace_back(now, timing);
    if (m_timings.size() > mostTimingsKept)
        m_timings.pop_front();
}

AnswerTotals TurnStatistics::lastHour(Instant now) const
{
    AnswerTotals totals;
    for (const Minute &minute : m_minutes) {
        if (now - minute.start < 1h) {
            totals.answered += minute.answered;
            totals.failed += minute.failed;
        }
    }
    std::vector<Duration> firstTokens;
    std::vector<double> speeds;
    std::vector<Duration> loads;
    for (const auto &[at, timing] : m_timings) {
        if (now - at >= 1h)
            continue;
        firstTokens.push_back(timing.firstToken);
        if (timing.tokensPerSecond)
            speeds.push_back(std::round(*timing.tokensPerSecond * 10) / 10);
        if (timing.load >= shortestRealLoad)
            loads.push_back(*timing.load);
    }
    totals.firstToken = medianOf(firstTokens);
    totals.tokensPerSecond = medianOf(speeds);
    totals.load = medianOf(loads);
    return totals;
}

} // namespace mimamori
