#pragma once

#include "platform/clock.h"
#include "platform/homepaths.h"
#include "protocol/gpu.h"
#include "protocol/result.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mimamori {

/// The reservation of the GPU, whose record is gpu.json. Any dashboard on the host writes it, and the Brain
/// follows it.
class ReservationFile : public QObject
{
    Q_OBJECT

public:
    ReservationFile(const HomePaths &paths, Clock clock);

    /// Looks at the file and the clock.
    std::optional<GpuReservation> read();
    /// As of the last look.
    [[nodiscard]] const std::optional<GpuReservation> &current() const { return m_current; }
    /// Nothing ends the reservation.
    Result<> store(const std::optional<GpuReservation> &reservation);
    [[nodiscard]] Timestamp now() const { return m_clock().wall; }
    /// Without this, it looks only when it is asked to.
    void setWatching(bool isWatching);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] std::optional<GpuReservation> stored() const;

    QString m_home;
    QString m_path;
    Clock m_clock;
    std::optional<GpuReservation> m_current;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_poll;
};

} // namespace mimamori
