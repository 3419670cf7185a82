#pragma once

#include "feed/feed.h"

namespace mimamori {

/// Carries out offers, for the window and the tray, after asking if the offer has a question.
/// Their outcome is never drawn from here: it arrives with the next overview.
class Actions : public QObject
{
    Q_OBJECT

public:
    Actions(Feed &feed, QWidget *window);

    /// Does nothing with one that is blocked.
    void take(const Offer &offer);
    /// For a menu, where the choice has been made.
    void take(const Offer &offer, const Offer::Choice &choice);
    /// Without asking.
    void perform(const QList<Action> &actions);

Q_SIGNALS:
    void reported(const mimamori::Look &outcome);

private:
    Feed &m_feed;
    QWidget *m_window;
};

} // namespace mimamori
