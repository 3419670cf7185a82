#pragma once

#include "feed/actions.h"
#include "look/parts.h"

#include <QApplication>

namespace mimamori {

/// A heading over a card with a Line for each device. A line stays as long as its device does. The section is
/// hidden while there is none.
template <typename Line>
class DeviceSection : public QWidget
{
public:
    DeviceSection(const QString &title, Actions &actions)
        : m_actions(actions)
    {
        QLabel *heading = makeLabel(TextStyle::Heading, title);
        heading->setIndent(4);
        auto *card = new RuledCard;
        card->setLayout(m_list);
        m_list->setContentsMargins({});
        m_list->setSpacing(0);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(8);
        column->addWidget(heading);
        column->addWidget(card);
        hide();
    }

    /// The rows that stay must keep their order.
    void present(const QList<typename Line::Row> &rows, Timestamp now)
    {
        QHash<QString, Line *> gone = m_lines;
        for (const auto &row : rows)
            gone.remove(row.id);
        for (const auto &[id, line] : gone.asKeyValueRange())
            drop(m_lines.take(id));
        for (int place = 0; place < rows.size(); ++place) {
            Line *&line = m_lines[rows[place].id];
            if (!line) {
                line = new Line(rows[place], m_actions);
                m_list->insertWidget(place, line);
            }
            line->present(rows[place], now);
        }
        setVisible(!rows.isEmpty());
    }

private:
    void drop(Line *line)
    {
        m_list->removeWidget(line);
        line->hide();
        line->deleteLater();
    }

    Actions &m_actions;
    QVBoxLayout *m_list = new QVBoxLayout;
    QHash<QString, Line *> m_lines;
};

} // namespace mimamori
