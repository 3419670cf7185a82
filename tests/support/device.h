#pragma once

#include "protocol/devices.h"
#include "support/installation.h"

namespace mimamori::test {

/// The operator's actions on devices, as a dashboard on the host takes them, and so with no server running.
Result<ActionOutcome> actOnDevices(const Installation &home, const Action &wanted);

/// A device that has asked to join, at the Brain or else at the web view. The door is opened for it.
class Device
{
public:
    Device(const Installation &home, const QString &name, const QList<Role> &roles = {Role::Conversation});

    /// Both are true if the operator's action succeeded.
    bool allow(const QList<Role> &roles = {}) const;
    bool revoke() const;
    [[nodiscard]] QByteArray token(Role role = Role::Conversation) const { return ticket.tokens.value(role); }

    JoinTicket ticket;

private:
    const Installation &m_home;
};

} // namespace mimamori::test
