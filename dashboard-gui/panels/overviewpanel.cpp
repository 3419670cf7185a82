#include "panels/overviewpanel.h"

#include "model/phrases.h"
#include "panels/brainpanel.h"
#include "panels/modelspanel.h"

#include <QApplication>
#include <QShortcut>

namespace mimamori {
namespace {

constexpr QLatin1StringView spanKey = "span"_L1;
constexpr QLatin1StringView groupingKey = "group_by_host"_L1;
// In lines of text.
constexpr int panelWidth = 21;
constexpr int roomForPanel = 62;

} // namespace

OverviewPanel::OverviewPanel(const Feed &feed, Actions &actions, QSettings &preferences)
    : m_preferences(preferences)
    , m_targets(new UiSection(UiTableModel::Content::Targets, feed, actions, preferences))
    , m_unregistered(new UiSection(UiTableModel::Content::Unregistered, feed, actions, preferences))
    , m_panel(new TargetPanel(feed, actions))
{
    setUpFilter();
    m_targets->addTool(makeGrouping());
    m_targets->addTool(makeSpanChooser());
    m_targets->addTool(m_filter);
    m_panel->setFixedWidth(fontMetrics().height() * panelWidth);

    auto *cards = new QHBoxLayout;
    cards->addWidget(new BrainPanel(feed, actions), 1);
    cards->addWidget(new ModelsPanel(feed, actions), 1);
    auto *tables = new QVBoxLayout;
    tables->addWidget(m_targets, 1);
    tables->addWidget(m_unregistered);
    m_tablesAndPanel->addLayout(tables, 1);
    m_tablesAndPanel->addWidget(m_panel);

    auto *content = new QWidget;
    content->setObjectName(u"content"_s);
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(cards);
    column->addLayout(m_tablesAndPanel, 1);
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(content);
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(scroller);

    UiTable *table = m_targets->table();
    connect(
        table->selectionModel(), &QItemSelectionModel::selectionChanged, m_panel,
        [this, table] { m_panel->setTargets(table->selectedTargets()); }, Qt::QueuedConnection);
    const auto closePanel = [table] {
        table->setFocus();
        table->clearSelection();
    };
    connect(m_panel, &TargetPanel::closeRequested, table, closePanel);
    for (QWidget *scope : QWidgetList{table, m_panel})
        new QShortcut(Qt::Key_Escape, scope, table, closePanel, Qt::WidgetWithChildrenShortcut);
    keepFocusInSight(scroller);
}

void OverviewPanel::keepFocusInSight(QScrollArea *scroller)
{
    for (UiTable *table : {m_targets->table(), m_unregistered->table()}) {
        connect(table->selectionModel(), &QItemSelectionModel::currentChanged, scroller,
                [table, scroller](const QModelIndex &row) {
                    if (!table->hasFocus() || QApplication::mouseButtons() != Qt::NoButton)
                        return;
                    const QPoint middle =
                        table->viewport()->mapTo(scroller->widget(), table->visualRect(row).center());
                    scroller->ensureVisible(0, middle.y(), 0, UiDelegate::rowHeight());
                });
    }
    connect(qApp, &QApplication::focusChanged, scroller, [this, scroller](QWidget *, QWidget *focused) {
        const bool mayBeCovered = m_panel->parentWidget() == this && scroller->isAncestorOf(focused)
                                  && focused->focusPolicy() != Qt::NoFocus
                                  && !qobject_cast<UiTable *>(focused);
        if (mayBeCovered)
            m_targets->table()->clearSelection();
    });
}

void OverviewPanel::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    const bool liesOver = width() < fontMetrics().height() * roomForPanel;
    if (const bool isHidden = m_panel->isHidden(); liesOver != (m_panel->parentWidget() == this)) {
        liesOver ? m_panel->setParent(this) : m_tablesAndPanel->addWidget(m_panel);
        m_panel->setHidden(isHidden);
    }
    if (liesOver)
        m_panel->setGeometry(width() - m_panel->width(), 0, m_panel->width(), height());
}

void OverviewPanel::setUpFilter()
{
    m_filter->setObjectName(u"filter"_s);
    m_filter->setPlaceholderText(Phrases::filter());
    m_filter->setAccessibleName(tr("Filter the UIs"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(fontMetrics().height() * 12);
    connect(m_filter, &QLineEdit::textChanged, m_targets, &UiSection::setFilter);
    connect(m_filter, &QLineEdit::textChanged, m_unregistered, &UiSection::setFilter);
    new QShortcut(Qt::Key_Escape, m_filter, m_filter, &QLineEdit::clear, Qt::WidgetShortcut);
}

QWidget *OverviewPanel::makeGrouping()
{
    auto *tick = new Tick(u"grouping"_s, tr("By host"));
    tick->setChecked(false);
    connect(tick, &QCheckBox::toggled, this, [this](bool isGrouped) {
        m_preferences.setValue(groupingKey, isGrouped);
        m_targets->table()->setGroupedByHost(isGrouped);
    });
    tick->setChecked(m_preferences.value(groupingKey).toBool());
    return tick;
}

QWidget *OverviewPanel::makeSpanChooser()
{
    auto *chooser = new Chooser;
    chooser->setObjectName(u"span"_s);
    chooser->setAccessibleName(Phrases::historySpan());
    for (const HistorySpan span : allValues<HistorySpan>())
        chooser->addItem(HistoryStrip::title(span));
    const HistorySpan saved =
        fromWireName<HistorySpan>(m_preferences.value(spanKey).toString()).value_or(HistoryStrip::usualSpan);
    chooser->setCurrentIndex(static_cast<int>(saved));
    m_targets->table()->setSpan(saved);
    connect(chooser, &QComboBox::currentIndexChanged, this, [this](int index) {
        const auto span = static_cast<HistorySpan>(index);
        m_preferences.setValue(spanKey, QString(wireName(span)));
        m_targets->table()->setSpan(span);
    });
    return chooser;
}

} // namespace mimamori
