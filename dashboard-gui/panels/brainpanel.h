#pragma once

#include "feed/actions.h"
#include "look/parts.h"
#include "model/livetext.h"

class QGridLayout;

namespace mimamori {

/// Draws a BrainView.
class BrainPanel : public Card
{
public:
    BrainPanel(const Feed &feed, Actions &actions);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void showFacts(const QList<Fact> &facts);
    /// In as many columns as there is room for.
    void arrangeFacts();

    const Feed &m_feed;
    Pill *m_state = new Pill;
    QPushButton *m_start = makeButton(u"start"_s, {}, ButtonKind::Primary);
    QPushButton *m_stop = makeButton(u"stop"_s, {});
    QPushButton *m_test = makeButton(u"test"_s, {});
    QLabel *m_lastHour = makeParagraph(TextStyle::Caption);
    QWidget *m_facts = new QWidget;
    QGridLayout *m_factGrid;
    QList<QLabel *> m_values;
    QList<QLabel *> m_captions;
    int m_columns = 0;
    Notices *m_notices = new Notices(u"brainNotices"_s);
};

} // namespace mimamori
