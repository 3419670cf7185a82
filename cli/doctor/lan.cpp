#include "doctor/lan.h"

#include "commands/command.h"

#include <QNetworkInterface>

namespace mimamori {
namespace {

QStringList ownAddresses()
{
    QStringList addresses;
    for (const auto all = QNetworkInterface::allAddresses(); const QHostAddress &address : all) {
        if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback()
            && !address.isLinkLocal())
            addresses << address.toString();
    }
    return addresses;
}

void printStep(const Terminal &terminal, const QString &text, const QStringList &lines)
{
    terminal.print();
    terminal.print(text);
    for (const QString &line : lines)
        terminal.print("  "_L1 + line);
}

void printWindowsSteps(const Terminal &terminal, const Settings &settings, const QString &address)
{
    const QStringList ports{QString::number(settings.brainListen.port()),
                            QString::number(settings.webListen.port())};
    QStringList relay;
    for (const QString &port : ports)
        relay << u"netsh interface portproxy add v4tov4 listenport=%1 connectport=%1 connectaddress=%2"_s.arg(
            port, address);
    relay
        << u"New-NetFirewallRule -DisplayName Mimamori -Direction Inbound -Profile Private -Protocol TCP -LocalPort %1"_s
               .arg(ports.join(u','));
    printStep(
        terminal,
        Cli::tr(
            "With WSL's default network, run these in an administrator's PowerShell, and again when WSL's "
            "address has changed. Other devices then use the address of Windows, from \"ipconfig\"."),
        relay);
    printStep(terminal, Cli::tr("With networkingMode=mirrored, run this instead:"),
              {u"New-NetFirewallHyperVRule -Name Mimamori -DisplayName Mimamori -Direction Inbound "
               "-VMCreatorId '{40E0AC32-46A5-438A-A0B2-2B479E8F2E90}' -Protocol TCP -LocalPorts %1"_s.arg(
                   ports.join(u','))});
}

} // namespace

void printLanGuide(const Terminal &terminal, const Settings &settings, bool isUnderWsl)
{
    terminal.print(Cli::tr("Traffic is plain HTTP. Let other devices in only on a network that you trust."));
    QStringList changes;
    for (const auto &[table, listen] :
         {std::pair(u"[brain]"_s, settings.brainListen), std::pair(u"[web]"_s, settings.webListen)}) {
        if (QHostAddress(listen.host()).isLoopback())
            changes << table << u"listen = \"0.0.0.0:%1\""_s.arg(listen.port());
    }
    if (!changes.isEmpty())
        printStep(terminal,
                  Cli::tr("First set this in config.toml, then run \"mimamori down\" and \"mimamori up\":"),
                  changes);

    const QStringList addresses = ownAddresses();
    if (addresses.isEmpty())
        return printStep(terminal,
                         Cli::tr("This host has no network address. Connect it to the network first."), {});
    for (const QString &address : addresses) {
        const QString page = u"http://%1:%2/"_s.arg(address).arg(settings.webListen.port());
        printStep(terminal, Cli::tr("At the address %1:").arg(address),
                  {Cli::tr("Page:  %1").arg(page), "mimamori connect "_L1 + page});
    }
    if (isUnderWsl)
        printWindowsSteps(terminal, settings, addresses.first());
}

} // namespace mimamori
