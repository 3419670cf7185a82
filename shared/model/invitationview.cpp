#include "model/invitationview.h"

#include "model/texts.h"

namespace mimamori {

QList<Entrance> InvitationView::of(const Result<Invitation> &invitation, Servers servers)
{
    Entrance chat{tr("The chat")};
    Entrance page{tr("The dashboard")};
    const auto block = [](Entrance &entrance, const QString &reason) {
        entrance.obstacle = {Tone::Late, Symbol::Triangle,
                             tr("A device cannot get through yet") + u'\n' + reason};
    };
    if (!invitation) {
        for (Entrance *each : {&chat, &page}) {
            each->obstacle = {Tone::Late, Symbol::Triangle,
                              tr("The address is not known") + u'\n' + Texts::of(invitation.error())};
        }
        return {chat, page};
    }

    const auto settle = [&](Entrance &entrance, const QUrl &url, bool isBlocked, const QString &whyDown,
                            const QString &instruction) {
        if (isBlocked || url.isEmpty()) {
            block(entrance, invitation->obstacle.text());
            entrance.steps = invitation->steps.join(u'\n');
        } else if (!whyDown.isEmpty()) {
            block(entrance, whyDown);
        } else {
            entrance.address = url.toString(QUrl::FullyEncoded);
            entrance.instruction = instruction;
        }
    };
    // Only the first obstacle is told, and the chat's comes first. So one that has left the page alone
    // without an address clears the chat, while none clears the page.
    const bool hasObstacle = !invitation->obstacle.isEmpty();
    const bool isPagesAlone = invitation->pageUrl.isEmpty() && invitation->steps.isEmpty();
    settle(chat, invitation->chatUrl, hasObstacle && !isPagesAlone,
           servers.isBrainUp ? QString()
                             : tr("The Brain serves the chat, and is not running. Start it first."),
           tr("Scan the code with the device's camera, or open this address in its browser."));
    settle(page, invitation->pageUrl, hasObstacle,
           servers.isWebUp ? QString() : tr("mimamori-web is not running. \"mimamori up\" starts it."),
           tr("For your own phone: scan the code or open this address, and choose \"Ask to join\"."));
    return {chat, page};
}

} // namespace mimamori
