#pragma once

#include "model/historystrip.h"
#include "model/uicolumns.h"
#include "model/uilist.h"

#include <QAbstractItemModel>

namespace mimamori {

/// The targets, each with its processes as children, or the unregistered processes.
///
/// An update never resets the model or moves a row, so views keep their selection and scroll position.
/// UiSortModel gives the order. All text is plain.
class UiTableModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using Content = UiList::Content;
    using Column = UiColumns::Column;

    explicit UiTableModel(Content content, QObject *parent = nullptr);

    void update(const Status &status);
    void clear() { update({}); }
    /// On the Brain's clock.
    void setNow(Timestamp now);
    [[nodiscard]] Timestamp now() const { return m_now; }
    void setHistory(const Periods &periods, HistorySpan span);
    /// While stale, no row claims a state: it names the last known one.
    void setStale(bool isStale);
    [[nodiscard]] bool isStale() const { return m_isStale; }

    /// Points into the model, until its next update.
    [[nodiscard]] UiRow rowAt(const QModelIndex &index) const;
    [[nodiscard]] QString text(const UiRow &row, Column column) const;
    [[nodiscard]] Look look(const UiRow &row) const;
    [[nodiscard]] QList<Look> notes(const UiRow &row) const;
    [[nodiscard]] HistoryStrip strip(const TargetStatus &target) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    /// A top-level row. Its children's indexes point to it.
    struct Entry
    {
        int row = 0;
        TargetStatus target;
        ProcessStatus unregistered;
    };

    template <typename Item, typename IdOf, typename Assign>
    void merge(const QList<Item> &items, Item Entry::*member, IdOf idOf, Assign assign);
    void removeEntries(int first, int last);
    void mergeProcesses(Entry &entry, const QList<ProcessStatus> &processes);
    void announce(Column first, Column last);
    [[nodiscard]] Entry &entryAt(int row) const { return *m_entries.at(static_cast<std::size_t>(row)); }

    Content m_content;
    std::vector<std::unique_ptr<Entry>> m_entries;
    Timestamp m_now;
    Timestamp m_generatedAt;
    Periods m_periods;
    HistorySpan m_span = HistoryStrip::usualSpan;
    bool m_isStale = false;
};

} // namespace mimamori
