#include "model/actiontexts.h"

#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {

ActionTexts ActionTexts::of(ActionKind kind)
{
    switch (kind) {
    case ActionKind::Register:
        return {.planned = tr("%1 will become a target, and will need attention whenever it is not running."),
                .done = tr("Registered %1."),
                .label = tr("Register"),
                .name = tr("Register %1"),
                .recorded = tr("Registered as a target")};
    case ActionKind::Replace:
        return {.label = tr("Replace"),
                .name = tr("Replace a target with %1"),
                .question = tr("Replace a target with this UI?"),
                .advice = tr("For a UI that has moved, or whose host was reinstalled."),
                .recorded = tr("Registered in place of another target")};
    case ActionKind::Unregister:
        return {.planned = tr("%1 will no longer be a target. Its processes are left running."),
                .done = tr("Unregistered %1."),
                .label = tr("Unregister"),
                .name = tr("Unregister %1"),
                .question = tr("Unregister this target?"),
                .advice = tr("Nothing will tell you any more when it is missing. It can be registered again "
                             "only while it runs."),
                .recorded = tr("Unregistered")};
    case ActionKind::Acknowledge:
        return {.planned = tr("The warning will be acknowledged."),
                .done = tr("Acknowledged the warning."),
                .label = tr("Acknowledge"),
                .recorded = tr("Warning acknowledged")};
    case ActionKind::RequestExit:
        return {.planned = tr("%1 will be asked to exit. Mimamori will not start it again."),
                .done = tr("Asked %1 to exit."),
                .label = tr("Request exit"),
                .name = tr("Request exit of process %1"),
                .question = tr("Ask process %1 to exit?"),
                .advice = tr("Its answers in progress, and whatever it has not saved, are lost. A UI may "
                             "ignore the request."),
                .recorded = tr("Exit of process %1 requested")};
    case ActionKind::StartBrain:
        return {.planned = tr("The Brain will be started."),
                .done = tr("The Brain is starting."),
                .label = tr("Start"),
                .name = tr("Start the Brain"),
                .recorded = tr("Start requested")};
    case ActionKind::StopBrain:
        return {.planned = tr("The Brain will be stopped. Until it is started again, nothing is answered and "
                              "no UI is watched."),
                .done = tr("The Brain is stopping."),
                .label = tr("Stop"),
                .name = tr("Stop the Brain"),
                .question = tr("Stop the Brain?"),
                .advice = tr("The dashboard keeps working, and can start it again."),
                .recorded = tr("Stop requested")};
    case ActionKind::UnloadModel:
        return {.planned = tr("%1 will be unloaded. An answer in progress still completes."),
                .done = tr("Asked Ollama to unload %1."),
                .label = tr("Unload"),
                .name = tr("Unload %1"),
                .recorded = tr("Unload of %1 requested")};
    case ActionKind::Reload:
        return {.planned = tr(
                    "New questions will use the providers, agents and tools that are now in the settings."),
                .done = tr("Reloaded the providers, agents and tools."),
                .recorded = tr("Settings reloaded")};
    case ActionKind::Halt:
        return {.planned = tr("The Brain will be halted at the level \"%1\", and will take no questions "
                              "until it is resumed."),
                .done = tr("Halted the Brain at the level \"%1\". \"mimamori resume\" ends the halt."),
                .recorded = tr("Halted at the level \"%1\"")};
    case ActionKind::Resume:
        return {.planned = tr("The Brain will take questions again."),
                .done = tr("The Brain takes questions again."),
                .recorded = tr("Resumed")};
    case ActionKind::Test:
        return {.planned = tr("The agent \"%1\" will be asked a short question, which loads its model."),
                .done = tr("Testing the agent \"%1\"."),
                .label = tr("Test"),
                .name = tr("Test the agent \"%1\""),
                .recorded = tr("Test of the agent \"%1\"")};
    case ActionKind::OpenPairing:
        return {.planned = tr("For five minutes, devices may ask to join. None gets in until you allow it."),
                .done = tr("For five minutes, devices may ask to join."),
                .label = tr("Add a device"),
                .recorded = tr("Opened for devices to join")};
    case ActionKind::AllowDevice:
        return {.planned = tr("%1 will be let in, and will stay signed in until it is removed."),
                .done = tr("Allowed %1."),
                .label = tr("Allow"),
                .name = tr("Allow %1"),
                .recorded = tr("Device allowed: %1")};
    case ActionKind::RevokeDevice:
        return {.planned = tr("%1 will be locked out at once, and can no longer reach its conversations."),
                .done = tr("Locked out %1."),
                .label = tr("Remove"),
                .name = tr("Remove %1"),
                .question = tr("Remove this device?"),
                .advice = tr("No other device is affected. It can ask to join again, as a new device."),
                .recorded = tr("Device removed: %1")};
    case ActionKind::ReserveGpu:
        return {.planned = tr(
                    "Answers in progress will complete, and then the models will be unloaded. Meanwhile only "
                    "agents that need no GPU answer."),
                .done = tr("The GPU is kept free."),
                .label = tr("Keep the GPU free"),
                .recorded = tr("GPU kept free")};
    case ActionKind::ReleaseGpu:
        return {.planned = tr("The Brain will use the GPU again."),
                .done = tr("The Brain may use the GPU again."),
                .label = tr("Use the GPU again"),
                .recorded = tr("GPU released")};
    case ActionKind::UseModel:
        return {.planned = tr("%1 will be saved as the Brain's model, and will answer the next question."),
                .done = tr("The Brain now uses %1."),
                .label = tr("Use this model"),
                .name = tr("Choose the model"),
                .question = tr("Which model should the Brain use?"),
                .advice = tr("Conversations go on with the new model."),
                .recorded = tr("Model chosen: %1")};
        // Their commands say more than a sentence.
    case ActionKind::Restore:
        return {.recorded = tr("Targets restored from %1")};
    case ActionKind::RestoreBackup:
        return {.recorded = tr("Restored from the backup %1")};
    case ActionKind::RotateToken:
        return {.recorded = tr("Token \"%1\" rotated")};
    case ActionKind::InstallServers:
    case ActionKind::InstallUi:
        return {.recorded = tr("Service installed: %1")};
    case ActionKind::UninstallServers:
    case ActionKind::UninstallUi:
        return {.recorded = tr("Service removed: %1")};
    }
    Q_UNREACHABLE();
}

QStringList ActionTexts::sentencesOn(const QList<Effect> &effects, QString ActionTexts::*pattern)
{
    constexpr qsizetype mostNamed = 8;
    const bool areAlike =
        effects.size() > 1
        && std::ranges::count(effects, effects.constFirst().kind, &Effect::kind) == effects.size();
    QStringList lines;
    for (const QList<Effect> named = effects.mid(0, mostNamed); const Effect &effect : named)
        lines << (areAlike ? escapeControls(effect.subject)
                           : fillIn(of(effect.kind).*pattern, {escapeControls(effect.subject)}));
    if (effects.size() > mostNamed)
        lines << Phrases::andMore().arg(Texts::count(effects.size() - mostNamed));
    if (areAlike && pattern == &ActionTexts::planned)
        return lines << fillIn(of(effects.constFirst().kind).planned, {tr("Each of these")});
    return areAlike ? QStringList(fillIn(of(effects.constFirst().kind).*pattern, {lines.join(", "_L1)}))
                    : lines;
}

QStringList ActionTexts::preview(const ActionOutcome &outcome)
{
    QStringList sentences = sentencesOn(outcome.effects, &ActionTexts::planned);
    if (const int answers = outcome.answersInProgress; answers > 0)
        sentences << (answers == 1 ? tr("1 answer is in progress.")
                                   : tr("%1 answers are in progress.").arg(answers));
    return sentences;
}

Look ActionTexts::report(const Result<ActionOutcome> &outcome)
{
    if (!outcome) {
        QString text = Texts::of(outcome.error());
        if (outcome.error().code == ErrorCode::Unreachable)
            text += u'\n' + Phrases::outcomeUnknown();
        return {Tone::Bad, Symbol::Cross, text};
    }
    if (!outcome->changed())
        return {Tone::Quiet, Symbol::Info, tr("Nothing to do: things already stand as asked.")};
    if (outcome->dryRun)
        return {};
    const QStringList sentences = sentencesOn(outcome->effects, &ActionTexts::done);
    // Its outcome is yet to come, and may well be a failure.
    if (const ActionKind kind = outcome->effects.constFirst().kind;
        kind == ActionKind::Test || kind == ActionKind::OpenPairing)
        return {Tone::Quiet, Symbol::Wait, sentences.join(u' ')};
    return {Tone::Good, Symbol::Check, sentences.join(u' ')};
}

Look ActionTexts::announcement(const Result<ActionOutcome> &outcome)
{
    const ActionKind kind = outcome ? outcome->effects.value(0).kind : ActionKind();
    return kind == ActionKind::StartBrain || kind == ActionKind::StopBrain || kind == ActionKind::Test
               ? Look()
               : report(outcome);
}

} // namespace mimamori
