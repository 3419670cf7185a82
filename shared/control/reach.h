#pragma once

#include "protocol/devices.h"
#include "settings/settings.h"

// How other devices reach this host.

namespace mimamori {

/// This host's IPv4 addresses on networks, that of the default route first.
[[nodiscard]] QStringList networkAddresses();
[[nodiscard]] bool isUnderWsl(const QProcessEnvironment &environment);

/// For an administrator's PowerShell: they let the network through to these ports of WSL, behind its NAT.
[[nodiscard]] QStringList forwardingSteps(const QList<int> &ports, const QString &wslAddress);
/// The same with networkingMode=mirrored.
[[nodiscard]] QString mirroredFirewallStep(const QList<int> &ports);

/// For servers that listen as these settings say. Under WSL it asks Windows.
void findInvitation(const Settings &settings, const QProcessEnvironment &environment, QObject *context,
                    const Callback<Invitation> &done);

} // namespace mimamori
