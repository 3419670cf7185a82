#include "model/uicolumns.h"

#include "model/texts.h"
#include "protocol/action.h"
#include "protocol/text.h"

#include <QCollator>

namespace mimamori {

namespace {

/// "clock-2" before "clock-10", whatever the reader's language.
std::weak_ordering compareNames(const QString &left, const QString &right)
{
    static const QCollator collator = [] {
        QCollator natural{QLocale(QLocale::English)};
        natural.setNumericMode(true);
        return natural;
    }();
    return left == right ? std::strong_ordering::equal : collator.compare(left, right) <=> 0;
}

} // namespace

QString UiColumns::title(Column column)
{
    switch (column) {
    case State:
        return tr("State");
    case Kind:
        return tr("Kind");
    case Target:
        return tr("Target");
    case Host:
        return tr("Host");
    case LastSeen:
        return tr("Last seen");
    case Started:
        return tr("Started");
    case Commit:
        return tr("Commit");
    case Notes:
        return tr("Notes");
    case History:
    case ColumnCount:
        break;
    }
    return {};
}

LiveText UiColumns::cell(const UiRow &row, Column column, Timestamp now)
{
    switch (column) {
    case State:
        return {row.look().text};
    case Kind:
        return {row.isChild() ? Texts::shortId(row.process->id) : escapeControls(row.key().uiKind)};
    case Target:
        return {row.isChild() ? QString() : escapeControls(row.key().targetId)};
    case Host:
        return {row.isChild() ? QString() : escapeControls(hostLabel(row.key(), row.hostName()))};
    case LastSeen:
        return LiveText::ago(row.lastSeenAt());
    case Started:
        return LiveText::ago(row.startedAt());
    case Commit:
        return {row.commits().join(u' ')};
    case Notes:
        return {joined(row.notes(now), u", "_s)};
    case History:
    case ColumnCount:
        break;
    }
    return {};
}

QList<Fact> UiColumns::facts(const UiRow &row, Timestamp now)
{
    QList<Fact> facts;
    for (int number = LastSeen; number < Notes; ++number) {
        const auto column = static_cast<Column>(number);
        facts.append({.title = title(column), .value = cell(row, column, now), .isCode = column == Commit});
        if (const Fact &fact = facts.constLast(); fact.isCode && row.process)
            facts.last().detail = row.process->labels.commit;
    }
    return facts;
}

bool UiColumns::comesBefore(const UiRow &left, const UiRow &right, Column column)
{
    for (const Column each : {column, Kind, Target, Host, Started}) {
        if (const auto order = compare(left, right, each); std::is_neq(order))
            return std::is_lt(order);
    }
    if (left.key() != right.key())
        return left.key() < right.key();
    return left.process && right.process && left.process->id < right.process->id;
}

std::weak_ordering UiColumns::compare(const UiRow &left, const UiRow &right, Column column)
{
    switch (column) {
    case State:
        return left.urgency() <=> right.urgency();
    case Kind:
        return compareNames(left.key().uiKind, right.key().uiKind);
    case Target:
        return compareNames(left.key().targetId, right.key().targetId);
    case Host:
        return compareNames(hostLabel(left.key(), left.hostName()), hostLabel(right.key(), right.hostName()));
    case LastSeen:
        return right.lastSeenAt() <=> left.lastSeenAt();
    case Started:
        return right.startedAt() <=> left.startedAt();
    case Notes:
        return right.notes({}).size() <=> left.notes({}).size();
    default:
        return compareNames(cell(left, column, {}).text, cell(right, column, {}).text);
    }
}

} // namespace mimamori
