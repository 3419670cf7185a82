#include "model/verdict.h"

#include "model/texts.h"

namespace mimamori {

Look Verdict::of(const Overview &overview)
{
    if (!overview.status)
        return withoutStatus(overview.service);
    const Status &status = *overview.status;
    if (status.brain.state == BrainState::Stopping)
        return withoutStatus({ServiceState::Stopping});

    Look uis = ofUis(status);
    if (!status.brain.halt)
        return uis;
    const QString halted = tr("The Brain is halted");
    if (status.attention == 0)
        return {Tone::Late, Symbol::Pause, halted};
    uis.text.prepend(halted + u" · "_s);
    return uis;
}

Look Verdict::withoutStatus(const ServiceStatus &service)
{
    const auto saying = [look = lookOf(service)](const QString &text) {
        return Look{look.tone, look.symbol, text};
    };
    switch (service.state) {
    case ServiceState::Stopped:
        return saying(tr("The Brain is stopped"));
    case ServiceState::Starting:
        return saying(tr("The Brain is starting"));
    case ServiceState::Stopping:
        return saying(tr("The Brain is stopping"));
    case ServiceState::Failed:
        return saying(service.crashed ? tr("The Brain has crashed") : tr("The Brain failed to start"));
    default:
        return {Tone::Bad, Symbol::Triangle, tr("The Brain cannot be reached")};
    }
}

Look Verdict::ofUis(const Status &status)
{
    const auto countOf = [&](DisplayState state) {
        return std::ranges::count(status.targets, state, &TargetStatus::displayState);
    };
    if (status.attention > 0) {
        return {countOf(DisplayState::NotRunning) > 0 ? Tone::Bad : Tone::Late, Symbol::Triangle,
                status.attention == 1 ? tr("1 needs attention")
                                      : tr("%1 need attention").arg(Texts::count(status.attention))};
    }
    const QString total = Texts::count(status.targets.size());
    if (status.targets.isEmpty())
        return {Tone::Quiet, Symbol::Info, tr("No UI is registered yet")};
    if (const auto unknown = countOf(DisplayState::Unknown))
        return {Tone::Quiet, Symbol::Wait,
                tr("Waiting to hear from %1 of %2").arg(Texts::count(unknown), total)};
    return {Tone::Good, Symbol::Check,
            status.targets.size() == 1 ? tr("The registered UI is running")
                                       : tr("All %1 UIs running").arg(total)};
}

} // namespace mimamori
