#pragma once

#include "platform/clock.h"
#include "protocol/gpu.h"

#include <QProcess>
#include <QTimer>

namespace mimamori {

/// What nvidia-smi says of the cards' memory. Running it wakes a laptop's GPU, so it runs only when asked to,
/// and nothing waits for it.
class GpuCards : public QObject
{
    Q_OBJECT

public:
    explicit GpuCards(Clock clock);
    ~GpuCards() override;

    /// Begins a reading, unless one is under way or has just been made.
    void refresh(const QProcessEnvironment &environment);
    /// None once the last reading is too old to pass for current.
    [[nodiscard]] QList<GpuCard> current() const;

    [[nodiscard]] static QList<GpuCard> parse(const QString &output);

Q_SIGNALS:
    void changed();

private:
    void takeReading();

    Clock m_clock;
    QProcess m_process;
    QTimer m_patience;
    std::optional<Instant> m_askedAt;
    Instant m_readAt;
    QList<GpuCard> m_cards;
};

} // namespace mimamori
