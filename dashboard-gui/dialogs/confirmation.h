#pragma once

#include "feed/feed.h"
#include "look/parts.h"

#include <QDialog>

namespace mimamori {

/// Asks before an action, with what its dry run says would happen. It deletes itself.
class Confirmation : public QDialog
{
    Q_OBJECT

public:
    Confirmation(Offer offer, Feed &feed, QWidget *parent);

    [[nodiscard]] Action chosen() const { return m_offer.choices.at(m_choice->currentIndex()).action; }

private:
    void rehearse();
    void present(const Result<ActionOutcome> &outcome);

    Offer m_offer;
    Feed &m_feed;
    Chooser *m_choice = new Chooser;
    QLabel *m_effects = makeParagraph(TextStyle::Body);
    Notice *m_refusal = new Notice(u"refusal"_s);
    QPushButton *m_confirm;
};

} // namespace mimamori
