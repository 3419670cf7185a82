#include "model/uisortmodel.h"

namespace mimamori {

UiSortModel::UiSortModel(UiTableModel &table, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_table(table)
{
    QSortFilterProxyModel::setSourceModel(&table);
    QSortFilterProxyModel::sort(UiColumns::State);
}

void UiSortModel::setFilter(const QString &words)
{
    m_filter = UiFilter(words);
    invalidate();
}

void UiSortModel::setGroupedByHost(bool isGrouped)
{
    m_isGrouped = isGrouped;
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
    return sourceParent.isValid()
           || m_filter.accepts(m_table.rowAt(m_table.index(sourceRow, 0)), m_table.now());
}

bool UiSortModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const UiRow leftRow = m_table.rowAt(left);
    const UiRow rightRow = m_table.rowAt(right);
    const auto column = static_cast<UiColumns::Column>(left.column());
    if (m_isGrouped && leftRow.key().hostId != rightRow.key().hostId) {
        const auto hostOf = [](const UiRow &row) { return std::pair(row.hostName(), row.key().hostId); };
        return hostOf(leftRow) < hostOf(rightRow);
    }
    if (column == UiColumns::History && !leftRow.process) {
        if (const int more =
                m_table.strip(*leftRow.target).troubles - m_table.strip(*rightRow.target).troubles)
            return more > 0;
    }
    return UiColumns::comesBefore(leftRow, rightRow, column);
}

} // namespace mimamori
