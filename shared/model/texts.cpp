#include "model/texts.h"

#include "model/phrases.h"

namespace mimamori {

QString Texts::of(DisplayState state)
{
    switch (state) {
    case DisplayState::Running:
        return tr("Running");
    case DisplayState::Unsupported:
        return tr("Unsupported");
    case DisplayState::Unknown:
        return tr("Unknown");
    case DisplayState::NotResponding:
        return tr("Not responding");
    case DisplayState::NotRunning:
        return tr("Not running");
    }
    Q_UNREACHABLE();
}

QString Texts::of(ServiceState state)
{
    switch (state) {
    case ServiceState::Stopped:
        return tr("Stopped");
    case ServiceState::Starting:
        return tr("Starting");
    case ServiceState::Running:
        return tr("Running");
    case ServiceState::Stopping:
        return tr("Stopping");
    case ServiceState::Failed:
        return tr("Failed to start");
    case ServiceState::NotInstalled:
        return tr("Not installed");
    case ServiceState::Unavailable:
        return tr("Unavailable");
    }
    Q_UNREACHABLE();
}

QString Texts::crashed()
{
    return tr("Crashed");
}

QString Texts::of(const ServiceStatus &service)
{
    return service.crashed ? crashed() : of(service.state);
}

QString Texts::of(const Error &error)
{
    // The code's own text is about an Ollama at the address in the subject.
    if (error.code == ErrorCode::ProviderUnreachable && error.subject.isEmpty())
        return tr("The provider cannot be used. %1").arg(error.message);
    return fill(pattern(error.code), error.subject, error.message);
}

QString Texts::pattern(EffectKind kind)
{
    switch (kind) {
    case EffectKind::Register:
        return tr("%1 will become a target, and will need attention whenever it is not running.");
    case EffectKind::Unregister:
        return tr("%1 will no longer be a target. Its processes are left running.");
    case EffectKind::Acknowledge:
        return tr("The warning will be acknowledged.");
    case EffectKind::RequestExit:
        return tr("%1 will be asked to exit. Mimamori will not start it again.");
    case EffectKind::StartBrain:
        return tr("The Brain will be started.");
    case EffectKind::StopBrain:
        return tr("The Brain will be stopped. No UI is watched until it is started again.");
    case EffectKind::UnloadModel:
        return tr("%1 will be unloaded. An answer in progress still completes.");
    case EffectKind::Reload:
        return tr("New questions will use the providers, agents and tools that are now in the settings.");
    case EffectKind::Halt:
        return tr(
            "The Brain will be halted at the level \"%1\", and will take no questions until it is resumed.");
    case EffectKind::Resume:
        return tr("The Brain will take questions again.");
    }
    Q_UNREACHABLE();
}

QString Texts::planned(const Effect &effect)
{
    return fill(pattern(effect.kind), effect.subject);
}

QStringList Texts::planned(const ActionOutcome &outcome)
{
    QStringList sentences;
    for (const Effect &effect : outcome.effects)
        sentences << planned(effect);
    if (const int answers = outcome.answersInProgress; answers > 0)
        sentences << (answers == 1 ? Phrases::oneAnswerInProgress()
                                   : Phrases::manyAnswersInProgress().arg(answers));
    return sentences;
}

QString Texts::accomplished(const Effect &effect)
{
    switch (effect.kind) {
    case EffectKind::Register:
        return tr("Registered %1.").arg(effect.subject);
    case EffectKind::Unregister:
        return tr("Unregistered %1.").arg(effect.subject);
    case EffectKind::Acknowledge:
        return tr("Acknowledged the warning.");
    case EffectKind::RequestExit:
        return tr("Asked %1 to exit.").arg(effect.subject);
    case EffectKind::StartBrain:
        return tr("The Brain is starting.");
    case EffectKind::StopBrain:
        return tr("The Brain is stopping.");
    case EffectKind::UnloadModel:
        return tr("Asked Ollama to unload %1.").arg(effect.subject);
    case EffectKind::Reload:
        return tr("Reloaded the providers, agents and tools.");
    case EffectKind::Halt:
        return tr("Halted the Brain at the level \"%1\". \"mimamori resume\" ends the halt.")
            .arg(effect.subject);
    case EffectKind::Resume:
        return tr("The Brain takes questions again.");
    }
    Q_UNREACHABLE();
}

QString Texts::pattern(WarningKind kind)
{
    switch (kind) {
    case WarningKind::Corrupt:
        return tr("%1 was damaged. Check that nothing is missing.");
    case WarningKind::Missing:
        return tr("%1 was missing. Check that the targets are complete.");
    case WarningKind::Unreadable:
        return tr(
            "%1 cannot be read, and is left as it is. Changes to it are refused until it is mended and the "
            "Brain is started again.");
    case WarningKind::GenerationFailed:
        return tr("%1 was saved, but its backup generation was not. Check the disk.");
    }
    Q_UNREACHABLE();
}

QStringList Texts::of(const Warning &warning)
{
    QStringList sentences{fill(pattern(warning.kind), warning.file)};
    if (!warning.restoredFrom.isEmpty())
        sentences << Phrases::restoredFrom().arg(warning.restoredFrom);
    if (!warning.quarantinedAs.isEmpty())
        sentences << Phrases::quarantinedAs().arg(warning.quarantinedAs);
    if (warning.kind == WarningKind::Unreadable || warning.kind == WarningKind::GenerationFailed)
        sentences << warning.detail;
    return sentences;
}

QString Texts::span(Duration duration)
{
    if (duration < 1min)
        return tr("%1 s").arg(std::max(duration, 0ms) / 1s);
    if (duration < 1h)
        return tr("%1 min").arg(duration / 1min);
    if (duration < 48h)
        return tr("%1 h").arg(duration / 1h);
    return tr("%1 days").arg(duration / 24h);
}

QString Texts::ago(Duration duration)
{
    return tr("%1 ago").arg(span(duration));
}

QString Texts::fill(const QString &pattern, const QString &first, const QString &second)
{
    QStringList parts = pattern.split("%1"_L1);
    return parts.replaceInStrings(u"%2"_s, second).join(first);
}

} // namespace mimamori
