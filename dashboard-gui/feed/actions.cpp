#include "feed/actions.h"

#include "dialogs/confirmation.h"
#include "model/actiontexts.h"

namespace mimamori {

Actions::Actions(Feed &feed, QWidget *window)
    : m_feed(feed)
    , m_window(window)
{ }

void Actions::take(const Offer &offer)
{
    if (!offer.blockedReason.isEmpty())
        return;
    if (offer.question.isEmpty())
        return perform(offer.action());
    auto *dialog = new Confirmation(offer, m_feed, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { perform(dialog->chosen()); });
    dialog->open();
}

void Actions::perform(Action action)
{
    action.dryRun = false;
    m_feed.perform(action, [this](const Result<ActionOutcome> &outcome) {
        Q_EMIT reported(ActionTexts::report(outcome));
    });
}

} // namespace mimamori
