#pragma once

#include "feed/actions.h"
#include "timeline/eventlist.h"

class QBoxLayout;

namespace mimamori {

/// The selected target: its state and what to do about it, its actions, its processes and its story.
class TargetPanel : public Card
{
    Q_OBJECT

public:
    TargetPanel(const Feed &feed, Actions &actions);

    /// It is hidden without one, and while the status lacks it.
    void setTarget(const std::optional<TargetKey> &key);

Q_SIGNALS:
    void closeRequested();

private:
    void refresh();
    void showOffers(const QList<Offer> &offers);
    [[nodiscard]] QString processLines(const UiRow &row) const;

    const Feed &m_feed;
    Actions &m_actions;
    std::optional<TargetKey> m_key;
    QLabel *m_title = makeParagraph(TextStyle::Heading);
    Pill *m_state = new Pill;
    QLabel *m_notes = makeParagraph(TextStyle::Caption);
    Notices *m_advice = new Notices(u"advice"_s);
    QLabel *m_processesTitle;
    QLabel *m_processes = makeParagraph(TextStyle::Muted);
    QBoxLayout *m_buttons;
    QList<Offer> m_offers;
    EventList *m_story;
};

} // namespace mimamori
