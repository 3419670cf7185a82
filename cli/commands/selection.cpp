#include "commands/selection.h"

#include "commands/command.h"
#include "model/texts.h"
#include "output/table.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

/// A shorter word could be a mistyped kind that happens to begin an id.
constexpr qsizetype shortestIdPrefix = 4;

bool beginsId(const QString &prefix, const QString &id)
{
    return prefix.size() >= shortestIdPrefix && id.startsWith(prefix, Qt::CaseInsensitive);
}

Candidate candidateOf(const ProcessStatus &process)
{
    return {process.key, process.labels.hostName, process.displayState(), {process.id}};
}

QString listOf(const QList<Candidate> &candidates)
{
    QList<Terminal::Line> rows;
    for (const Candidate &candidate : candidates) {
        QStringList ids;
        for (const QUuid &id : candidate.processIds)
            ids << Texts::shortId(id);
        rows.append({{candidate.key.uiKind},
                     {"--target "_L1 + candidate.key.targetId},
                     {"--host "_L1 + candidate.key.hostId.left(8)},
                     {candidate.hostName},
                     {lookOf(candidate.state).text},
                     {ids.join(u' ')}});
    }
    QString text;
    for (const auto lines = alignColumns(rows); const Terminal::Line &line : lines) {
        text += u'\n';
        for (const Terminal::Span &span : line)
            text += escapeControls(span.text);
    }
    return text;
}

} // namespace

QList<Candidate> Candidate::targets(const Status &status)
{
    QList<Candidate> candidates;
    for (const TargetStatus &target : status.targets) {
        candidates.append({target.key, target.hostName, target.displayState});
        for (const ProcessStatus &process : target.processes)
            candidates.last().processIds.append(process.id);
    }
    return candidates;
}

QList<Candidate> Candidate::unregisteredKeys(const Status &status)
{
    QMap<TargetKey, Candidate> byKey;
    for (const ProcessStatus &process : status.unregistered) {
        const auto known = byKey.find(process.key);
        if (known == byKey.end()) {
            byKey.insert(process.key, candidateOf(process));
            continue;
        }
        known->processIds.append(process.id);
        if (process.state == ProcessState::Running)
            known->state = DisplayState::Running;
    }
    return byKey.values();
}

QList<Candidate> Candidate::processes(const Status &status)
{
    QList<Candidate> candidates;
    for (const TargetStatus &target : status.targets)
        std::ranges::transform(target.processes, std::back_inserter(candidates), candidateOf);
    std::ranges::transform(status.unregistered, std::back_inserter(candidates), candidateOf);
    return candidates;
}

QList<Candidate> Selector::filter(QList<Candidate> candidates) const
{
    const auto hasKind = [this](const Candidate &candidate) { return candidate.key.uiKind == kindOrId; };
    const auto hasId = [this](const Candidate &candidate) {
        return beginsId(kindOrId, candidate.key.hostId)
               || std::ranges::any_of(candidate.processIds,
                                      [this](const QUuid &id) { return beginsId(kindOrId, toString(id)); });
    };
    const auto hasHost = [this](const Candidate &candidate) {
        return candidate.hostName.compare(host, Qt::CaseInsensitive) == 0 || candidate.key.hostId == host
               || beginsId(host, candidate.key.hostId);
    };
    const bool isKind = std::ranges::any_of(candidates, hasKind);
    candidates.removeIf([&](const Candidate &candidate) {
        const bool matches = (kindOrId.isEmpty() || (isKind ? hasKind(candidate) : hasId(candidate)))
                             && (target.isEmpty() || candidate.key.targetId == target)
                             && (host.isEmpty() || hasHost(candidate));
        return !matches;
    });
    return candidates;
}

Result<Candidate> Selector::pickOne(const QList<Candidate> &candidates, const QString &noMatch) const
{
    const QList<Candidate> matches = filter(candidates);
    if (matches.size() == 1)
        return matches.first();
    if (matches.size() > 1) {
        return usageError(
            Cli::tr("More than one matches. Choose with --target, --host or the start of a process id:")
            + listOf(matches));
    }
    const QString choices =
        candidates.isEmpty() ? QString() : u'\n' + Cli::tr("These are the choices:") + listOf(candidates);
    return Error{ErrorCode::Failed, noMatch + choices};
}

} // namespace mimamori
