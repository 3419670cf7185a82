#include "sessions/approvals.h"

#include "protocol/identity.h"

namespace mimamori {

Approvals::Approvals(Duration timeout, Clock clock)
    : m_timeout(timeout)
    , m_clock(std::move(clock))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this,
            [this] { decide({.reason = u"nobody approved it in time."_s}); });
}

void Approvals::askApproval(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
                            const std::function<void(const Decision &)> &done)
{
    const Now now = m_clock();
    m_open = Approval{toString(QUuid::createUuid()), tool, input, now.wall + m_timeout};
    m_deadline = now.monotonic + m_timeout;
    m_done = done;
    m_timer.start(std::min<Duration>(m_timeout, 24h));
    cancellation.onCancel(this, [this] {
        m_timer.stop();
        m_open.reset();
    });
    Q_EMIT requested(Approval(*m_open));
}

bool Approvals::answer(const QString &id, bool isApproved, const QString &by)
{
    // The timer stands still while the machine sleeps; the clock does not.
    if (!m_open || m_open->id != id || m_clock().monotonic > m_deadline)
        return false;
    decide(isApproved ? Decision{true, by} : Decision{.reason = u"the user refused it."_s});
    return true;
}

void Approvals::decide(const Decision &decision)
{
    m_timer.stop();
    m_open.reset();
    std::exchange(m_done, nullptr)(decision);
}

} // namespace mimamori
