#pragma once

#include "look/parts.h"
#include "table/uitable.h"

namespace mimamori {

/// A table of UIs under its heading, or else what is to be done about there being no rows.
class UiSection : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(UiSection)

public:
    UiSection(UiTableModel::Content content, const Feed &feed, Actions &actions);

    void setFilter(const QString &words);
    /// At the heading's right end.
    void addTool(QWidget *tool) { m_heading->addWidget(tool); }

private:
    void refresh();
    /// A title and the advice under it.
    [[nodiscard]] std::pair<QString, QString> emptyTexts() const;

    bool m_showsTargets;
    const Feed &m_feed;
    UiTable *m_table;
    QHBoxLayout *m_heading = new QHBoxLayout;
    QLabel *m_count = makeLabel(TextStyle::Body);
    QWidget *m_empty = new QWidget;
    QLabel *m_emptyTitle = makeParagraph(TextStyle::Heading);
    QLabel *m_emptyAdvice = makeParagraph(TextStyle::Muted);
};

} // namespace mimamori
