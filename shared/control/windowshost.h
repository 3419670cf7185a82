#pragma once

#include "protocol/result.h"

#include <QProcessEnvironment>

namespace mimamori {

/// Reserved for documentation, so only the default route leads there.
inline constexpr QLatin1StringView addressBeyondEveryNetwork = "192.0.2.1"_L1;

/// What the Windows around this WSL says of its network.
struct WindowsHost
{
    /// A rule of "netsh interface portproxy".
    struct Forwarding
    {
        QString address;
        int port = 0;
        QString toAddress;
        int toPort = 0;
    };

    QString address; ///< That of its default route.
    QList<Forwarding> forwardings;

    /// Through its PowerShell, which takes seconds. No callback follows once the context is gone.
    static void ask(const QProcessEnvironment &environment, QObject *context,
                    const Callback<WindowsHost> &done);
};

} // namespace mimamori
