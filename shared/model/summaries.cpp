#include "model/summaries.h"

#include "model/braintexts.h"
#include "model/phrases.h"
#include "model/texts.h"

namespace mimamori {
namespace {

Verdict verdictWithoutStatus(const ServiceStatus &service)
{
    switch (service.state) {
    case ServiceState::Stopped:
        return {Phrases::brainStopped(), Tone::Quiet};
    case ServiceState::Starting:
        return {Phrases::brainStarting(), Tone::Quiet};
    case ServiceState::Stopping:
        return {Phrases::brainStopping(), Tone::Quiet};
    case ServiceState::Failed:
        return {service.crashed ? Phrases::brainCrashed() : Phrases::brainFailed(), Tone::Bad};
    default:
        return {Summaries::tr("The Brain cannot be reached"), Tone::Bad};
    }
}

} // namespace

Verdict Summaries::verdict(const Overview &overview)
{
    if (!overview.status)
        return verdictWithoutStatus(overview.service);
    const Status &status = *overview.status;
    if (status.brain.state == BrainState::Stopping)
        return verdictWithoutStatus({ServiceState::Stopping});
    if (status.attention > 0) {
        const QString attention = status.attention == 1 ? Phrases::oneNeedsAttention()
                                                        : Phrases::manyNeedAttention().arg(status.attention);
        const bool isOneDown =
            std::ranges::count(status.targets, DisplayState::NotRunning, &TargetStatus::displayState) > 0;
        return {status.brain.halt ? BrainTexts::halted() + u" · "_s + attention : attention,
                isOneDown ? Tone::Bad : Tone::Late};
    }
    if (status.brain.halt)
        return {BrainTexts::halted(), Tone::Late};

    const qsizetype targets = status.targets.size();
    if (targets == 0)
        return {tr("No UI is registered yet"), Tone::Quiet};
    if (const auto unknown =
            std::ranges::count(status.targets, DisplayState::Unknown, &TargetStatus::displayState))
        return {tr("Waiting to hear from %1 of %2").arg(unknown).arg(targets), Tone::Quiet};
    return {targets == 1 ? tr("The registered UI is running") : Phrases::allRunning().arg(targets),
            Tone::Good};
}

QStringList Summaries::notes(const ProcessStatus &process, Timestamp now)
{
    QStringList notes;
    if (process.duplicate)
        notes << tr("duplicate");
    if (!process.compatible)
        notes << tr("unsupported protocol %1").arg(process.protocolVersion);
    if (process.exitRequestedAt)
        notes << tr("exit requested %1").arg(Texts::ago(now - *process.exitRequestedAt));
    if (process.link == Link::Lost)
        notes << tr("link lost");
    return notes;
}

QStringList Summaries::notes(const TargetStatus &target)
{
    const qint64 exitCode = target.lastObservation ? target.lastObservation->exitCode.value_or(0) : 0;
    if (exitCode == 0 || target.displayState != DisplayState::NotRunning)
        return {};
    return {tr("ended with exit code %1").arg(exitCode)};
}

Tone Summaries::tone(DisplayState state, bool isDuplicate)
{
    switch (state) {
    case DisplayState::Running:
        return isDuplicate ? Tone::Late : Tone::Good;
    case DisplayState::Unknown:
        return Tone::Quiet;
    case DisplayState::NotRunning:
        return Tone::Bad;
    default:
        return Tone::Late;
    }
}

Tone Summaries::tone(ServiceState state)
{
    switch (state) {
    case ServiceState::Running:
        return Tone::Good;
    case ServiceState::Stopped:
    case ServiceState::Starting:
    case ServiceState::Stopping:
        return Tone::Quiet;
    default:
        return Tone::Bad;
    }
}

void Summaries::sort(Status &status)
{
    std::ranges::stable_sort(status.targets, {}, [](const TargetStatus &target) {
        return std::tuple(tone(target.displayState, target.duplicate), target.hostName, target.key.uiKind);
    });
    std::ranges::stable_sort(status.unregistered, {}, [](const ProcessStatus &process) {
        return std::tuple(!process.duplicate, process.labels.hostName, process.key.uiKind,
                          process.key.targetId);
    });
}

} // namespace mimamori
