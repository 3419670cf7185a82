#pragma once

#include "model/uifilter.h"

namespace mimamori {

/// What stands in place of a list that has no rows.
struct EmptyState
{
    Symbol symbol = Symbol::Wait;
    QString title;
    QString advice;
    QString command;
};

/// The two lists of UIs, for a view that draws them anew each time. UiTableModel is for one that is updated.
class UiList
{
    Q_DECLARE_TR_FUNCTIONS(UiList)

public:
    enum class Content { Targets, Unregistered };

    /// In their order.
    [[nodiscard]] static QList<UiRow> rows(const Scene &scene, Content content,
                                           const UiFilter &filter = UiFilter());
    [[nodiscard]] static QList<UiRow> childrenOf(const UiRow &row);

    /// Why there are no targets to show.
    [[nodiscard]] static EmptyState withoutTargets(const Scene &scene);
    [[nodiscard]] static EmptyState withoutConnection();
    [[nodiscard]] static EmptyState withoutMatch();
    /// "14", or "3 of 14"
    [[nodiscard]] static QString count(qsizetype shown, qsizetype total);

private:
    [[nodiscard]] static EmptyState unavailable(const QString &advice);
};

} // namespace mimamori
