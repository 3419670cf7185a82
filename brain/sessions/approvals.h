#pragma once

#include "platform/clock.h"
#include "runtime/capabilities.h"

#include <QTimer>

namespace mimamori {

/// One turn's requests for approval, of which one is open at a time. Each can be answered once.
class Approvals : public QObject, public Channel
{
    Q_OBJECT

public:
    Approvals(Duration timeout, Clock clock);

    void askApproval(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
                     const std::function<void(const Decision &)> &done) override;

    [[nodiscard]] const std::optional<Approval> &open() const { return m_open; }
    /// False if that request is not open.
    bool answer(const QString &id, bool isApproved, const QString &by);

Q_SIGNALS:
    void requested(const mimamori::Approval &approval);

private:
    void decide(const Decision &decision);

    Duration m_timeout;
    Clock m_clock;
    QTimer m_timer;
    std::optional<Approval> m_open;
    Instant m_deadline;
    std::function<void(const Decision &)> m_done;
};

} // namespace mimamori
