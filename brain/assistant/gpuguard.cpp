#include "assistant/gpuguard.h"

namespace mimamori {

GpuGuard::GpuGuard(const Settings &settings, const HomePaths &paths, const TurnGate &gate, const Clock &clock)
    : m_settings(settings)
    , m_gate(gate)
    , m_file(paths, clock)
    , m_models(settings, paths)
    , m_wasReserved(isReserved())
{
    m_file.setWatching(true);
    connect(&m_file, &ReservationFile::changed, this, &GpuGuard::follow);
    connect(&gate, &TurnGate::countChanged, this, &GpuGuard::unloadIfDue);
}

Result<QString> GpuGuard::answererFor(const QString &agent)
{
    m_file.read();
    return lastAnswererFor(agent);
}

Result<QString> GpuGuard::lastAnswererFor(const QString &agent) const
{
    if (!isReserved() || !m_settings.agents.contains(agent))
        return agent;
    const auto standIn = m_settings.agentWithoutGpu(agent);
    return standIn ? Result(*standIn) : m_file.current()->refusal();
}

Result<> GpuGuard::checkProvider(const QString &provider)
{
    const auto reservation = m_file.read();
    return reservation && m_settings.providers.value(provider).usesGpu() ? reservation->refusal()
                                                                         : Result<>();
}

void GpuGuard::follow()
{
    if (std::exchange(m_wasReserved, isReserved()) != isReserved())
        m_awaited = isReserved() ? std::optional(m_gate.work()) : std::nullopt;
    unloadIfDue();
    Q_EMIT changed();
}

// Whoever reserved has unloaded already, but an answer loads its model again after each tool call.
void GpuGuard::unloadIfDue()
{
    if (!m_awaited)
        return;
    m_awaited->removeIf([present = m_gate.work()](QObject *work) { return !present.contains(work); });
    if (!m_awaited->isEmpty())
        return;
    m_awaited.reset();
    m_models.configure(m_settings);
    m_models.freeGpu([] { });
}

} // namespace mimamori
