#pragma once

#include "model/uisortmodel.h"

#include <QSettings>
#include <QTreeView>

namespace mimamori {

/// Shares a table's width among its columns. Names come first, and then the notes. In a narrow window the
/// lesser columns give way, and a strip loses its old end. A width that the operator drags is kept.
class ColumnFitter : public QObject
{
    Q_OBJECT

public:
    ColumnFitter(QTreeView &table, const UiSortModel &model, UiTableModel::Content content,
                 QSettings &preferences);

    void fit();

private:
    using Widths = std::array<int, UiColumns::ColumnCount>;

    [[nodiscard]] Widths wantedWidths() const;
    [[nodiscard]] int contentWidth(UiColumns::Column column) const;
    [[nodiscard]] QString keyOf(int column) const;

    QTreeView &m_table;
    const UiSortModel &m_model;
    bool m_showsTargets;
    QSettings &m_preferences;
    bool m_isFitting = false;
};

} // namespace mimamori
