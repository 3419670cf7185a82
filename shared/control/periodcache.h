#pragma once

#include "control/controller.h"
#include "platform/clock.h"

namespace mimamori {

/// The stored periods behind the history strips. They change slowly, and a status brings the latest states.
class PeriodCache : public QObject
{
    Q_OBJECT

public:
    explicit PeriodCache(Controller &controller)
        : m_controller(controller)
    { }

    /// What is at hand, at once. If that is old or covers less than the span, changed() follows with more.
    /// The time is that of the Brain's host.
    [[nodiscard]] const Periods &covering(Duration span, Timestamp now);

Q_SIGNALS:
    void changed();

private:
    Controller &m_controller;
    Periods m_periods;
    Duration m_span{};
    std::optional<Instant> m_askedAt;
    bool m_isReading = false;
};

} // namespace mimamori
