#pragma once

#include "feed/actions.h"
#include "timeline/eventlist.h"

class QBoxLayout;

namespace mimamori {

/// The selected target: its state and what to do about it, its actions, its processes and its story.
/// Of several, it has the names and the actions.
class TargetPanel : public Card
{
    Q_OBJECT

public:
    TargetPanel(const Feed &feed, Actions &actions);

    /// It is hidden without any, and while the status lacks them.
    void setTargets(const QList<TargetKey> &keys);

Q_SIGNALS:
    void closeRequested();

private:
    void refresh();
    void showOne(const UiRow &row);
    void showSeveral(const QList<UiRow> &rows);
    void showOffers(const QList<Offer> &offers);
    [[nodiscard]] QString processLines(const UiRow &row) const;

    const Feed &m_feed;
    Actions &m_actions;
    QList<TargetKey> m_keys;
    QLabel *m_title = makeParagraph(TextStyle::Heading);
    Pill *m_state = new Pill;
    QLabel *m_notes = makeParagraph(TextStyle::Caption);
    Notices *m_advice = new Notices(u"advice"_s);
    QLabel *m_processesTitle;
    QLabel *m_processes = makeParagraph(TextStyle::Muted);
    QBoxLayout *m_buttons;
    QList<Offer> m_offers;
    EventList *m_story;
    QLabel *m_storyTitle;
};

} // namespace mimamori
