#pragma once

#include "model/offers.h"
#include "model/uisortmodel.h"

#include <QStyledItemDelegate>

namespace mimamori {

/// Paints the cells: a state's pill, the notes, the history strip, and an unregistered UI's buttons.
class UiDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    struct Button
    {
        Offer offer;
        QRect box;
    };

    UiDelegate(const UiSortModel &model, const Offers &offers, QObject *parent);

    /// An unregistered UI's, in the last column's cell.
    [[nodiscard]] QList<Button> buttonsIn(const QRect &cell, const UiRow &row) const;

    [[nodiscard]] static int rowHeight();
    /// For the columns whose content has a width of its own.
    [[nodiscard]] static int stateWidth();
    [[nodiscard]] static int stripWidth(int bars);
    [[nodiscard]] static int buttonsWidth();

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    void paintNotes(QPainter &painter, QRect box, const UiRow &row) const;
    void paintStrip(QPainter &painter, const QRect &box, const TargetStatus &target) const;
    void paintButtons(QPainter &painter, const QRect &cell, const UiRow &row) const;
    [[nodiscard]] QString toolTip(const UiRow &row, UiColumns::Column column) const;

    const UiSortModel &m_model;
    const Offers &m_offers;
};

} // namespace mimamori
