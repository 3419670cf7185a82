#include "control/periodcache.h"
#include "platform/callbacks.h"

namespace mimamori {

const Periods &PeriodCache::covering(Duration span, Timestamp now)
{
    constexpr Duration keptFor = 30s;
    const Instant moment = systemNow().monotonic;
    if (m_isReading || (m_askedAt && moment - *m_askedAt < keptFor && span <= m_span))
        return m_periods;
    m_isReading = true;
    m_askedAt = moment;
    m_span = std::max(m_span, span);
    m_controller.readPeriods(now - m_span, guarded(this, [this](const Result<Periods> &periods) {
                                 m_isReading = false;
                                 if (periods && std::exchange(m_periods, *periods) != *periods)
                                     Q_EMIT changed();
                             }));
    return m_periods;
}

} // namespace mimamori
