#include "devices/invitation.h"

namespace mimamori {

Result<Invitation> readInvitation(Invocation &invocation)
{
    const auto controller = invocation.controller();
    if (!controller)
        return controller.error();
    return waitFor<Invitation>([&](const auto &done) { (*controller)->readInvitation(done); });
}

void printObstacle(const Terminal &terminal, const Invitation &invitation)
{
    if (invitation.obstacle.isEmpty())
        return;
    terminal.print({{invitation.obstacle.text(), Tone::Late}});
    for (const QString &step : invitation.steps)
        terminal.print("  "_L1 + step);
}

} // namespace mimamori
