#pragma once

#include <QCoreApplication>

namespace mimamori {

/// The fixed sentences that more than one dashboard says, so that each is worded and translated once.
/// The caller fills in a %1.
class Phrases
{
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    // Verdicts
    static QString checking() { return tr("Checking…"); }
    static QString connectionLost() { return tr("Connection lost"); }
    //: %1 is like "3 s ago".
    static QString checked() { return tr("Checked %1"); }
    static QString outOfDate() { return tr("Last checked %1. What you see below is out of date."); }
    static QString brainStopped() { return tr("The Brain is stopped"); }
    static QString brainStarting() { return tr("The Brain is starting"); }
    static QString brainStopping() { return tr("The Brain is stopping"); }
    static QString brainCrashed() { return tr("The Brain has crashed"); }
    static QString brainFailed() { return tr("The Brain failed to start"); }
    static QString oneNeedsAttention() { return tr("1 needs attention"); }
    static QString manyNeedAttention() { return tr("%1 need attention"); }
    static QString allRunning() { return tr("All %1 UIs running"); }

    // The Brain
    static QString ready() { return tr("Ready to answer"); }
    static QString notReady() { return tr("Not ready"); }
    static QString gracePeriod()
    {
        return tr("Grace period: a UI that has not been heard from stays unknown for another %1.");
    }
    static QString outsideService()
    {
        return tr("A Brain answers although its service is stopped. It was started some other way, and must "
                  "be stopped there.");
    }
    static QString managerUnavailable()
    {
        return tr(
            "The service manager cannot be asked, so the Brain cannot be started or stopped from here.");
    }
    static QString endedWith() { return tr("It ended with exit code %1."); }
    static QString endedWithoutCode() { return tr("It ended without an exit code."); }
    static QString log() { return tr("Log: %1"); }
    static QString startBrain() { return tr("Start the Brain"); }
    static QString stopBrain() { return tr("Stop the Brain"); }
    static QString unloadModel() { return tr("Unload %1"); }

    // Recovery warnings
    static QString recoveryWarning() { return tr("Recovery warning, %1"); }
    static QString restoredFrom() { return tr("The targets come from the generation %1."); }
    static QString quarantinedAs() { return tr("The damaged file is kept as %1."); }

    // The lists of UIs
    static QString unregisteredUis() { return tr("Unregistered UIs"); }
    static QString unregisteredIntro()
    {
        return tr("Seen, but not watched: these are not missed when they stop.");
    }
    static QString listUnavailable() { return tr("The list of UIs is unavailable"); }
    static QString listNeedsBrain()
    {
        return tr("Only a running Brain knows their state. The registrations are kept.");
    }
    static QString chooseTargets() { return tr("Choose which UIs should be running"); }
    static QString registerAdvice()
    {
        return tr("Register a UI from the list below. From then on, it needs attention whenever it is not "
                  "running.");
    }
    static QString noMatch() { return tr("Nothing matches the filter"); }
    //: %1 is a state.
    static QString lastKnown() { return tr("Last known: %1"); }
    static QString noTrouble() { return tr("No recent trouble"); }
    static QString oneTrouble() { return tr("1 recent period of trouble"); }
    static QString manyTroubles() { return tr("%1 recent periods of trouble"); }

    // What to do about a UI
    static QString unsupportedAdvice()
    {
        return tr("It speaks a protocol version that this Brain does not know. Update the older of the two.");
    }
    static QString unknownAdvice()
    {
        return tr("The Brain has just started, and has not heard from this UI yet.");
    }
    //: %1 is a host.
    static QString notRespondingAdvice()
    {
        return tr(
            "Its heartbeats have stopped. It may have crashed or frozen, or %1 may be asleep or offline.");
    }
    //: %1 is a host.
    static QString notRunningAdvice()
    {
        return tr("Start it on %1, or unregister it if it is no longer needed.");
    }
    static QString duplicateAdvice()
    {
        return tr("More processes are running than are allowed. Ask the surplus ones to exit.");
    }

    // Why an action is not offered
    static QString needsAdminToken() { return tr("This needs the admin token."); }
    static QString isConversationToken()
    {
        return tr("That is the conversation token. Use the admin or the view token.");
    }
    static QString awaitConnection() { return tr("This must wait until the connection is back."); }
    static QString awaitTransition() { return tr("Wait until the Brain has finished starting or stopping."); }

    // Confirmations and outcomes
    static QString rehearsing() { return tr("Finding out what would happen…"); }
    static QString replaceQuestion() { return tr("Replace a target with this UI?"); }
    static QString replaceWhich() { return tr("Target to replace"); }
    static QString replaceAdvice() { return tr("For a UI that has moved, or whose host was reinstalled."); }
    static QString unregisterQuestion() { return tr("Unregister this target?"); }
    static QString unregisterAdvice() { return tr("It can be registered again whenever it runs."); }
    static QString exitQuestion() { return tr("Ask process %1 to exit?"); }
    static QString exitAdvice() { return tr("A UI may ignore the request, and then stays running."); }
    static QString stopQuestion() { return tr("Stop the Brain?"); }
    static QString oneAnswerInProgress() { return tr("1 answer is in progress."); }
    static QString manyAnswersInProgress() { return tr("%1 answers are in progress."); }
    static QString nothingToDo() { return tr("Nothing to do: things already stand as asked."); }
    static QString outcomeUnknown()
    {
        return tr("No answer came. Check whether it was done before trying again.");
    }
};

} // namespace mimamori
