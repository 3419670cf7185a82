#pragma once

#include "platform/clock.h"

#include <QObject>

namespace mimamori {

/// How fast one request to a provider was answered.
struct RequestTiming
{
    Duration firstToken{};
    std::optional<double> tokensPerSecond;
    std::optional<Duration> load;
};

/// Hears of one agent's requests. The counts of those that wait add up to zero in the end.
class RequestWatcher
{
public:
    virtual ~RequestWatcher() = default;

    virtual void waitingChanged(int change) = 0;
    virtual void answered(const RequestTiming &timing) = 0;
    /// A survey has found the server and the model.
    virtual void reached(const QString &model) = 0;
};

/// Follows one request for its watcher, until it is destroyed with its parent.
class RequestTimer : public QObject
{
public:
    RequestTimer(std::shared_ptr<RequestWatcher> watcher, Clock clock, QObject *parent)
        : QObject(parent)
        , m_watcher(std::move(watcher))
        , m_clock(std::move(clock))
        , m_sentAt(m_clock().monotonic)
    {
        m_watcher->waitingChanged(+1);
    }
    ~RequestTimer() override { noteFirstToken(); }

    void noteFirstToken()
    {
        if (m_beganAt)
            return;
        m_beganAt = m_clock().monotonic;
        m_watcher->waitingChanged(-1);
    }

    void noteAnswer(std::optional<int> outputTokens, std::optional<Duration> load)
    {
        noteFirstToken();
        RequestTiming timing{.firstToken = *m_beganAt - m_sentAt, .load = load};
        if (const Duration writing = m_clock().monotonic - *m_beganAt; writing > 0ms && outputTokens > 1)
            timing.tokensPerSecond = (*outputTokens - 1) / toSeconds(writing);
        m_watcher->answered(timing);
    }

private:
    std::shared_ptr<RequestWatcher> m_watcher;
    Clock m_clock;
    Instant m_sentAt;
    std::optional<Instant> m_beganAt;
};

} // namespace mimamori
