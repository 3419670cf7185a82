#pragma once

#include "model/uirow.h"

#include <compare>

namespace mimamori {

/// The columns of a list of UIs: their titles, their cells and their order. The window and the terminal show
/// them all, and the page shows those from LastSeen to before Notes among a process's facts.
struct UiColumns
{
    Q_DECLARE_TR_FUNCTIONS(UiColumns)

public:
    enum Column { State, Kind, Target, Host, LastSeen, Started, Commit, Notes, History, ColumnCount };

    /// History, which is a picture, has neither.
    [[nodiscard]] static QString title(Column column);
    [[nodiscard]] static LiveText cell(const UiRow &row, Column column, Timestamp now);
    [[nodiscard]] static QList<Fact> facts(const UiRow &row, Timestamp now);

    /// By this column, and then by name. By State, trouble comes first: that is the order of every list.
    [[nodiscard]] static bool comesBefore(const UiRow &left, const UiRow &right, Column column = State);

private:
    [[nodiscard]] static std::weak_ordering compare(const UiRow &left, const UiRow &right, Column column);
};

} // namespace mimamori
