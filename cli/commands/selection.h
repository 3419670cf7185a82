#pragma once

#include "protocol/status.h"

namespace mimamori {

/// A target, a key or a process that a command could act on.
struct Candidate
{
    TargetKey key;
    QString hostName;
    DisplayState state = DisplayState::Unknown;
    QList<QUuid> processIds;

    [[nodiscard]] static QList<Candidate> targets(const Status &status);
    /// One for each key, however many processes have it.
    [[nodiscard]] static QList<Candidate> unregisteredKeys(const Status &status);
    [[nodiscard]] static QList<Candidate> processes(const Status &status);
};

/// What the operator typed to pick a candidate. An empty part matches anything.
struct Selector
{
    QString kindOrId; ///< A kind or, if none is called so, the start of a process id or a host id.
    QString target;
    QString host; ///< A host's name, or the start of its id.

    [[nodiscard]] bool isEmpty() const { return kindOrId.isEmpty() && target.isEmpty() && host.isEmpty(); }
    [[nodiscard]] QList<Candidate> filter(QList<Candidate> candidates) const;
    /// Where none or several match, the error lists what there is to choose from.
    [[nodiscard]] Result<Candidate> pickOne(const QList<Candidate> &candidates, const QString &noMatch) const;
};

} // namespace mimamori
