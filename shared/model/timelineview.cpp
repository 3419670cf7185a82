#include "model/timelineview.h"
#include "model/actiontexts.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

#include <QSet>

namespace mimamori {
namespace {

constexpr int storyLength = 50;
constexpr Duration week = 7 * 24h;

/// For each crash of the last seven days, how many its UI had had by then. Zero for any other event.
QList<qint64> crashNumbers(const TimelineQuery &query, const TimelinePage &page, Timestamp now)
{
    QList<qint64> numbers(page.events.size());
    const bool isWeekWhole = query.since <= now - week && (!page.next || page.next->at < now - week);
    QHash<TargetKey, qint64> counts;
    for (qsizetype index = page.events.size() - 1; isWeekWhole && index >= 0; --index) {
        if (const TimelineEvent &event = page.events[index]; event.isCrash() && event.at >= now - week)
            numbers[index] = counts[event.key] += event.count;
    }
    return numbers;
}

} // namespace

TimelineView TimelineView::of(const TimelineQuery &query, const Result<TimelinePage> &page, Timestamp now)
{
    if (!page)
        return {.notices = {{Tone::Late, Symbol::Triangle,
                             tr("The timeline is unavailable. %1").arg(Texts::of(page.error()))}}};

    TimelineView view;
    const QList<qint64> numbers = crashNumbers(query, *page, now);
    QSet<QString> advised;
    for (qsizetype index = 0; index < page->events.size(); ++index) {
        const TimelineEvent &event = page->events[index];
        EventLine &line = view.lines.emplace_back(lineOf(event));
        if (event.count == 1)
            line.look.text = asRepeatThisWeek(line.look.text, numbers[index]);
        if (const QString said = line.who + line.advice; advised.contains(said) && event.why.isEmpty())
            line.advice.clear();
        else
            advised << said;
    }
    if (page->hasGap)
        view.notices.append({Tone::Late, Symbol::Triangle,
                             tr("The timeline has a gap: a part of it is damaged or cannot be read.")});
    else if (view.lines.isEmpty())
        view.notices.append({Tone::Quiet, Symbol::Info, tr("Nothing has been recorded.")});
    return view;
}

TimelineQuery TimelineView::storyOf(const TargetKey &key)
{
    return {.key = key, .limit = storyLength};
}

EventLine TimelineView::lineOf(const TimelineEvent &event)
{
    EventLine line{event.at, event.hasKey()                    ? uiLabel(event.key, event.hostName)
                             : event.type.startsWith("ui."_L1) ? Phrases::unregisteredUis()
                                                               : Phrases::brain()};
    if (const auto type = fromWireName<EventType>(event.type)) {
        line.look = lookOf(*type, event);
        line.advice = escapeControls(adviceOn(*type, event));
    } else if (const auto kind = fromWireName<ActionKind>(event.type)) {
        line.look = action(*kind, event);
    } else {
        line.look = {Tone::Quiet, Symbol::Info, event.type};
    }
    line.who = escapeControls(line.who);
    line.look.text = escapeControls(line.look.text);
    if (event.count > 1) {
        //: %2 is a count, and %1 a date and time.
        line.repeats = {fillIn(tr("%2 times since %1"), {u"%1"_s, Texts::count(event.count)}),
                        LiveText::Form::Moment, event.since.value_or(event.at)};
    }
    return line;
}

Look TimelineView::lookOf(EventType type, const TimelineEvent &event)
{
    switch (type) {
    case EventType::UiStarted:
        if (event.cause == eventCause::update)
            return {Tone::Good, Symbol::Check,
                    tr("Was started, updated to %1").arg(Texts::commit(event.commit))};
        [[fallthrough]];
    case EventType::BrainStarted:
        return {Tone::Good, Symbol::Check, tr("Was started")};
    case EventType::UiEnded:
        return ending(event);
    case EventType::UiExpired:
        if (event.cause == eventCause::missing)
            return {Tone::Bad, Symbol::Cross, tr("Was not heard from after the Brain's start")};
        return {Tone::Late, Symbol::Triangle, tr("Stopped responding")};
    case EventType::UiRevived:
        return {Tone::Good, Symbol::Check, tr("Was heard from again")};
    case EventType::UiDuplicate:
        return {Tone::Late, Symbol::Triangle, tr("Ran as a duplicate")};
    case EventType::BrainStopped:
        if (event.cause == eventCause::killed)
            return {Tone::Late, Symbol::Triangle, tr("Did not stop in time, and was killed")};
        return {Tone::Quiet, Symbol::Square, tr("Was stopped")};
    case EventType::BrainCrashed:
        return {Tone::Bad, Symbol::Cross, tr("Crashed or was killed, within a minute of this time")};
    case EventType::BrainSlept:
        return {Tone::Quiet, Symbol::Pause,
                event.count > 1 ? tr("Slept or was frozen")
                                : tr("Woke after %1 asleep or frozen")
                                      .arg(Texts::span(event.at - event.since.value_or(event.at)))};
    case EventType::HostRestarted:
        return event.cause == eventCause::unclean
                   ? Look{Tone::Late, Symbol::Triangle,
                          tr("Its host went down while it ran, within a minute of this time")}
                   : Look{Tone::Quiet, Symbol::Info, tr("Its host was restarted")};
    case EventType::BrainReady:
        return {Tone::Good, Symbol::Check, tr("Became ready to answer")};
    case EventType::BrainNotReady:
        return event.cause == wireName(ErrorCode::Halted)
                   ? Look{Tone::Late, Symbol::Pause, tr("Was halted")}
                   : Look{Tone::Bad, Symbol::Cross, tr("Could not answer")};
    case EventType::Warning:
        return warning(event);
    }
    Q_UNREACHABLE();
}

Look TimelineView::ending(const TimelineEvent &event)
{
    if (event.cause == eventCause::probableCrash)
        return {Tone::Bad, Symbol::Cross, Phrases::probablyCrashed()};
    if (event.cause == eventCause::requested)
        return {Tone::Quiet, Symbol::Square, tr("Ended as the operator asked")};
    if (event.cause == eventCause::crash)
        return {Tone::Bad, Symbol::Cross,
                event.exitCode ? tr("Crashed with exit code %1").arg(*event.exitCode)
                               : tr("Ended with a crash")};
    return {Tone::Quiet, Symbol::Square,
            event.exitCode.value_or(0) == 0 ? tr("Ended")
                                            : tr("Was stopped, and ended with code %1").arg(*event.exitCode)};
}

Look TimelineView::warning(const TimelineEvent &event)
{
    QString text = tr("A recovery warning about %1").arg(event.subject);
    if (event.cause == eventCause::gap)
        text = tr("The timeline has a gap before this time");
    else if (fromWireName<FailureCause>(event.cause))
        text = tr("The agent \"%1\" began to fail").arg(event.subject);
    return {Tone::Late, Symbol::Triangle, text};
}

Look TimelineView::action(ActionKind kind, const TimelineEvent &event)
{
    const auto end = kind == ActionKind::ReserveGpu ? parseRfc3339(event.subject) : std::nullopt;
    const QString what =
        end ? tr("GPU kept free until %1").arg(Texts::deadline(*end, event.at))
            : fillIn(ActionTexts::of(kind).recorded,
                     {specOf(kind).arguments == ActionArguments::Process ? event.subject.left(8)
                                                                         : event.subject});
    const QString who = event.device.isEmpty() ? event.actor : event.device;
    if (event.cause.isEmpty())
        //: %1 is like "Stop requested", and %2 a role or a device.
        return {Tone::Quiet, Symbol::Info, tr("%1, by %2").arg(what, who)};
    const QString pattern =
        event.cause == "denied"_L1 ? tr("%1, by %2, but refused") : tr("%1, by %2, but it failed");
    return {Tone::Late, Symbol::Slash, pattern.arg(what, who)};
}

QString TimelineView::adviceOn(EventType type, const TimelineEvent &event)
{
    const QString host = hostLabel(event.key, event.hostName);
    if (event.isCrash() && event.hasKey())
        return tr("Its own log on %1 may say why.").arg(host);
    if (event.cause == eventCause::missing)
        return tr("It ended while the Brain was down, or cannot reach the Brain. Start it again on %1.")
            .arg(host);
    if (type == EventType::UiExpired)
        return tr("It may have crashed or frozen, or %1 may have been asleep or offline.").arg(host);
    if (type == EventType::BrainCrashed)
        return tr("It may have run out of memory. Its log may say why; \"mimamori service install\" has it "
                  "started again by itself.");
    if (event.cause == eventCause::unclean)
        return tr("The power may have failed, or WSL or Windows was shut down.");
    return event.cause == wireName(ErrorCode::Halted) ? QString() : event.why.text();
}

QString TimelineView::asRepeatThisWeek(const QString &sentence, qint64 number)
{
    if (number < 2)
        return sentence;
    if (number <= 3)
        return (number == 2 ? tr("%1, the second time this week") : tr("%1, the third time this week"))
            .arg(sentence);
    return tr("%1, which makes %2 times this week").arg(sentence, Texts::count(number));
}

} // namespace mimamori
