#pragma once

#include "model/uitablemodel.h"

#include <QSortFilterProxyModel>

namespace mimamori {

/// Orders and filters a UiTableModel. It starts in the order that every list has.
class UiSortModel : public QSortFilterProxyModel
{
public:
    explicit UiSortModel(UiTableModel &table, QObject *parent = nullptr);

    void setFilter(const QString &words);
    /// Keeps each host's rows together, whatever they are sorted by.
    void setGroupedByHost(bool isGrouped);
    [[nodiscard]] bool isGroupedByHost() const { return m_isGrouped; }
    [[nodiscard]] const UiTableModel &table() const { return m_table; }
    [[nodiscard]] UiRow rowAt(const QModelIndex &index) const { return m_table.rowAt(mapToSource(index)); }

    bool hasChildren(const QModelIndex &parent = {}) const override;

protected:
    bool filterAcceptsRow(int sourceRow, const QModelIndex &sourceParent) const override;
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    const UiTableModel &m_table;
    UiFilter m_filter;
    bool m_isGrouped = false;
};

} // namespace mimamori
