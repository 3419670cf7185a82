#pragma once

#include "model/uisortmodel.h"

#include <QSet>
#include <QStyledItemDelegate>

namespace mimamori {

/// Paints the cells: a state's pill, the notes, the history strip, and an unregistered UI's buttons.
class UiDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    enum class Button { Register, Replace };

    UiDelegate(const UiSortModel &model, QObject *parent);

    /// A reason greys the buttons. Replace is offered for the given kinds.
    void setOffer(QString blockedReason, QSet<QString> replaceableKinds);
    [[nodiscard]] bool offersReplace(const UiRow &row) const;
    /// Empty if the row has no such button.
    [[nodiscard]] QRect buttonRect(Button button, const QRect &cell, const UiRow &row) const;

    [[nodiscard]] static int rowHeight();
    /// For the columns whose content has a width of its own.
    [[nodiscard]] static int stateWidth();
    [[nodiscard]] static int lastColumnWidth();

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    void paintNotes(QPainter &painter, QRect box, const UiRow &row) const;
    void paintStrip(QPainter &painter, const QRect &box, const TargetStatus &target) const;
    void paintButtons(QPainter &painter, const QRect &cell, const UiRow &row) const;
    [[nodiscard]] QString toolTip(const UiRow &row, UiTableModel::Column column) const;
    [[nodiscard]] static QString advice(const UiRow &row);
    [[nodiscard]] static QString labelOf(Button button);
    [[nodiscard]] static int widthOf(Button button);

    const UiSortModel &m_model;
    QString m_blockedReason;
    QSet<QString> m_replaceableKinds;
};

} // namespace mimamori
