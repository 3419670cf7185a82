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
        return perform(QList{offer.action()} + offer.further);
    auto *dialog = new Confirmation(offer, m_feed, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { perform(dialog->chosen()); });
    dialog->open();
}

void Actions::take(const Offer &offer, const Offer::Choice &choice)
{
    if (offer.blockedReason.isEmpty())
        perform({choice.action});
}

void Actions::perform(const QList<Action> &actions)
{
    m_feed.performEach(
        actions, false, [this](const ActionOutcome &outcome, const std::optional<Error> &failure) {
            Look look = failure ? ActionTexts::report(*failure) : ActionTexts::announcement(outcome);
            if (failure && outcome.changed())
                look.text += u'\n' + ActionTexts::report(outcome).text;
            Q_EMIT reported(look);
        });
}

} // namespace mimamori
