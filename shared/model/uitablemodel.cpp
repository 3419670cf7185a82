#include "model/uitablemodel.h"

#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {

std::span<const ProcessStatus> UiRow::processes() const
{
    if (process)
        return {process, 1};
    return {target->processes.constData(), static_cast<std::size_t>(target->processes.size())};
}

std::optional<Timestamp> UiRow::lastSeenAt() const
{
    return process ? process->lastSeenAt : target->lastSeenAt;
}

std::optional<Timestamp> UiRow::startedAt() const
{
    std::optional<Timestamp> newest;
    for (const ProcessStatus &each : processes())
        newest = std::max(newest, each.labels.startedAt);
    return newest;
}

QString UiRow::commits() const
{
    QStringList commits;
    for (const ProcessStatus &each : processes()) {
        const QString &commit = each.labels.commit;
        if (!commit.isEmpty())
            commits << (commit.endsWith("-dirty"_L1) ? commit.chopped(6).left(7) + u'*' : commit.left(7));
    }
    commits.removeDuplicates();
    return commits.join(u' ');
}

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
        Q_EMIT dataChanged(index(firstChanged, 0), index(lastChanged, ColumnCount - 1));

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
    const Duration formerSpan = historySpan();
    m_now = m_generatedAt = status.generatedAt;
    m_brainStartedAt = status.brain.startedAt;
    if (historySpan() != formerSpan)
        Q_EMIT headerDataChanged(Qt::Horizontal, History, History);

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
            Q_EMIT dataChanged(index(row, 0, parent), index(row, ColumnCount - 1, parent));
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
        announce(LastSeen, History);
}

void UiTableModel::setStale(bool isStale)
{
    if (std::exchange(m_isStale, isStale) != isStale)
        announce(State, History);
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
    const auto ago = [this](std::optional<Timestamp> time) {
        return time ? Texts::ago(m_now - *time) : u"–"_s;
    };
    switch (column) {
    case State:
        return Texts::of(m_isStale ? DisplayState::Unknown : row.state());
    case Kind:
        return row.isChild() ? toString(row.process->id).left(8) : escapeControls(row.key().uiKind);
    case Target:
        return row.isChild() ? QString() : escapeControls(row.key().targetId);
    case Host:
        return row.isChild() ? QString() : escapeControls(hostLabel(row.key(), row.hostName()));
    case LastSeen:
        return ago(row.lastSeenAt());
    case Started:
        return ago(row.startedAt());
    case Commit:
        return escapeControls(row.commits());
    case Notes:
        return notes(row).join(", "_L1);
    default:
        return row.process ? QString() : historySummary(*row.target);
    }
}

QStringList UiTableModel::notes(const UiRow &row) const
{
    if (m_isStale)
        return {Phrases::lastKnown().arg(Texts::of(row.state()))};
    QStringList notes = row.process ? QStringList() : Summaries::notes(*row.target);
    for (const ProcessStatus &process : row.processes()) {
        if (row.process || process.state == ProcessState::Running)
            notes += Summaries::notes(process, m_now);
    }
    notes.removeDuplicates();
    return notes;
}

HistoryStrip UiTableModel::strip(const TargetStatus &target) const
{
    return HistoryStrip::of(target.history, historySpan(), m_isStale ? m_generatedAt : m_now);
}

Duration UiTableModel::historySpan() const
{
    return HistoryStrip::spanFor(m_generatedAt - m_brainStartedAt);
}

QString UiTableModel::historySummary(const TargetStatus &target) const
{
    const int troubles = strip(target).troubles;
    if (troubles == 0)
        return Phrases::noTrouble();
    return troubles == 1 ? Phrases::oneTrouble() : Phrases::manyTroubles().arg(troubles);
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
    return ColumnCount;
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
    //: The time that the history strips cover; %1 is like "15 min".
    const QString history = tr("Last %1").arg(Texts::span(historySpan()));
    return QStringList{tr("State"),  tr("Kind"),      tr("Target"),
                       tr("Host"),   tr("Last seen"), tr("Started"),
                       tr("Commit"), tr("Notes"),     m_content == Content::Targets ? history : QString()}
        .value(section);
}

} // namespace mimamori
