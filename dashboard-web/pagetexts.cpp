#include "pagetexts.h"

#include "model/braintexts.h"
#include "model/modeltexts.h"
#include "model/phrases.h"
#include "model/texts.h"

namespace mimamori {
namespace {

/// The page's own texts. It sets what stands between backticks as code.
class Page
{
    Q_DECLARE_TR_FUNCTIONS(Page)

public:
    [[nodiscard]] static QJsonObject signInTexts();
    [[nodiscard]] static QJsonObject verdictTexts();
    [[nodiscard]] static QJsonObject brainTexts();
    [[nodiscard]] static QJsonObject listTexts();
    [[nodiscard]] static QJsonObject detailTexts();
    [[nodiscard]] static QJsonObject modelTexts();
    [[nodiscard]] static QJsonObject buttonTexts();
    [[nodiscard]] static QJsonObject actionTexts();
    [[nodiscard]] static QJsonObject timeTexts();
};

QJsonObject Page::signInTexts()
{
    return {
        {u"signin.title"_s, tr("Sign in")},
        {u"signin.intro"_s, tr("The admin token lets you operate; the view token lets you watch.")},
        {u"signin.token"_s, tr("Token")},
        {u"signin.help"_s,
         tr("On the Brain's host, `mimamori token admin` prints the token. It is kept for this tab only.")},
        {u"signin.wrong"_s, tr("That token is not accepted. Copy it again.")},
        {u"signin.conversation_token"_s, Phrases::isConversationToken()},
        {u"signin.expired"_s, tr("The token has been changed. Sign in with the new one.")},
        {u"signin.view_only"_s, tr("View only. To operate, sign in with the admin token.")},
        {u"api.unreachable"_s, tr("mimamori-web does not answer at %1. Check that it runs.")},
    };
}

QJsonObject Page::verdictTexts()
{
    return {
        {u"verdict.running_one"_s, tr("1 UI running")},
        {u"verdict.running_many"_s, Phrases::allRunning()},
        {u"verdict.attention_one"_s, Phrases::oneNeedsAttention()},
        {u"verdict.attention_many"_s, Phrases::manyNeedAttention()},
        {u"verdict.awaited_one"_s, tr("Waiting to hear from 1 UI")},
        {u"verdict.awaited_many"_s, tr("Waiting to hear from %1 UIs")},
        {u"verdict.nothing_registered"_s, tr("Nothing is registered yet")},
        {u"verdict.stopped"_s, Phrases::brainStopped()},
        {u"verdict.starting"_s, Phrases::brainStarting()},
        {u"verdict.stopping"_s, Phrases::brainStopping()},
        {u"verdict.failed"_s, Phrases::brainFailed()},
        {u"verdict.crashed"_s, Phrases::brainCrashed()},
        {u"verdict.unreachable"_s, tr("The Brain does not answer")},
        {u"verdict.halted"_s, BrainTexts::halted()},
        {u"verdict.checking"_s, Phrases::checking()},
        {u"verdict.lost"_s, Phrases::connectionLost()},
        {u"verdict.lost_advice"_s,
         tr("Reconnecting. If this lasts, check the network, or run `mimamori up` on the Brain's host.")},
        {u"verdict.age"_s, Phrases::checked()},
        {u"verdict.old_age"_s, Phrases::outOfDate()},
    };
}

QJsonObject Page::brainTexts()
{
    return {
        {u"recovery.title"_s, tr("Recovery warnings")},
        {u"recovery.restored_from"_s, Phrases::restoredFrom()},
        {u"recovery.quarantined_as"_s, Phrases::quarantinedAs()},
        {u"brain.title"_s, tr("Brain")},
        {u"brain.readiness"_s, tr("Readiness")},
        {u"brain.ready"_s, Phrases::ready()},
        {u"brain.not_ready"_s, Phrases::notReady()},
        {u"brain.uptime"_s, tr("Uptime")},
        {u"brain.grace"_s, Phrases::gracePeriod()},
        {u"brain.outside_service"_s, Phrases::outsideService()},
        {u"brain.exit_code"_s, Phrases::endedWith()},
        {u"brain.no_exit_code"_s, Phrases::endedWithoutCode()},
        {u"brain.log"_s, tr("Log: `%1`")},
        {u"brain.retrying"_s, BrainTexts::retrying()},
        {u"brain.conversations"_s, tr("Conversations")},
        {u"brain.answering"_s, tr("Answering")},
        {u"brain.not_installed"_s, tr("Its service is not installed. Check `[service]` in config.toml.")},
        {u"brain.unavailable"_s, Phrases::managerUnavailable()},
    };
}

QJsonObject Page::listTexts()
{
    return {
        {u"targets.title"_s, tr("Targets")},
        {u"targets.unavailable"_s, Phrases::listUnavailable()},
        {u"targets.brain_down"_s, Phrases::listNeedsBrain()},
        {u"targets.empty"_s, Phrases::chooseTargets()},
        {u"targets.register_advice"_s, Phrases::registerAdvice()},
        {u"targets.start_advice"_s, tr("Start a UI and it appears here, ready to register. Any program will "
                                       "do: `mimamori run --kind NAME -- COMMAND`")},
        {u"unregistered.title"_s, Phrases::unregisteredUis()},
        {u"unregistered.intro"_s, Phrases::unregisteredIntro()},
        {u"list.filter"_s, tr("Filter")},
        {u"list.no_match"_s, Phrases::noMatch()},
        {u"list.no_match_advice"_s, tr("It looks at kind, target, host and state.")},
        {u"list.shown"_s, tr("Showing %1 of %2")},
        //: %1 is like "3 s ago".
        {u"list.seen"_s, tr("Seen %1")},
        {u"list.not_seen"_s, tr("Not seen since the Brain started")},
        {u"note.duplicate"_s, tr("Duplicate")},
        {u"note.unsupported"_s, tr("Unsupported version")},
        {u"note.link_lost"_s, tr("Link lost")},
        {u"note.exit_requested"_s, tr("Exit requested")},
        {u"note.exit_code"_s, tr("Exit code %1")},
        {u"note.last_known"_s, Phrases::lastKnown()},
        //: The time that the history strips cover; %1 is like "15 min".
        {u"history.span"_s, tr("Last %1")},
        {u"history.calm"_s, Phrases::noTrouble()},
        {u"history.trouble_one"_s, Phrases::oneTrouble()},
        {u"history.trouble_many"_s, Phrases::manyTroubles()},
    };
}

QJsonObject Page::detailTexts()
{
    return {
        //: How long a state has lasted; %1 is like "3 min".
        {u"target.time_in_state"_s, tr("For %1")},
        {u"target.processes"_s, tr("Processes")},
        {u"target.history"_s, tr("Recent changes")},
        {u"target.went_silent"_s, tr("Fell silent")},
        {u"target.exited"_s, tr("Exited")},
        {u"target.exited_with"_s, tr("Exited with code %1")},
        {u"advice.unsupported"_s, Phrases::unsupportedAdvice()},
        {u"advice.unknown"_s, Phrases::unknownAdvice()},
        {u"advice.not_responding"_s, Phrases::notRespondingAdvice()},
        {u"advice.not_running"_s, Phrases::notRunningAdvice()},
        {u"advice.duplicate"_s, Phrases::duplicateAdvice()},
        {u"fact.unknown"_s, tr("Unknown")},
        {u"fact.started"_s, tr("Started")},
        {u"fact.last_seen"_s, tr("Last seen")},
        {u"fact.commit"_s, tr("Commit")},
        {u"fact.version"_s, tr("Version")},
        {u"fact.heartbeat"_s, tr("Heartbeat")},
        {u"fact.policy"_s, tr("Instance policy")},
        {u"fact.protocol"_s, tr("Protocol")},
        {u"fact.registered"_s, tr("Registered")},
        {u"fact.host_id"_s, tr("Host ID")},
        {u"fact.last_process"_s, tr("Last process")},
        {u"fact.expiry"_s, tr("Expiry")},
        {u"process.interval"_s, tr("Every %1 s")},
    };
}

QJsonObject Page::modelTexts()
{
    return {
        {u"models.title"_s, tr("Models")},
        {u"models.unavailable"_s, tr("The list of models is unavailable")},
        {u"models.empty"_s, tr("No model is loaded")},
        {u"models.empty_advice"_s,
         tr("The Brain has none either. Choose one with `mimamori up --model NAME`.")},
        {u"models.used_by_brain"_s, ModelTexts::usedByBrain()},
        {u"models.still_loaded"_s, ModelTexts::advice(ModelState::StillLoaded)},
        {u"models.share"_s, tr("%1% GPU")},
        {u"models.cpu_only"_s, tr("CPU only")},
        {u"models.share_unknown"_s, tr("GPU share unknown")},
        //: %1 is like "4 min".
        {u"models.countdown"_s, tr("Unloads in %1")},
        {u"models.when_idle"_s, tr("Unloads when idle")},
        {u"models.never"_s, tr("Never unloads by itself")},
        {u"models.expiry_unknown"_s, tr("Time of unload unknown")},
    };
}

QJsonObject Page::buttonTexts()
{
    return {
        {u"button.sign_in"_s, tr("Sign in")},
        {u"button.sign_out"_s, tr("Sign out")},
        {u"button.start"_s, tr("Start")},
        {u"button.stop"_s, tr("Stop")},
        {u"button.register"_s, tr("Register")},
        {u"button.replace"_s, tr("Replace")},
        {u"button.unregister"_s, tr("Unregister")},
        {u"button.exit"_s, tr("Request exit")},
        {u"button.acknowledge"_s, tr("Acknowledge")},
        {u"button.unload"_s, tr("Unload")},
        {u"button.more"_s, tr("Show more")},
        {u"button.cancel"_s, tr("Cancel")},
        {u"button.close"_s, tr("Close")},
        {u"name.start"_s, Phrases::startBrain()},
        {u"name.stop"_s, Phrases::stopBrain()},
        {u"name.register"_s, tr("Register %1")},
        {u"name.replace"_s, tr("Replace a target with %1")},
        {u"name.unregister"_s, tr("Unregister %1")},
        {u"name.exit"_s, tr("Request exit of process %1")},
        {u"name.unload"_s, Phrases::unloadModel()},
        {u"name.filter_targets"_s, tr("Filter the targets")},
        {u"name.filter_unregistered"_s, tr("Filter the unregistered UIs")},
        {u"blocked.view_only"_s, Phrases::needsAdminToken()},
        {u"blocked.stale"_s, Phrases::awaitConnection()},
        {u"blocked.unloading"_s, tr("It is being unloaded. An answer in progress completes first.")},
        {u"blocked.in_transition"_s, Phrases::awaitTransition()},
    };
}

QJsonObject Page::actionTexts()
{
    return {
        {u"confirm.checking"_s, Phrases::rehearsing()},
        {u"confirm.replace"_s, Phrases::replaceQuestion()},
        {u"confirm.replace_which"_s, Phrases::replaceWhich()},
        {u"confirm.replace_advice"_s, Phrases::replaceAdvice()},
        {u"confirm.unregister"_s, Phrases::unregisterQuestion()},
        {u"confirm.unregister_advice"_s, Phrases::unregisterAdvice()},
        {u"confirm.exit"_s, Phrases::exitQuestion()},
        {u"confirm.exit_advice"_s, Phrases::exitAdvice()},
        {u"confirm.stop"_s, Phrases::stopQuestion()},
        {u"confirm.stop_advice"_s, tr("This page keeps working, and can start it again.")},
        {u"confirm.answer_one"_s, Phrases::oneAnswerInProgress()},
        {u"confirm.answer_many"_s, Phrases::manyAnswersInProgress()},
        {u"done.register"_s, tr("%1 is registered.")},
        {u"done.unregister"_s, tr("%1 is unregistered.")},
        {u"done.exit"_s, tr("%1 has been asked to exit.")},
        {u"done.acknowledge"_s, tr("The warning is acknowledged.")},
        {u"done.start"_s, tr("The Brain has been asked to start.")},
        {u"done.stop"_s, tr("The Brain has been asked to stop.")},
        {u"done.unload"_s, tr("Ollama has been asked to unload %1.")},
        {u"done.nothing"_s, Phrases::nothingToDo()},
        {u"done.unknown"_s, Phrases::outcomeUnknown()},
    };
}

QJsonObject Page::timeTexts()
{
    return {
        {u"time.now"_s, tr("just now")},   {u"time.ago"_s, tr("%1 ago")}, {u"time.seconds"_s, tr("%1 s")},
        {u"time.minutes"_s, tr("%1 min")}, {u"time.hours"_s, tr("%1 h")}, {u"time.days"_s, tr("%1 days")},
    };
}

QJsonObject sharedTexts()
{
    QJsonObject texts{{u"service.crashed"_s, Texts::crashed()}};
    for (const DisplayState state : allValues<DisplayState>())
        texts.insert(u"state."_s + wireName(state), Texts::of(state));
    for (const ServiceState state : allValues<ServiceState>())
        texts.insert(u"service."_s + wireName(state), Texts::of(state));
    for (const ModelState state : allValues<ModelState>())
        texts.insert(u"model."_s + wireName(state), ModelTexts::state(state));
    for (const QList<ErrorCode> codes = allErrorCodes(); const ErrorCode code : codes) {
        // For a code without a text, the page shows the message anyway.
        if (const QString pattern = Texts::pattern(code);
            pattern != "%2"_L1 && !Texts::isOfConversations(code))
            texts.insert(u"error."_s + wireName(code), pattern);
    }
    texts.insert(u"error.provider_unreachable.no_subject"_s,
                 Texts::of(Error{ErrorCode::ProviderUnreachable, u"%2"_s}));
    for (const EffectKind kind : allValues<EffectKind>())
        texts.insert(u"effect."_s + wireName(kind), Texts::pattern(kind));
    for (const WarningKind kind : allValues<WarningKind>())
        texts.insert(u"warning."_s + wireName(kind), Texts::pattern(kind));
    for (const HaltLevel level : allValues<HaltLevel>()) {
        texts.insert(u"halt."_s + wireName(level), BrainTexts::state(level));
        texts.insert(u"halt_advice."_s + wireName(level), BrainTexts::advice(level));
    }
    texts.insert(u"failure.killed"_s, BrainTexts::failureAdvice(std::nullopt));
    texts.insert(u"brain.failed_advice"_s, BrainTexts::failureAdvice(-1));
    for (const int exitCode : BrainTexts::tellingExitCodes)
        texts.insert(u"exit.%1"_s.arg(exitCode), BrainTexts::failureAdvice(exitCode));
    return texts;
}

} // namespace

QJsonObject pageTexts()
{
    QJsonObject texts = sharedTexts();
    for (const QJsonObject &group : {Page::signInTexts(), Page::verdictTexts(), Page::brainTexts(),
                                     Page::listTexts(), Page::detailTexts(), Page::modelTexts(),
                                     Page::buttonTexts(), Page::actionTexts(), Page::timeTexts()}) {
        for (const QString &key : group.keys())
            texts.insert(key, group[key]);
    }
    return texts;
}

} // namespace mimamori
