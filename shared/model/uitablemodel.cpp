#include "model/uitablemodel.h"

namespace mimamori {

UiTableModel::UiTableModel(Content content, QObject *parent)
    : QAbstractItemModel(parent)
    , m_content(content)
{ }

/// Removes the rows that are gone, updates those that differ, and appends the new.
template <typename Item, typename IdOf, typename Assign>
void UiTableModel::merge(const QList<Item> &items, Item Entry::*member, IdOf idOf, Assign assign)
{
    QHash<std::decay_t<std::invoke_result_t<IdOf, const Item &>>, const Item *> unplaced;
    unplaced.reserve(items.size());
    for (const Item &item : items)
        unplaced.insert(std::invoke(idOf, item), &item);
    const auto idAt = [&](int row) { return std::invoke(idOf, entryAt(row).*member); };

    for (int last = rowCount() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !unplaced.contains(idAt(first - 1)))
            --first;
        if (first <= last) {
            removeEntries(first, last);
            last = first;
        }
    }

    int firstChanged = rowCount();
    int lastChanged = -1;
    for (const auto &entry : m_entries) {
        if (const Item &item = *unplaced.take(idAt(entry->row)); item != (*entry).*member) {
            assign(*entry, item);
            firstChanged = std::min(firstChanged, entry->row);
            lastChanged = entry->row;
        }
    }
    // One signal, since a sorting proxy does work for all of its rows at each.
    if (lastChanged >= 0)
        Q_EMIT dataChanged(index(firstChanged, 0), index(lastChanged, UiColumns::ColumnCount - 1));

    if (unplaced.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(unplaced.size()) - 1);
    for (const Item &item : items) {
        if (unplaced.remove(std::invoke(idOf, item))) {
            m_entries.push_back(std::make_unique<Entry>(Entry{.row = rowCount()}));
            (*m_entries.back()).*member = item;
        }
    }
    endInsertRows();
}

void UiTableModel::update(const Status &status)
{

    m_now = m_generatedAt = status.generatedAt;

    if (m_content == Content::Unregistered) {
        return merge(status.unregistered, &Entry::unregistered, &ProcessStatus::id,
                     [](Entry &entry, const ProcessStatus &process) { entry.unregistered = process; });
    }
    merge(status.targets, &Entry::target, &TargetStatus::key, [this](Entry &entry, TargetStatus target) {
        mergeProcesses(entry, target.processes);
        target.processes = entry.target.processes;
        entry.target = std::move(target);
    });
}

void UiTableModel::removeEntries(int first, int last)
{
    beginRemoveRows({}, first, last);
    m_entries.erase(m_entries.begin() + first, m_entries.begin() + last + 1);
    for (int row = first; row < rowCount(); ++row)
        entryAt(row).row = row;
    endRemoveRows();
}

void UiTableModel::mergeProcesses(Entry &entry, const QList<ProcessStatus> &processes)
{
    const QModelIndex parent = index(entry.row, 0);
    QList<ProcessStatus> &shown = entry.target.processes;
    for (int row = rowCount(parent) - 1; row >= 0; --row) {
        const auto found = std::ranges::find(processes, shown.at(row).id, &ProcessStatus::id);
        if (found == processes.end()) {
            beginRemoveRows(parent, row, row);
            shown.removeAt(row);
            endRemoveRows();
        } else if (*found != shown.at(row)) {
            shown[row] = *found;
            Q_EMIT dataChanged(index(row, 0, parent), index(row, UiColumns::ColumnCount - 1, parent));
        }
    }
    for (const ProcessStatus &process : processes) {
        if (std::ranges::count(std::as_const(shown), process.id, &ProcessStatus::id) == 0) {
            beginInsertRows(parent, rowCount(parent), rowCount(parent));
            shown << process;
            endInsertRows();
        }
    }
}

void UiTableModel::setNow(Timestamp now)
{
    if (std::exchange(m_now, now) != now)
        announce(UiColumns::LastSeen, UiColumns::History);
}

void UiTableModel::setHistory(const Periods &periods, HistorySpan span)
{
    if (m_periods == periods && m_span == span)
        return;
    m_periods = periods;
    m_span = span;
    Q_EMIT headerDataChanged(Qt::Horizontal, UiColumns::History, UiColumns::History);
    announce(UiColumns::History, UiColumns::History);
}

void UiTableModel::setStale(bool isStale)
{
    if (std::exchange(m_isStale, isStale) != isStale)
        announce(UiColumns::State, UiColumns::History);
}

void UiTableModel::announce(Column first, Column last)
{
    if (!m_entries.empty())
        Q_EMIT dataChanged(index(0, first), index(rowCount() - 1, last));
}

UiRow UiTableModel::rowAt(const QModelIndex &index) const
{
    if (const auto *parent = static_cast<const Entry *>(index.constInternalPointer()))
        return {&parent->target, &parent->target.processes.at(index.row())};
    const Entry &entry = entryAt(index.row());
    return m_content == Content::Targets ? UiRow{.target = &entry.target}
                                         : UiRow{.process = &entry.unregistered};
}

QString UiTableModel::text(const UiRow &row, Column column) const
{
    switch (column) {
    case UiColumns::State:
        return look(row).text;
    case UiColumns::Notes:
        return joined(notes(row), u", "_s);
    case UiColumns::History:
        return row.process ? QString() : strip(*row.target).summary();
    default:
        return UiColumns::cell(row, column, m_now).at(m_now);
    }
}

Look UiTableModel::look(const UiRow &row) const
{
    return m_isStale ? lookOf(DisplayState::Unknown) : row.look();
}

QList<Look> UiTableModel::notes(const UiRow &row) const
{
    return m_isStale ? QList{lastKnown(row.look())} : row.notes(m_now);
}

HistoryStrip UiTableModel::strip(const TargetStatus &target) const
{
    return HistoryStrip::of(m_periods.value(target.key), target.history, m_span,
                            m_isStale ? m_generatedAt : m_now);
}

QModelIndex UiTableModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? &entryAt(parent.row()) : nullptr);
}

QModelIndex UiTableModel::parent(const QModelIndex &child) const
{
    const auto *entry = static_cast<const Entry *>(child.constInternalPointer());
    return entry ? createIndex(entry->row, 0) : QModelIndex();
}

int UiTableModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_entries.size());
    if (parent.column() != 0 || parent.constInternalPointer())
        return 0;
    return static_cast<int>(entryAt(parent.row()).target.processes.size());
}

int UiTableModel::columnCount(const QModelIndex & /*parent*/) const
{
    return UiColumns::ColumnCount;
}

QVariant UiTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    return text(rowAt(index), static_cast<Column>(index.column()));
}

QVariant UiTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == UiColumns::History && m_content == Content::Targets)
        return HistoryStrip::title(m_span);
    return UiColumns::title(static_cast<Column>(section));
}

} // namespace mimamori
