#include "control/reach.h"

#include "control/windowshost.h"
#include "platform/hostid.h"
#include "platform/loopback.h"
#include "protocol/address.h"
#include "protocol/causes/devices.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace mimamori {
namespace {

/// Connecting a datagram socket sends nothing. It only makes the system choose a route.
QString addressOfDefaultRoute()
{
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress(QString(addressBeyondEveryNetwork)), 9);
    return socket.state() == QAbstractSocket::ConnectedState ? socket.localAddress().toString() : QString();
}

QString portList(const QList<int> &ports)
{
    QStringList texts;
    for (const int port : ports)
        texts << QString::number(port);
    return texts.join(u',');
}

struct Door
{
    QString program;
    QUrl listen;
    std::optional<QUrl> publicUrl;

    [[nodiscard]] bool needsAddress() const { return !publicUrl && !isLoopback(listen.host()); }
    [[nodiscard]] bool listensEverywhere() const { return reachableUrl(listen).host() != listen.host(); }
};

/// What stands between the network and the servers.
class Way
{
public:
    Way(QString ownAddress, std::optional<Result<WindowsHost>> windows)
        : m_ownAddress(std::move(ownAddress))
        , m_windows(std::move(windows))
    { }

    /// Empty if there is none.
    QUrl urlOf(const Door &door)
    {
        if (door.publicUrl)
            return *door.publicUrl;
        if (isLoopback(door.listen.host()))
            return blocked(causes::listensOnLoopback(door.program));
        QUrl url = door.listen;
        if (door.listensEverywhere() && m_ownAddress.isEmpty())
            return blocked(causes::noNetworkAddress());
        if (door.listensEverywhere())
            url.setHost(m_ownAddress);
        if (m_windows && !*m_windows)
            return blocked(m_windows->error().why());
        // In the mirrored mode, the two share their address.
        return m_windows && (*m_windows)->address != url.host() ? throughNat(url, **m_windows) : url;
    }

    Cause obstacle;
    QList<int> unforwardedPorts;

private:
    QUrl blocked(const Cause &cause)
    {
        obstacle = obstacle.isEmpty() ? cause : obstacle;
        return {};
    }

    QUrl throughNat(QUrl url, const WindowsHost &windows)
    {
        const int port = url.port();
        Cause fault = causes::forwardingMissing(port);
        for (const WindowsHost::Forwarding &rule : windows.forwardings) {
            if (rule.toPort != port)
                continue;
            // WSL itself relays Windows's loopback, unless the rule has taken that port there too.
            const bool isRelayed =
                isLoopback(rule.toAddress) && (rule.address == windows.address || rule.port != port);
            if (rule.toAddress == url.host() || isRelayed) {
                url.setPort(rule.port);
                fault = {};
                break;
            }
            fault = causes::forwardingStale(port, rule.toAddress);
        }
        if (!fault.isEmpty()) {
            unforwardedPorts << port;
            blocked(fault);
        }
        url.setHost(windows.address);
        return url;
    }

    QString m_ownAddress;
    std::optional<Result<WindowsHost>> m_windows; ///< Only under WSL.
};

} // namespace

QStringList networkAddresses()
{
    QStringList addresses;
    // WSL puts an address on the loopback interface that looks like any other.
    for (const auto all = QNetworkInterface::allInterfaces(); const QNetworkInterface &link : all) {
        if (link.flags().testFlag(QNetworkInterface::IsLoopBack)
            || !link.flags().testFlag(QNetworkInterface::IsUp))
            continue;
        for (const auto entries = link.addressEntries(); const QNetworkAddressEntry &entry : entries) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLinkLocal())
                addresses << entry.ip().toString();
        }
    }
    if (const qsizetype usual = addresses.indexOf(addressOfDefaultRoute()); usual > 0)
        addresses.move(usual, 0);
    return addresses;
}

bool isUnderWsl(const QProcessEnvironment &environment)
{
    return environment.contains(u"WSL_DISTRO_NAME"_s) || Host::name().endsWith(" (WSL)"_L1);
}

QStringList forwardingSteps(const QList<int> &ports, const QString &wslAddress)
{
    QStringList steps;
    for (const int port : ports) {
        steps << u"netsh interface portproxy add v4tov4 listenport=%1 connectport=%1 connectaddress=%2"_s.arg(
            QString::number(port), wslAddress);
    }
    return steps
           << u"New-NetFirewallRule -DisplayName Mimamori -Direction Inbound -Profile Private -Protocol TCP "
              "-LocalPort %1"_s.arg(portList(ports));
}

QString mirroredFirewallStep(const QList<int> &ports)
{
    return u"New-NetFirewallHyperVRule -Name Mimamori -DisplayName Mimamori -Direction Inbound "
           "-VMCreatorId '{40E0AC32-46A5-438A-A0B2-2B479E8F2E90}' -Protocol TCP -LocalPorts %1"_s.arg(
               portList(ports));
}

void findInvitation(const Settings &settings, const QProcessEnvironment &environment, QObject *context,
                    const Callback<Invitation> &done)
{
    const Door brain{u"mimamori-brain"_s, settings.brainListen, settings.brainPublicUrl};
    const Door web{u"mimamori-web"_s, settings.webListen, settings.webPublicUrl};
    const auto conclude = [=](const std::optional<Result<WindowsHost>> &windows) {
        const QString ownAddress = networkAddresses().value(0);
        Way way(ownAddress, windows);
        const auto below = [&](const Door &door, const QString &path) {
            const QUrl url = way.urlOf(door);
            return url.isEmpty() ? url : withPath(url, path);
        };
        Invitation invitation{below(brain, chatPath), below(web, u"/"_s), way.obstacle};
        if (way.obstacle.involvesAnyOf({&causes::forwardingMissing, &causes::forwardingStale}))
            invitation.steps = forwardingSteps(way.unforwardedPorts, ownAddress);
        done(invitation);
    };
    if (isUnderWsl(environment) && (brain.needsAddress() || web.needsAddress()))
        WindowsHost::ask(environment, context, conclude);
    else
        conclude(std::nullopt);
}

} // namespace mimamori
