#include "table/uitable.h"

#include "look/parts.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>

namespace mimamori {
namespace {

using enum UiColumns::Column;

constexpr int gutter = 30;

} // namespace

UiTable::UiTable(UiTableModel::Content content, const Feed &feed, Actions &actions, QSettings &preferences)
    : m_feed(feed)
    , m_actions(actions)
    , m_table(content)
{
    setModel(&m_sorted);
    setItemDelegate(m_delegate);
    setUniformRowHeights(true);
    setIndentation(gutter - 4);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setAllColumnsShowFocus(true);
    header()->setFont(scaledFont(0.88));
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSortIndicator(UiColumns::State, Qt::AscendingOrder);
    setSortingEnabled(true);
    m_columns.emplace(*this, m_sorted, content, preferences);
    connect(&feed, &Feed::aged, this, [this] { m_table.setNow(m_feed.now()); });
}

void UiTable::refresh()
{
    const Status *status = m_feed.status();
    m_table.setStale(m_feed.isStale());
    if (!status)
        return m_table.clear();
    if (m_feed.isCurrent())
        m_table.update(*status);

    if (!status->targets.isEmpty())
        m_table.setHistory(m_feed.periods(m_span), m_span);
    m_columns->fit();
    viewport()->update();
}

void UiTable::setSpan(HistorySpan span)
{
    m_span = span;
    refresh();
}

void UiTable::setGroupedByHost(bool isGrouped)
{
    m_sorted.setGroupedByHost(isGrouped);
    header()->moveSection(header()->visualIndex(Host), isGrouped ? 0 : Host);
    m_columns->fit();
}

bool UiTable::continuesGroup(const QModelIndex &index) const
{
    return m_sorted.isGroupedByHost() && !index.parent().isValid() && index.row() > 0
           && m_sorted.rowAt(index.siblingAtRow(index.row() - 1)).key().hostId
                  == m_sorted.rowAt(index).key().hostId;
}

QList<TargetKey> UiTable::selectedTargets() const
{
    QList<TargetKey> keys;
    for (const QModelIndexList rows = selectedInOrder(); const QModelIndex &index : rows) {
        if (const UiRow row = m_sorted.rowAt(index);
            row.target && (keys.isEmpty() || keys.constLast() != row.key()))
            keys << row.key();
    }
    return keys;
}

QModelIndexList UiTable::selectedInOrder() const
{
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, [](const QModelIndex &index) {
        return index.parent().isValid() ? std::pair(index.parent().row(), index.row())
                                        : std::pair(index.row(), -1);
    });
    return rows;
}

int UiTable::heightForRows(int rows) const
{
    return header()->sizeHint().height() + rows * UiDelegate::rowHeight();
}

QRect UiTable::buttonRect(ActionKind kind, const QModelIndex &index) const
{
    for (const auto buttons = buttonsAt(index); const auto &[offer, box] : buttons) {
        if (offer.action().kind == kind)
            return box;
    }
    return {};
}

QList<UiDelegate::Button> UiTable::buttonsAt(const QModelIndex &index) const
{
    return m_delegate->buttonsIn(visualRect(index.siblingAtColumn(History)), m_sorted.rowAt(index));
}

// The base class searches all its rows for a changed process, even one under a closed target.
void UiTable::dataChanged(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles)
{
    if (const QModelIndex target = first.parent(); !target.isValid() || isExpanded(target))
        QTreeView::dataChanged(first, last, roles);
}

// Painted whole, since a style's branches and selection differ from one desktop to the next.
void UiTable::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Theme &theme = Theme::current();
    const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
    const bool isChild = index.parent().isValid();
    painter->save();
    if (selectionModel()->isSelected(index))
        painter->fillRect(line, theme.selection);
    else if (isChild)
        painter->fillRect(line, theme.inset);
    const bool isWithinGroup = continuesGroup(index);
    if (!isChild && index.row() > 0 && !isWithinGroup)
        painter->fillRect(QRect(line.topLeft(), QSize(line.width(), 1)), theme.line);
    if (hasFocus() && currentIndex().siblingAtColumn(UiColumns::State) == index)
        painter->fillRect(QRect(line.topLeft(), QSize(3, line.height())), theme.accent);
    if (m_sorted.hasChildren(index)) {
        paintSymbol(*painter, isExpanded(index) ? Symbol::Open : Symbol::Closed,
                    QRectF(columnViewportPosition(UiColumns::State) + 7, line.top(), 13, line.height()),
                    theme.muted);
    }
    painter->restore();

    QStyleOptionViewItem cell = option;
    for (int column = 0; column < ColumnCount; ++column) {
        if (isColumnHidden(column) || (column == Host && isWithinGroup))
            continue;
        cell.rect = QRect(columnViewportPosition(column), line.top(), columnWidth(column), line.height());
        if (column == UiColumns::State)
            cell.rect.setLeft(cell.rect.left() + indentation() + (isChild ? 10 : 0));
        m_delegate->paint(painter, cell, index.siblingAtColumn(column));
    }
}

void UiTable::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    m_columns->fit();
}

void UiTable::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Mouse)
        openMenu(indexAt(event->pos()), event->globalPos());
    else
        openMenu(currentIndex(), viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft()));
}

void UiTable::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        openMenu(currentIndex(), viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft()));
    else
        QTreeView::keyPressEvent(event);
}

void UiTable::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->button() == Qt::LeftButton ? indexAt(event->pos()) : QModelIndex();
    QTreeView::mousePressEvent(event);
}

void UiTable::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeView::mouseReleaseEvent(event);
    const QModelIndex index = std::exchange(m_pressed, {});
    if (!index.isValid())
        return;
    for (const auto buttons = buttonsAt(index); const auto &[offer, box] : buttons) {
        if (box.contains(event->pos()))
            m_actions.take(offer);
    }
}

void UiTable::openMenu(const QModelIndex &index, const QPoint &globalPosition)
{
    if (!index.isValid())
        return;
    const UiRow row = m_sorted.rowAt(index);
    QList<UiRow> rows;
    for (const auto chosen = selectionModel()->isSelected(index) ? selectedInOrder() : QModelIndexList{index};
         const QModelIndex &each : chosen)
        rows << m_sorted.rowAt(each);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    // Each keeps its own copy of what it acts on, since the table goes on changing under an open menu.
    for (const auto offers = m_feed.offers().allFor(rows); const Offer &offer : offers) {
        setBlocked(
            menu->addAction(plainMenuText(offer.menuText()), this, [this, offer] { m_actions.take(offer); }),
            offer.blockedReason);
    }
    menu->addSeparator();
    menu->addAction(tr("Copy"), QKeySequence::Copy, this, &UiTable::copySelection);
    const auto addCopy = [&](const QString &label, const QString &text) {
        menu->addAction(label, this, [text] { QGuiApplication::clipboard()->setText(text); });
    };
    addCopy(tr("Copy the host ID"), row.key().hostId);
    if (row.process)
        addCopy(tr("Copy the process ID"), toString(row.process->id));
    menu->popup(globalPosition);
}

void UiTable::copySelection() const
{
    QStringList lines;
    for (const QModelIndexList rows = selectedInOrder(); const QModelIndex &index : rows) {
        QStringList cells;
        for (int column = 0; column < History; ++column)
            cells << index.siblingAtColumn(column).data().toString();
        lines << cells.join(u'\t');
    }
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace mimamori
