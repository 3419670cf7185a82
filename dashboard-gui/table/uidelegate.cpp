#include "table/uidelegate.h"

#include "look/parts.h"
#include "model/actiontexts.h"
#include "model/texts.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace mimamori {
namespace {

using enum UiColumns::Column;

constexpr int padding = 8;
constexpr int barPitch = 5;

int shareWidth()
{
    return QFontMetrics(scaledFont(0.88)).horizontalAdvance(u"99.9%"_s) + padding;
}

QFont buttonFont()
{
    return scaledFont(0.95, QFont::DemiBold);
}

int buttonWidth(const QString &label)
{
    return QFontMetrics(buttonFont()).horizontalAdvance(label) + 26;
}

QRect centred(const QRect &box, int height)
{
    return {box.left(), box.top() + (box.height() - height) / 2, box.width(), height};
}

void paintText(QPainter &painter, const QRect &box, const QString &text, const QFont &font,
               const QColor &color)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetrics(font).elidedText(text, Qt::ElideRight, box.width()));
}

void paintOutline(QPainter &painter, const QRect &box, double radius, const QColor &edge, const QBrush &fill)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

/// An old process beside its update gives a target two commits, which stand one above the other.
void paintCommits(QPainter &painter, const QRect &box, const QString &commits)
{
    const QFont font = fixedFont(0.9);
    const QStringList lines = commits.contains(u' ')
                                  ? QStringList{commits.section(u' ', 0, 0), commits.section(u' ', 1)}
                                  : QStringList(commits);
    const int height = QFontMetrics(font).height();
    QRect line = centred(box, height * static_cast<int>(lines.size()));
    line.setHeight(height);
    for (const QString &text : lines) {
        paintText(painter, line, text, font, Theme::current().muted);
        line.translate(0, height);
    }
}

} // namespace

UiDelegate::UiDelegate(const UiSortModel &model, const Offers &offers, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
    , m_offers(offers)
{ }

QList<UiDelegate::Button> UiDelegate::buttonsIn(const QRect &cell, const UiRow &row) const
{
    QList<Offer> offers = row.target ? QList<Offer>() : m_offers.forRow(row);
    QList<Button> buttons;
    for (int right = cell.right() - padding; !offers.isEmpty(); right = buttons.last().box.left() - 6) {
        const Offer offer = offers.takeLast();
        const int width = buttonWidth(offer.label);
        buttons.append(
            {offer, centred({right - width, cell.top(), width, cell.height()}, cell.height() - 11)});
    }
    return buttons;
}

int UiDelegate::rowHeight()
{
    return std::max(QFontMetrics(scaledFont(1)).height() + 20, 40);
}

int UiDelegate::stateWidth()
{
    int widest = 0;
    for (const DisplayState state : allValues<DisplayState>())
        widest = std::max(widest, pillSize(lookOf(state).text).width());
    return widest + padding;
}

int UiDelegate::stripWidth(int bars)
{
    return bars * barPitch + shareWidth() + 2 * padding;
}

int UiDelegate::buttonsWidth()
{
    return buttonWidth(ActionTexts::of(ActionKind::Register).label)
           + buttonWidth(ActionTexts::of(ActionKind::Replace).label) + 3 * padding;
}

void UiDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Theme &theme = Theme::current();
    const UiTableModel &table = m_model.table();
    const UiRow row = m_model.rowAt(index);
    const auto column = static_cast<UiColumns::Column>(index.column());
    const QRect box = option.rect.adjusted(padding, 0, -padding, 0);
    const QColor strong = table.isStale() ? theme.muted : theme.text;

    painter->save();
    if (column == State) {
        const Look look = table.look(row);
        const QSize size = pillSize(look.text);
        QRect pill = centred(option.rect, size.height());
        pill.setWidth(row.isChild() ? size.width() : stateWidth() - padding);
        paintPill(*painter, look, pill);
    } else if (column == Notes) {
        paintNotes(*painter, box, row);
    } else if (column == History) {
        row.process ? paintButtons(*painter, option.rect, row) : paintStrip(*painter, box, *row.target);
    } else if (column == Commit) {
        paintCommits(*painter, box, table.text(row, column));
    } else if (column == Kind && row.isChild()) {
        paintText(*painter, box, table.text(row, column), fixedFont(0.9), theme.muted);
    } else {
        paintText(*painter, box, table.text(row, column),
                  scaledFont(1, column == Kind ? QFont::DemiBold : QFont::Normal),
                  column == Kind || column == Host ? strong : theme.muted);
    }
    painter->restore();
}

QSize UiDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width() + 3 * padding, rowHeight()};
}

bool UiDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                           const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip || !index.isValid())
        return false;
    const QString text = toolTip(m_model.rowAt(index), static_cast<UiColumns::Column>(index.column()));
    QToolTip::showText(event->globalPos(), plainToolTip(text.trimmed()), view->viewport(), option.rect);
    return true;
}

void UiDelegate::paintNotes(QPainter &painter, QRect box, const UiRow &row) const
{

    const QFont font = scaledFont(0.88);
    const QFontMetrics metrics(font);
    for (const auto notes = m_model.table().notes(row); const auto &[tone, symbol, note] : notes) {
        const ToneColors &colors = Theme::current().of(tone);
        if (box.width() < 3 * padding)
            break;
        QRect tag = centred(box, metrics.height() + 4);
        tag.setWidth(std::min(metrics.horizontalAdvance(note) + 14, box.width()));
        paintOutline(painter, tag, 5, colors.bar, Qt::NoBrush);
        paintText(painter, tag.adjusted(6, 0, -5, 0), note, font, colors.text);
        box.setLeft(tag.right() + 5);
    }
}

// Height tells the states apart where colour does not.
void UiDelegate::paintStrip(QPainter &painter, const QRect &box, const TargetStatus &target) const
{
    constexpr std::array heightByTone{24, 19, 7, 13};
    const Theme &theme = Theme::current();
    const int base = box.center().y() + 12;
    const HistoryStrip strip = m_model.table().strip(target);
    painter.setFont(scaledFont(0.88));
    painter.setPen(theme.muted);
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, strip.share());
    const int fitting = std::clamp((box.width() - shareWidth()) / barPitch, 0, HistoryStrip::barCount);
    double left = box.right() - shareWidth() - fitting * barPitch + 2;
    for (const auto &state : std::span(strip.bars).last(static_cast<std::size_t>(fitting))) {
        const Tone tone = state ? lookOf(*state).tone : Tone::Quiet;
        const int height = state ? heightByTone.at(static_cast<std::size_t>(tone)) : 4;
        const QColor color =
            state ? theme.of(m_model.table().isStale() ? Tone::Quiet : tone).bar : theme.line;
        fillRounded(painter, QRectF(left, base - height, 3, height), 1.5, color);
        left += barPitch;
    }
}

void UiDelegate::paintButtons(QPainter &painter, const QRect &cell, const UiRow &row) const
{
    const Theme &theme = Theme::current();
    for (const auto buttons = buttonsIn(cell, row); const auto &[offer, box] : buttons) {
        const auto [edge, fill, text] =
            !offer.blockedReason.isEmpty() ? std::array{theme.line, theme.quiet.tint, theme.muted}
            : offer.isPrimary              ? std::array{theme.accent, theme.accent, theme.onAccent}
                                           : std::array{theme.edge, theme.card, theme.text};
        paintOutline(painter, box, 7, edge, fill);
        painter.setFont(buttonFont());
        painter.setPen(text);
        painter.drawText(box, Qt::AlignCenter, offer.label);
    }
}

QString UiDelegate::toolTip(const UiRow &row, UiColumns::Column column) const
{
    const QString text = m_model.table().text(row, column);
    const auto exactly = [](std::optional<Timestamp> time) {
        return time ? Texts::localTime(*time) : QString();
    };
    switch (column) {
    case State:
        return m_model.table().isStale() ? QString() : row.advice().join(u'\n');
    case Kind:
        return row.process ? text + u'\n' + tr("Process ID: %1").arg(toString(row.process->id)) : text;
    case Host:
        return text + u'\n' + tr("Host ID: %1").arg(row.key().hostId);
    case LastSeen:
        return exactly(row.lastSeenAt());
    case Started:
        return exactly(row.startedAt());
    case History:
        if (!row.target)
            return m_offers.blockedReason();
        return row.process ? QString() : text;
    default:
        return text;
    }
}

} // namespace mimamori
