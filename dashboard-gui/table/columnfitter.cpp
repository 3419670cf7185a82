#include "table/columnfitter.h"

#include "look/theme.h"
#include "table/uidelegate.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include <numeric>

namespace mimamori {
namespace {

using enum UiColumns::Column;

constexpr int rowsMeasured = 100;
constexpr int cellMargins = 20;
constexpr std::array nameColumns{Kind, Target, Host};
// In digits.
constexpr int longestName = 40;
constexpr int shortestName = 8;
constexpr int roomForTime = 10;
constexpr int roomForNotes = 24;
constexpr int leastRoomForNotes = 12;

} // namespace

ColumnFitter::ColumnFitter(QTreeView &table, const UiSortModel &model, UiTableModel::Content content,
                           QSettings &preferences)
    : m_table(table)
    , m_model(model)
    , m_showsTargets(content == UiTableModel::Content::Targets)
    , m_preferences(preferences)
{
    QHeaderView *header = table.header();
    header->setMinimumSectionSize(1);
    for (const UiColumns::Column column : {State, Notes, History})
        header->setSectionResizeMode(column, QHeaderView::Fixed);
    connect(header, &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        if (m_isFitting)
            return;
        m_preferences.setValue(keyOf(column), width);
        fit();
    });
    connect(header, &QHeaderView::sectionHandleDoubleClicked, this, [this](int column) {
        m_preferences.remove(keyOf(column));
        fit();
    });
}

QString ColumnFitter::keyOf(int column) const
{
    return u"%1/width%2"_s.arg(m_showsTargets ? "targets"_L1 : "unregistered"_L1).arg(column);
}

int ColumnFitter::contentWidth(UiColumns::Column column) const
{
    const QFontMetrics metrics(
        column == Commit ? fixedFont(0.9) : scaledFont(1, column == Kind ? QFont::DemiBold : QFont::Normal));
    int widest = 0;
    for (int row = 0; row < std::min(m_model.rowCount(), rowsMeasured); ++row) {
        const QString text = m_model.index(row, column).data().toString();
        widest =
            std::max(widest, metrics.horizontalAdvance(column == Commit ? text.section(u' ', 0, 0) : text));
    }
    return widest;
}

ColumnFitter::Widths ColumnFitter::wantedWidths() const
{
    const int digit = m_table.fontMetrics().horizontalAdvance(u'0');
    Widths widths{};
    for (const UiColumns::Column column : {Kind, Target, Host, LastSeen, Started, Commit}) {
        // A time changes its length as it ticks, which must not move the columns.
        const int content = column == LastSeen || column == Started
                                ? roomForTime * digit - cellMargins / 2
                                : std::min(contentWidth(column), longestName * digit);
        const int title = m_table.header()->fontMetrics().horizontalAdvance(UiColumns::title(column));
        const int chosen = m_preferences.value(keyOf(column)).toInt();
        widths[column] =
            chosen > 0 ? std::max(chosen, 2 * cellMargins) : std::max(content, title) + cellMargins;
    }
    widths[Kind] = std::max(widths[Kind], (shortestName + 2) * digit + cellMargins / 2); // A process's id.
    widths[State] = UiDelegate::stateWidth() + m_table.indentation() + 4;
    widths[Commit] = contentWidth(Commit) > 0 ? widths[Commit] : 0;
    const int notes = contentWidth(Notes);
    widths[Notes] =
        notes > 0 ? std::clamp(notes + cellMargins / 2, roomForNotes * digit, longestName * digit) : 0;
    widths[History] =
        m_showsTargets ? UiDelegate::stripWidth(HistoryStrip::barCount) : UiDelegate::buttonsWidth();
    return widths;
}

void ColumnFitter::fit()
{
    const QScopedValueRollback fitting(m_isFitting, true);
    const int digit = m_table.fontMetrics().horizontalAdvance(u'0');
    Widths widths = wantedWidths();
    const auto excess = [&] {
        return std::accumulate(widths.begin(), widths.end(), 0) - m_table.viewport()->width();
    };
    const auto shrink = [&](UiColumns::Column column, int least) {
        widths[column] -= std::max(std::min(excess(), widths[column] - least), 0);
    };
    const auto drop = [&](UiColumns::Column column) { widths[column] = excess() > 0 ? 0 : widths[column]; };

    drop(Started);
    drop(Commit);
    drop(LastSeen);
    if (m_showsTargets)
        shrink(History, UiDelegate::stripWidth(HistoryStrip::barCount / 4));
    shrink(Notes, leastRoomForNotes * digit);
    while (excess() > 0) {
        int &widest = widths[std::ranges::max(nameColumns, {}, [&](int column) { return widths[column]; })];
        if (widest <= shortestName * digit)
            break;
        --widest;
    }
    widths[Notes] += std::max(-excess(), 0);

    for (int column = 0; column < ColumnCount; ++column) {
        // The notes also fill what is left, but a sliver would only show half of their title.
        m_table.setColumnHidden(column, widths[column] < (column == Notes ? shortestName * digit : 1));
        if (column == Notes && m_table.isColumnHidden(column))
            widths[History] += widths[Notes];
        else if (!m_table.isColumnHidden(column))
            m_table.setColumnWidth(column, widths[column]);
    }
}

} // namespace mimamori
