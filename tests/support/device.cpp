#include "support/device.h"

#include "control/deviceactions.h"
#include "support/testing.h"

namespace mimamori::test {

Result<ActionOutcome> actOnDevices(const Installation &home, const Action &wanted)
{
    const HomePaths paths = HomePaths::inFolder(home.path());
    const TokenStore tokens({}, paths);
    Auditor auditor(paths, systemNow);
    Devices devices(paths, systemNow);
    ActionPipeline pipeline(tokens, auditor);
    std::optional<Result<ActionOutcome>> outcome;
    Action action = wanted;
    action.dryRun = false;
    pipeline.run(
        {action, home.token(Role::Admin), [&](const Result<ActionOutcome> &given) { outcome = given; }},
        [&](const ActionRequest &, const Callback<ActionPlan> &done) {
            done(planDeviceAction(devices, action));
        });
    return waitUntil([&] { return outcome.has_value(); }) ? *outcome : Error();
}

Device::Device(const Installation &home, const QString &name, const QList<Role> &roles)
    : m_home(home)
{
    VERIFY_OK(actOnDevices(home, {ActionKind::OpenPairing}));
    const Answer answer = post(home.brain ? home.brainUrl(joinPath) : home.webUrl(joinPath), {},
                               serialize(JoinRequest{name, roles}));
    QCOMPARE(answer.summary(), "200"_L1);
    ticket = *parseJoinTicket(answer.json);
}

bool Device::allow(const QList<Role> &roles) const
{
    return bool(actOnDevices(m_home, {.kind = ActionKind::AllowDevice, .code = ticket.code, .roles = roles}));
}

bool Device::revoke() const
{
    return bool(actOnDevices(m_home, {.kind = ActionKind::RevokeDevice, .deviceId = ticket.deviceId}));
}

} // namespace mimamori::test
