#pragma once

#include "model/livetext.h"

#include <QCoreApplication>

#include <span>

namespace mimamori {

/// One line of a list of UIs: a target, one of its processes, or an unregistered process. It points into a
/// status.
struct UiRow
{
    Q_DECLARE_TR_FUNCTIONS(UiRow)

public:
    const TargetStatus *target = nullptr;   ///< Null for an unregistered process.
    const ProcessStatus *process = nullptr; ///< Null for a target's own line.

    [[nodiscard]] bool isChild() const { return target && process; }
    [[nodiscard]] const TargetKey &key() const { return process ? process->key : target->key; }
    [[nodiscard]] const QString &hostName() const
    {
        return target ? target->hostName : process->labels.hostName;
    }
    /// "voice/default@living-pc"
    [[nodiscard]] QString label() const;
    [[nodiscard]] DisplayState state() const
    {
        return process ? process->displayState() : target->displayState;
    }
    [[nodiscard]] bool isDuplicate() const { return process ? process->duplicate : target->duplicate; }
    [[nodiscard]] bool isInCrashLoop() const { return !process && target->crashLoop; }
    [[nodiscard]] std::span<const ProcessStatus> processes() const;
    [[nodiscard]] std::optional<Timestamp> lastSeenAt() const;
    /// That of the newest process.
    [[nodiscard]] std::optional<Timestamp> startedAt() const;
    [[nodiscard]] QStringList commits() const;

    [[nodiscard]] Look look() const;
    /// Lower for what needs the operator sooner.
    [[nodiscard]] int urgency() const;
    /// The short remarks beside the state.
    [[nodiscard]] QList<Look> notes(Timestamp now) const;
    /// Why it needs attention, in a word or two.
    [[nodiscard]] QString trouble() const;
    /// What the state and the notes mean, and what to do.
    [[nodiscard]] QStringList advice() const;
    /// "For 3 min" and "Seen 2 s ago"
    [[nodiscard]] LiveText timeInState() const;
    [[nodiscard]] LiveText seen() const;
    /// "started 3 h ago"
    [[nodiscard]] LiveText age() const;
    /// What no column tells, of the UI and of the row's own process.
    [[nodiscard]] QList<Fact> details() const;
    [[nodiscard]] QList<Fact> processDetails() const;

private:
    [[nodiscard]] static QList<Look> notesOf(const ProcessStatus &process, Timestamp now);
    [[nodiscard]] std::optional<Look> crashNote() const;
    [[nodiscard]] static QString endingOf(const Observation &observation);
};

} // namespace mimamori
