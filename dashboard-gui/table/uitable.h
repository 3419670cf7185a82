#pragma once

#include "feed/actions.h"
#include "table/columnfitter.h"
#include "table/uidelegate.h"

#include <QTreeView>

class QMenu;

namespace mimamori {

/// The targets or the unregistered UIs, with their context menu and keys.
class UiTable : public QTreeView
{
    Q_OBJECT

public:
    UiTable(UiTableModel::Content content, const Feed &feed, Actions &actions, QSettings &preferences);

    /// Takes over what the feed has.
    void refresh();
    void setFilter(const QString &words) { m_sorted.setFilter(words); }
    void setSpan(HistorySpan span);
    void setGroupedByHost(bool isGrouped);
    /// Those that the selected rows belong to.
    [[nodiscard]] QList<TargetKey> selectedTargets() const;
    [[nodiscard]] int totalCount() const { return m_table.rowCount(); }
    [[nodiscard]] int shownCount() const { return m_sorted.rowCount(); }
    [[nodiscard]] int heightForRows(int rows) const;
    /// In the viewport. Empty if the row has no such button.
    [[nodiscard]] QRect buttonRect(ActionKind kind, const QModelIndex &index) const;

    void dataChanged(const QModelIndex &first, const QModelIndex &last,
                     const QList<int> &roles = {}) override;

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    /// From the top.
    [[nodiscard]] QModelIndexList selectedInOrder() const;
    /// While grouped, a host is named once, with a line above it.
    [[nodiscard]] bool continuesGroup(const QModelIndex &index) const;
    void openMenu(const QModelIndex &index, const QPoint &globalPosition);
    [[nodiscard]] QList<UiDelegate::Button> buttonsAt(const QModelIndex &index) const;

    void copySelection() const;

    const Feed &m_feed;
    Actions &m_actions;
    HistorySpan m_span = HistoryStrip::usualSpan;
    UiTableModel m_table;
    UiSortModel m_sorted{m_table};
    UiDelegate *m_delegate = new UiDelegate(m_sorted, m_feed.offers(), this);
    /// Rows can move between press and release, and a click must not land on another UI's button.
    QPersistentModelIndex m_pressed;
    std::optional<ColumnFitter> m_columns; ///< It needs the header's sections.
};

} // namespace mimamori
