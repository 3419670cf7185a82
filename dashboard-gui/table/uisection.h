#pragma once

#include "look/parts.h"
#include "table/uitable.h"

namespace mimamori {

/// A table of UIs under its heading, or else what is to be done about there being no rows.
class UiSection : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(UiSection)

public:
    UiSection(UiTableModel::Content content, const Feed &feed, Actions &actions, QSettings &preferences);

    [[nodiscard]] UiTable *table() const { return m_table; }
    void setFilter(const QString &words);
    /// At the heading's right end, for as long as there are UIs to use it on.
    void addTool(QWidget *tool);

private:
    void refresh();
    [[nodiscard]] EmptyState emptyState() const;

    bool m_showsTargets;
    const Feed &m_feed;
    UiTable *m_table;
    QHBoxLayout *m_heading = new QHBoxLayout;

    QLabel *m_count = makeBadge();
    EmptyView *m_empty = new EmptyView;
    QWidgetList m_tools;
};

} // namespace mimamori
