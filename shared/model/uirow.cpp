#include "model/uirow.h"

#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/action.h"
#include "protocol/text.h"

namespace mimamori {

QString UiRow::label() const
{
    return uiLabel(key(), hostName());
}

std::span<const ProcessStatus> UiRow::processes() const
{
    if (process)
        return {process, 1};
    return {target->processes.constData(), static_cast<std::size_t>(target->processes.size())};
}

std::optional<Timestamp> UiRow::lastSeenAt() const
{
    return process ? process->lastSeenAt : target->lastSeenAt;
}

std::optional<Timestamp> UiRow::startedAt() const
{
    std::optional<Timestamp> newest;
    for (const ProcessStatus &each : processes())
        newest = std::max(newest, each.labels.startedAt);
    return newest;
}

QStringList UiRow::commits() const
{
    QStringList commits;
    for (const ProcessStatus &each : processes()) {
        if (!each.labels.commit.isEmpty())
            commits << escapeControls(Texts::commit(each.labels.commit));
    }
    commits.removeDuplicates();
    return commits;
}

Look UiRow::look() const
{
    Look look = lookOf(state());
    if (look.tone == Tone::Good && (isDuplicate() || isInCrashLoop()))
        return {Tone::Late, Symbol::Triangle, look.text};
    return look;
}

// A duplicate comes after the other troubles, and before what is merely unknown.
int UiRow::urgency() const
{
    // A crash loop keeps its place while its state flickers.
    const int rank = -2 * severity(isInCrashLoop() ? DisplayState::NotRunning : state());
    return isDuplicate() ? std::min(rank, -2 * severity(DisplayState::Unknown) - 1) : rank;
}

QList<Look> UiRow::notes(Timestamp now) const
{
    QList<Look> notes;
    if (const auto note = process ? std::nullopt : crashNote())
        notes << *note;
    for (const ProcessStatus &each : processes()) {
        if (!process && !each.isAlive())
            continue;
        for (const auto remarks = notesOf(each, now); const Look &note : remarks) {
            if (!notes.contains(note))
                notes << note;
        }
    }
    return notes;
}

std::optional<Look> UiRow::crashNote() const
{
    if (target->crashLoop) {
        return Look{Tone::Bad, Symbol::Cross,
                    target->lastCrashExitCode
                        ? tr("Crash loop (exit code %1)").arg(*target->lastCrashExitCode)
                        : tr("Crash loop")};
    }
    const qint64 code = target->lastObservation ? target->lastObservation->exitCode.value_or(0) : 0;
    if (state() == DisplayState::NotRunning && code != 0)
        return Look{Tone::Bad, Symbol::Cross, tr("Exit code %1").arg(code)};
    if (target->crashes == 0)
        return std::nullopt;
    const QString once = target->lastCrashExitCode ? tr("1 recent crash") : tr("1 probable crash");
    return Look{Tone::Late, Symbol::Info,
                target->crashes == 1 ? once : tr("%1 recent crashes").arg(target->crashes)};
}

QString UiRow::trouble() const
{
    if (isInCrashLoop())
        return tr("Crash loop");
    return state() == DisplayState::Running ? tr("Duplicate") : look().text;
}

QList<Look> UiRow::notesOf(const ProcessStatus &process, Timestamp now)
{
    QList<Look> notes;
    if (process.duplicate)
        notes.append({Tone::Late, Symbol::Triangle, tr("Duplicate")});
    if (!process.compatible)
        notes.append({Tone::Late, Symbol::Slash, tr("Unsupported protocol %1").arg(process.protocolVersion)});
    if (process.presumedDead)
        notes.append({Tone::Late, Symbol::Cross, Phrases::probablyCrashed()});
    else if (process.link == Link::Lost)
        notes.append({Tone::Late, Symbol::Triangle, tr("Link lost")});
    if (process.exitRequestedAt) {
        //: %1 is like "3 s ago".
        notes.append({Tone::Quiet, Symbol::Wait,
                      tr("Exit requested %1").arg(Texts::ago(now - *process.exitRequestedAt))});
    }
    return notes;
}

QStringList UiRow::advice() const
{
    const QString host = escapeControls(hostLabel(key(), hostName()));
    if (process && process->presumedDead)
        return {tr("Its connection broke, and a new process took its place. Nothing needs to be ended.")};
    QStringList sentences;
    if (isInCrashLoop()) {
        //: %2 is a host.
        sentences << tr("It has crashed %1 times in a short while. Read its own log on %2, or start it by "
                        "hand there to see why.")
                         .arg(Texts::count(target->crashes), host);
    }
    switch (isInCrashLoop() && state() == DisplayState::NotRunning ? DisplayState::Running : state()) {
    case DisplayState::Running:
        break;
    case DisplayState::Unsupported:
        sentences << tr(
            "It speaks a protocol version that this Brain does not know. Update the older of the two.");
        break;
    case DisplayState::Unknown:
        sentences << tr("The Brain has just started, and has not heard from this UI yet.");
        break;
    case DisplayState::NotResponding:
        //: %1 is a host.
        sentences << tr("Its heartbeats have stopped. It may have crashed or frozen, or %1 may be asleep or "
                        "offline.")
                         .arg(host);
        break;
    case DisplayState::NotRunning:
        //: %1 is a host.
        sentences << tr("Start it on %1, or unregister it if it is no longer needed.").arg(host);
        break;
    }
    if (isDuplicate())
        sentences << tr("More processes are running than are allowed. Ask the surplus ones to exit.");
    return sentences;
}

LiveText UiRow::timeInState() const
{
    if (process || target->history.isEmpty())
        return {};
    //: How long a state has lasted; %1 is like "3 min".
    return {tr("For %1"), LiveText::Form::Since, target->history.constLast().at};
}

LiveText UiRow::age() const
{
    //: %1 is like "3 h ago".
    return startedAt() ? LiveText{tr("started %1"), LiveText::Form::Ago, *startedAt()} : LiveText();
}

LiveText UiRow::seen() const
{
    const auto time = lastSeenAt();
    //: %1 is like "3 s ago".
    return time ? LiveText{tr("Seen %1"), LiveText::Form::Ago, *time}
                : LiveText{tr("Not seen since the Brain started")};
}

QList<Fact> UiRow::processDetails() const
{
    return {{Phrases::version(), {escapeControls(process->labels.version)}},
            {tr("Heartbeat"), {tr("Every %1 s").arg(toSeconds(process->interval))}},
            {tr("Expiry"), {Texts::units().constLast().pattern.arg(toSeconds(process->expiry))}},
            {.title = tr("Instance policy"), .value = {process->policy.toString()}, .isCode = true},
            {tr("Protocol"), {QString::number(process->protocolVersion)}}};
}

QList<Fact> UiRow::details() const
{
    QList<Fact> facts;
    if (target) {
        if (target->lastObservation && target->processes.isEmpty())
            facts.append({tr("Last process"), {endingOf(*target->lastObservation)}});
        facts.append({tr("Registered"), LiveText::moment(target->registeredAt)});
    }
    facts.append({.title = Phrases::hostId(), .value = {escapeControls(key().hostId)}, .isCode = true});
    return facts;
}

QString UiRow::endingOf(const Observation &observation)
{
    if (observation.ended == Ending::Expired)
        return tr("Fell silent");
    return observation.exitCode ? tr("Exited with code %1").arg(*observation.exitCode) : tr("Exited");
}

} // namespace mimamori
