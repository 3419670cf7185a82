#pragma once

#include "protocol/cause.h"

/// Why a server does not start or stop, or its manager cannot be asked.
namespace mimamori::causes {

inline const CauseKind holderGone{
    "holder_gone",
    QT_TRANSLATE_NOOP("Cause", "The process that holds %1 has ended, or runs in another container.")};
inline const CauseKind cannotStop{"cannot_stop", QT_TRANSLATE_NOOP("Cause", "Cannot stop %1: %2.")};
inline const CauseKind programMissing{
    "program_missing",
    QT_TRANSLATE_NOOP(
        "Cause",
        "%1 is not in %2. Install it there, or use \"mimamori connect\" for a Brain on another host.")};
inline const CauseKind cannotStart{"cannot_start", QT_TRANSLATE_NOOP("Cause", "Cannot start %1: %2.")};
inline const CauseKind backendUnsupported{
    "backend_unsupported",
    QT_TRANSLATE_NOOP("Cause", "This release cannot drive the back end \"%1\". Use that manager's own "
                               "commands, or set backend = \"process\" under [service].")};
inline const CauseKind brainElsewhere{
    "brain_elsewhere",
    QT_TRANSLATE_NOOP("Cause", "The Brain runs on another host. To start and stop it from here, run "
                               "\"mimamori connect\" with the address of its web view.")};
inline const CauseKind timelineElsewhere{
    "timeline_elsewhere",
    QT_TRANSLATE_NOOP("Cause", "The timeline is on the Brain's host. To read it from here, run \"mimamori "
                               "connect\" with the address of its web view.")};
inline const CauseKind portTaken{
    "port_taken",
    QT_TRANSLATE_NOOP("Cause", "%1 is taken by %2. Stop that program, or change \"listen\" in config.toml.")};
inline const CauseKind cannotListen{
    "cannot_listen",
    QT_TRANSLATE_NOOP("Cause", "Cannot listen on %1: %2. Change \"listen\" in config.toml.")};
inline const CauseKind anotherProgram{"another_program", QT_TRANSLATE_NOOP("Cause", "another program")};
inline const CauseKind homeTaken{
    "home_taken", QT_TRANSLATE_NOOP("Cause", "%1 is already running on the home %2: %3 holds its lock. Stop "
                                             "that one first, or set MIMAMORI_HOME.")};
inline const CauseKind unseenProcess{"unseen_process",
                                     QT_TRANSLATE_NOOP("Cause", "a process that cannot be seen from here")};
inline const CauseKind busSilent{"bus_silent", QT_TRANSLATE_NOOP("Cause", "no answer in time")};
inline const CauseKind busMissing{"bus_missing", QT_TRANSLATE_NOOP("Cause", "no bus at %1")};
inline const CauseKind systemdUnreachable{
    "systemd_unreachable",
    QT_TRANSLATE_NOOP("Cause", "systemd cannot be asked (%1). Check it with \"systemctl status\".")};
inline const CauseKind userManagerUnreachable{
    "user_manager_unreachable",
    QT_TRANSLATE_NOOP("Cause", "Your systemd user manager cannot be asked (%1). Try \"sudo systemctl restart "
                               "user@%2\". Under WSL, /etc/wsl.conf needs systemd=true under [boot].")};
inline const CauseKind systemdForbids{
    "systemd_forbids",
    QT_TRANSLATE_NOOP("Cause", "systemd does not let this user control the unit. Use \"sudo systemctl\", or "
                               "add the polkit rule from docs/services.md.")};
inline const CauseKind systemdRefuses{"systemd_refuses", QT_TRANSLATE_NOOP("Cause", "systemd refuses: %1")};
inline const CauseKind unitStateUnknown{
    "unit_state_unknown", QT_TRANSLATE_NOOP("Cause", "systemd reports the unknown state \"%1\".")};
inline const CauseKind unitMissing{
    "unit_missing",
    QT_TRANSLATE_NOOP("Cause", "systemd has no unit %1. Install it with \"mimamori service install\".")};
inline const CauseKind unitMasked{
    "unit_masked", QT_TRANSLATE_NOOP("Cause", "The unit %1 is masked. Free it with systemctl's \"unmask\".")};
inline const CauseKind unitUnloadable{
    "unit_unloadable",
    QT_TRANSLATE_NOOP("Cause",
                      "systemd cannot load the unit %1. systemctl's \"status\" names the faulty line.")};
inline const CauseKind restartsSoFar{"restarts_so_far",
                                     QT_TRANSLATE_NOOP("Cause", "Automatic restarts so far: %1.")};
inline const CauseKind systemdRetries{"systemd_retries",
                                      QT_TRANSLATE_NOOP("Cause", "systemd is trying again.")};
inline const CauseKind endedByWatchdog{
    "ended_by_watchdog",
    QT_TRANSLATE_NOOP("Cause", "It stopped responding, and systemd's watchdog ended it.")};
inline const CauseKind stopTimedOut{"stop_timed_out",
                                    QT_TRANSLATE_NOOP("Cause", "It did not stop in time, and was killed.")};
inline const CauseKind startTimedOut{"start_timed_out",
                                     QT_TRANSLATE_NOOP("Cause", "It did not become ready in time.")};
inline const CauseKind killedForMemory{"killed_for_memory",
                                       QT_TRANSLATE_NOOP("Cause", "It was killed because memory ran out.")};
inline const CauseKind endedBySignal{"ended_by_signal",
                                     QT_TRANSLATE_NOOP("Cause", "It was ended by signal %1.")};
inline const CauseKind startLimitHit{"start_limit_hit",
                                     QT_TRANSLATE_NOOP("Cause", "It was started too often in a short time.")};
inline const CauseKind cannotExecute{
    "cannot_execute",
    QT_TRANSLATE_NOOP("Cause",
                      "Its program cannot be run. If it has moved, run \"mimamori service install\" again.")};
inline const CauseKind endedWithoutCause{
    "ended_without_cause",
    QT_TRANSLATE_NOOP("Cause", "It ended without giving a cause; systemd's verdict is \"%1\".")};
inline const CauseKind serviceMissing{
    "service_missing",
    QT_TRANSLATE_NOOP("Cause", "Windows has no service %1. Install it with \"mimamori service install\".")};
inline const CauseKind serviceForbidden{
    "service_forbidden",
    QT_TRANSLATE_NOOP("Cause",
                      "This user may not operate the service %1. \"mimamori service install\" grants that.")};
inline const CauseKind windowsRefuses{
    "windows_refuses",
    QT_TRANSLATE_NOOP("Cause", "Windows refuses for the service %1: %2. If it has been moved or changed, run "
                               "\"mimamori service install\" again.")};
inline const CauseKind causeNotRecorded{
    "cause_not_recorded", QT_TRANSLATE_NOOP("Cause", "It could not record the cause. Its log has it.")};
inline const CauseKind windowsReports{"windows_reports", QT_TRANSLATE_NOOP("Cause", "Windows reports: %1.")};
inline const CauseKind managerSilent{
    "manager_silent", QT_TRANSLATE_NOOP("Cause", "Windows's Service Control Manager does not answer.")};
inline const CauseKind doneOnBrainsHost{
    "done_on_brains_host",
    QT_TRANSLATE_NOOP("Cause", "That is done on the Brain's host, or through its mimamori-web.")};
inline const CauseKind savedButNotInForce{
    "saved_but_not_in_force",
    QT_TRANSLATE_NOOP("Cause", "The change is saved in config.toml, but the Brain has not taken it up. %1")};

} // namespace mimamori::causes
