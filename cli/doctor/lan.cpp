#include "doctor/lan.h"

#include "access/devices.h"
#include "control/reach.h"
#include "devices/invitation.h"
#include "platform/loopback.h"
#include "protocol/causes/devices.h"
#include "settings/configeditor.h"

namespace mimamori {
namespace {

QList<ConfigEditor::Change> changesForLan(const Settings &settings)
{
    QList<ConfigEditor::Change> changes;
    for (const auto &[table, listen] :
         {std::pair(u"brain"_s, settings.brainListen), std::pair(u"web"_s, settings.webListen)}) {
        if (isLoopback(listen.host()))
            changes.append({{table}, u"listen"_s, u"0.0.0.0:%1"_s.arg(listen.port())});
    }
    return changes;
}

/// Whatever the servers that run now listen on.
Invitation invitationWith(Settings settings, const QProcessEnvironment &environment)
{
    for (QUrl *listen : {&settings.brainListen, &settings.webListen}) {
        if (isLoopback(listen->host()))
            listen->setHost(u"0.0.0.0"_s);
    }
    QObject context;
    return *waitFor<Invitation>(
        [&](const auto &done) { findInvitation(settings, environment, &context, done); });
}

void printStep(const Terminal &terminal, const QString &text, const QStringList &lines)
{
    terminal.print();
    terminal.print(text);
    for (const QString &line : lines)
        terminal.print("  "_L1 + line);
}

void printWindowsSteps(const Terminal &terminal, const Settings &settings, const Invitation &invitation)
{
    const QList<int> ports{settings.brainListen.port(), settings.webListen.port()};
    const QString ownAddress = networkAddresses().value(0);
    const bool isModeUnknown = invitation.obstacle.involvesAnyOf({&causes::windowsNotAsked});
    if (isModeUnknown) {
        printStep(
            terminal,
            Cli::tr("With WSL's default network, run these in an administrator's PowerShell, and again when "
                    "WSL's address has changed."),
            forwardingSteps(ports, ownAddress));
    }
    if (isModeUnknown || invitation.chatUrl.host() == ownAddress) {
        printStep(terminal,
                  Cli::tr("With networkingMode=mirrored, run this once in an administrator's PowerShell:"),
                  {mirroredFirewallStep(ports)});
    }
}

} // namespace

Result<Settings> listenOnLan(const Invocation &invocation, const Settings &settings)
{
    const auto changes = changesForLan(settings);
    if (changes.isEmpty())
        return settings;
    if (const auto saved = ConfigEditor::apply(invocation.paths.config(), changes); !saved)
        return saved.error();
    invocation.terminal.print(Cli::tr("Saved in config.toml that both servers listen on the network."));
    return invocation.settings();
}

void printLanGuide(Invocation &invocation, const Settings &settings)
{
    const Terminal &terminal = invocation.terminal;
    terminal.print(Cli::tr("Traffic is plain HTTP. Let other devices in only on a network that you trust."));
    QStringList lines;
    for (const auto changes = changesForLan(settings); const ConfigEditor::Change &change : changes)
        lines << u"[%1]"_s.arg(change.table.constFirst()) << u"listen = \"%1\""_s.arg(*change.value);
    if (!lines.isEmpty())
        printStep(terminal,
                  Cli::tr("First run \"mimamori up --lan\", which sets this and restarts the servers:"),
                  lines);

    const Invitation invitation = invitationWith(settings, invocation.environment);
    if (!invitation.chatUrl.isEmpty() && !invitation.pageUrl.isEmpty()) {
        printStep(terminal,
                  Cli::tr("Other devices use these addresses, once \"mimamori pair\" has opened the door:"),
                  {Cli::tr("Chat:  %1").arg(invitation.chatUrl.toString()),
                   Cli::tr("Page:  %1").arg(invitation.pageUrl.toString()),
                   "mimamori connect "_L1 + invitation.pageUrl.toString()});
    }
    if (!invitation.obstacle.isEmpty())
        terminal.print();
    printObstacle(terminal, invitation);
    if (isUnderWsl(invocation.environment) && !networkAddresses().isEmpty())
        printWindowsSteps(terminal, settings, invitation);
}

Findings checkDevices(Invocation &invocation, const Settings &settings)
{
    const QString topic = Cli::tr("Other devices");
    Findings findings;
    if (const auto roll = Devices(invocation.paths, systemNow).roll(); !roll)
        findings.append({Tone::Bad, topic, roll.error().text()});
    if (isLoopback(settings.brainListen.host()))
        return findings;
    const auto invitation = readInvitation(invocation);
    if (!invitation)
        return findings;
    if (!invitation->steps.isEmpty() || invitation->chatUrl.isEmpty()) {
        findings.append({Tone::Late, topic, invitation->obstacle.text()});
        for (const QString &step : invitation->steps)
            findings.append({Tone::Quiet, u"PowerShell"_s, step});
    } else {
        findings.append(
            {Tone::Good, topic, Cli::tr("The chat is at %1.").arg(invitation->chatUrl.toString())});
    }
    return findings;
}

} // namespace mimamori
