#pragma once

#include "feed/feed.h"
#include "look/parts.h"

#include <QDialog>

namespace mimamori {

/// Asks before an action, with what its dry run says would happen, and keeps that up to date. It deletes
/// itself.
class Confirmation : public QDialog
{
    Q_OBJECT

public:
    Confirmation(Offer offer, Feed &feed, QWidget *parent);

    [[nodiscard]] QList<Action> chosen() const
    {
        return QList{m_offer.choices.at(m_choice->currentIndex()).action} + m_offer.further;
    }

private:
    void beginAnew();
    void rehearse();
    void present(const Result<ActionOutcome> &outcome);
    void checkReason();

    Offer m_offer;
    Feed &m_feed;
    Chooser *m_choice = new Chooser;
    QLabel *m_effects = makeParagraph(TextStyle::Body);
    Notice *m_refusal = new Notice(u"refusal"_s);
    QPushButton *m_confirm;
    Notice *m_lapse = new Notice(u"lapse"_s);
    int m_rehearsalsUnderWay = 0;
};

} // namespace mimamori
