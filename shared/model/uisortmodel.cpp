#include "model/uisortmodel.h"

namespace mimamori {
namespace {

using enum UiTableModel::Column;

std::weak_ordering compareNames(const QString &left, const QString &right)
{
    return left.compare(right, Qt::CaseInsensitive) <=> 0;
}

std::weak_ordering compareBy(UiTableModel::Column column, const UiTableModel &table, const UiRow &left,
                             const UiRow &right)
{
    const auto urgency = [](const UiRow &row) {
        return std::pair(Summaries::tone(row.state(), row.isDuplicate()), -severity(row.state()));
    };
    const auto troubles = [&](const UiRow &row) {
        return row.process ? 0 : table.strip(*row.target).troubles;
    };
    switch (column) {
    case State:
        return urgency(left) <=> urgency(right);
    case Kind:
        return compareNames(left.key().uiKind, right.key().uiKind);
    case Target:
        return compareNames(left.key().targetId, right.key().targetId);
    case Host:
        return compareNames(left.hostName(), right.hostName());
    case LastSeen:
        return right.lastSeenAt() <=> left.lastSeenAt();
    case Started:
        return right.startedAt() <=> left.startedAt();
    case Commit:
        return compareNames(left.commits(), right.commits());
    case Notes:
        return table.notes(right).size() <=> table.notes(left).size();
    default:
        return troubles(right) <=> troubles(left);
    }
}

} // namespace

UiSortModel::UiSortModel(UiTableModel &table, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_table(table)
{
    QSortFilterProxyModel::setSourceModel(&table);
    QSortFilterProxyModel::sort(State);
}

void UiSortModel::setFilter(const QString &words)
{
    m_words = words.simplified().split(u' ', Qt::SkipEmptyParts);
    invalidate();
}

// No process is filtered out. The base class would build a mapping for every target to find that out, and
// then go through them all at each update.
bool UiSortModel::hasChildren(const QModelIndex &parent) const
{
    return parent.isValid() ? m_table.hasChildren(mapToSource(parent)) : rowCount() > 0;
}

bool UiSortModel::filterAcceptsRow(int sourceRow, const QModelIndex &sourceParent) const
{
    if (m_words.isEmpty() || sourceParent.isValid())
        return true;
    const UiRow row = m_table.rowAt(m_table.index(sourceRow, 0));
    return std::ranges::all_of(m_words, [&](const QString &word) {
        return std::ranges::any_of(std::array{Kind, Host, Target, State, Commit, Notes}, [&](auto column) {
            return m_table.text(row, column).contains(word, Qt::CaseInsensitive);
        });
    });
}

bool UiSortModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const UiRow leftRow = m_table.rowAt(left);
    const UiRow rightRow = m_table.rowAt(right);
    for (const auto column :
         {static_cast<UiTableModel::Column>(left.column()), Host, Kind, Target, Started}) {
        if (const auto order = compareBy(column, m_table, leftRow, rightRow); std::is_neq(order))
            return std::is_lt(order);
    }
    return false;
}

} // namespace mimamori
