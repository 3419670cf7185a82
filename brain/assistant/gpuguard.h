#pragma once

#include "ollama/ollamas.h"
#include "ollama/reservationfile.h"
#include "sessions/turngate.h"

namespace mimamori {

/// The Brain's side of keeping the GPU free: who answers meanwhile, and the unload after the last answer.
class GpuGuard : public QObject
{
    Q_OBJECT

public:
    /// It refers to the settings, and so follows a reload.
    GpuGuard(const Settings &settings, const HomePaths &paths, const TurnGate &gate, const Clock &clock);

    // Each fails with GpuReserved. They look at the file, since its watcher may report later than the request
    // that follows a reservation.

    /// This agent, or the one that stands in for it now.
    [[nodiscard]] Result<QString> answererFor(const QString &agent);
    [[nodiscard]] Result<> checkProvider(const QString &provider);

    /// As answererFor(), by the last look.
    [[nodiscard]] Result<QString> lastAnswererFor(const QString &agent) const;
    [[nodiscard]] bool isReserved() const { return m_file.current().has_value(); }

Q_SIGNALS:
    void changed();

private:
    void follow();
    void unloadIfDue();

    const Settings &m_settings;
    const TurnGate &m_gate;
    ReservationFile m_file;
    Ollamas m_models;
    bool m_wasReserved;
    /// The answers that were in progress when it began. Nothing while no unload is due.
    std::optional<QList<QObject *>> m_awaited;
};

} // namespace mimamori
