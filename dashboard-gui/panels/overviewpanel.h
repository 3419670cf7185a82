#pragma once

#include "table/uisection.h"
#include "timeline/targetpanel.h"

#include <QLineEdit>

namespace mimamori {

/// The first view: the Brain, the models and the UIs. The panel of a selected target stands beside the tables
/// if there is room, and otherwise lies over the view's right side.
class OverviewPanel : public QWidget
{
    Q_OBJECT

public:
    OverviewPanel(const Feed &feed, Actions &actions, QSettings &preferences);

    void focusFilter() { m_filter->setFocus(Qt::ShortcutFocusReason); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] QWidget *makeGrouping();
    [[nodiscard]] QWidget *makeSpanChooser();
    void setUpFilter();
    void keepFocusInSight(QScrollArea *scroller);

    QSettings &m_preferences;
    UiSection *m_targets;
    UiSection *m_unregistered;
    TargetPanel *m_panel;
    QLineEdit *m_filter = new QLineEdit;
    QHBoxLayout *m_tablesAndPanel = new QHBoxLayout;
};

} // namespace mimamori
