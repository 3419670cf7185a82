#include "commands/commands.h"
#include "devices/invitation.h"
#include "devices/roles.h"
#include "model/qrcode.h"
#include "model/texts.h"
#include "output/table.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

Result<DeviceList> readDevices(Invocation &invocation)
{
    const auto controller = invocation.controller();
    if (!controller)
        return controller.error();
    return waitFor<DeviceList>([&](const auto &done) { (*controller)->readDevices(done); });
}

QString shortIdOf(const QString &deviceId)
{
    return Texts::shortId(QUuid(deviceId));
}

void printDevices(const Terminal &terminal, const DeviceList &list)
{
    QList<Terminal::Line> rows;
    for (const JoinedDevice &device : list.devices) {
        rows.append({{device.name},
                     {namesOf(device.roles)},
                     {Texts::localTime(device.pairedAt)},
                     {device.lastUsedAt ? Texts::localTime(*device.lastUsedAt) : u"-"_s},
                     {shortIdOf(device.id)}});
    }
    if (rows.isEmpty())
        terminal.print(Cli::tr("No device has joined. \"mimamori pair\" lets one in."));
    else
        printTable(terminal,
                   {Cli::tr("Device"), Cli::tr("Roles"), Cli::tr("Joined"), Cli::tr("Last used"), u"ID"_s},
                   rows);

    rows.clear();
    for (const WaitingDevice &device : list.waiting) {
        rows.append({{device.name, Tone::Late},
                     {namesOf(device.roles)},
                     {device.expiresAt ? device.address : Cli::tr("from a backup")},
                     {device.code.isEmpty() ? Cli::tr("on its screen") : device.code},
                     {shortIdOf(device.id)}});
    }
    if (!rows.isEmpty()) {
        terminal.print();
        printTable(terminal,
                   {Cli::tr("Waiting"), Cli::tr("Roles"), Cli::tr("From"), Cli::tr("Digits"), u"ID"_s}, rows);
        terminal.print(Cli::tr(
            "If the digits are those that your device shows, run \"mimamori devices allow DIGITS\"."));
    }
    if (list.openUntil)
        terminal.print(Cli::tr("Devices may ask to join for another %1.")
                           .arg(Texts::span(*list.openUntil - list.generatedAt)));
}

Result<ActionOutcome> allowDevice(Invocation &invocation, const QString &typed)
{
    const auto roles = readRoles(invocation);
    if (!roles)
        return roles.error();
    const auto code = parseDeviceCode(typed);
    if (!code)
        return usageError(Cli::tr("Give the six digits that the device shows."));
    return invocation.perform({.kind = ActionKind::AllowDevice, .code = *code, .roles = *roles});
}

Result<QString> findDevice(const DeviceList &list, const QString &wanted)
{
    constexpr qsizetype shortestId = 4;
    const auto folded = [](const QString &text) {
        return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
    };
    struct Matches
    {
        QStringList ids;
        QStringList lines;
    };
    Matches exact;
    Matches begun; // "iPhone" for "iPhone (Safari)"
    const auto consider = [&](const auto &device) {
        const bool hasId = wanted.size() >= shortestId && device.id.startsWith(wanted, Qt::CaseInsensitive);
        const bool isExact = hasId || folded(device.name) == folded(wanted);
        if (!isExact && !folded(device.name).startsWith(folded(wanted) + " ("_L1))
            return;
        Matches &matches = isExact ? exact : begun;
        matches.ids << device.id;
        matches.lines << u"  %1  %2 (%3)"_s.arg(shortIdOf(device.id), escapeControls(device.name),
                                                namesOf(device.roles));
    };
    std::ranges::for_each(list.devices, consider);
    std::ranges::for_each(list.waiting, consider);
    const Matches &found = exact.ids.isEmpty() ? begun : exact;
    if (found.ids.size() == 1)
        return found.ids.constFirst();
    if (found.ids.isEmpty())
        return Error{
            ErrorCode::UnknownDevice,
            Cli::tr("There is no such device, so none was locked out. \"mimamori devices\" lists them.")};
    return usageError(Cli::tr("Several devices match. Give one of these ids:") + u'\n'
                      + found.lines.join(u'\n'));
}

Result<ActionOutcome> revokeDevice(Invocation &invocation, const QString &wanted)
{
    const auto list = readDevices(invocation);
    const auto id = list ? findDevice(*list, wanted) : list.error();
    return id ? invocation.perform({.kind = ActionKind::RevokeDevice, .deviceId = *id}) : id.error();
}

Result<int> devices(Invocation &invocation)
{
    const QString verb = invocation.operands().value(0);
    const QString subject = invocation.operands().mid(1).join(u' ');
    if (verb.isEmpty()) {
        const auto list = readDevices(invocation);
        if (!list)
            return list.error();
        invocation.isSet(u"json"_s) ? invocation.terminal.printRaw(serialize(*list))
                                    : printDevices(invocation.terminal, *list);
        return ExitDone;
    }
    if ((verb != "allow"_L1 && verb != "revoke"_L1) || subject.isEmpty())
        return usageError(Cli::tr("Give \"allow\" and the digits, or \"revoke\" and a device's name or id."));
    const auto outcome =
        verb == "allow"_L1 ? allowDevice(invocation, subject) : revokeDevice(invocation, subject);
    return outcome ? Result<int>(ExitDone) : outcome.error();
}

/// True once the device has been allowed.
bool askAbout(Invocation &invocation, const WaitingDevice &device)
{
    const Terminal &terminal = invocation.terminal;
    terminal.print();
    terminal.print(fillIn(Cli::tr("\"%1\" at %2 asks to join as: %3"),
                          {device.name, device.address, namesOf(device.roles)}));
    for (;;) {
        Terminal::discardTypedInput();
        const auto line = terminal.ask(
            device.code.isEmpty() ? Cli::tr("To allow it, type the digits on its screen (nothing to pass):")
                                  : Cli::tr("Does your device show %1? [y/N]").arg(device.code));
        const bool isWanted =
            line && (device.code.isEmpty() ? !line->isEmpty() : Terminal::decisionIn(*line) == true);
        if (!isWanted)
            return false;
        const auto outcome = allowDevice(invocation, device.code.isEmpty() ? *line : device.code);
        if (!outcome)
            terminal.warn(Texts::of(outcome.error()));
        if (outcome || !device.code.isEmpty())
            return bool(outcome);
    }
}

Result<int> attendToDoor(Invocation &invocation)
{
    invocation.terminal.print(Cli::tr("Waiting for a device. Ctrl+C ends this, and leaves the door open."));
    QSet<QString> seen;
    for (;;) {
        Result<DeviceList> list;
        const auto isNew = [&](const WaitingDevice &device) {
            return device.expiresAt && !seen.contains(device.id);
        };
        pollUntil(
            [&] {
                list = readDevices(invocation);
                return !list || !list->openUntil || std::ranges::any_of(list->waiting, isNew);
            },
            24h);
        if (!list)
            return list.error();
        const auto device = std::ranges::find_if(list->waiting, isNew);
        if (device == list->waiting.end()) {
            invocation.terminal.print(Cli::tr("The five minutes are over."));
            return ExitDone;
        }
        seen.insert(device->id);
        if (askAbout(invocation, *device))
            return ExitDone;
    }
}

Result<int> pairDevice(Invocation &invocation)
{
    const auto invitation = readInvitation(invocation);
    const auto opened = invitation ? invocation.perform({ActionKind::OpenPairing}) : invitation.error();
    if (!opened)
        return opened.error();
    const Terminal &terminal = invocation.terminal;
    if (const QUrl url = invocation.isSet(u"page"_s) ? invitation->pageUrl : invitation->chatUrl;
        !url.isEmpty()) {
        terminal.print(Cli::tr("Scan this with the device, or open the address there:"));
        terminal.printBitmap(qrCodeOf(url.toString(QUrl::FullyEncoded)));
        terminal.print({{.text = url.toString(), .isBold = true}});
    }
    printObstacle(terminal, *invitation);
    if (Terminal::isInteractive() && !opened->dryRun && !invocation.isSet(u"no-wait"_s))
        return attendToDoor(invocation);
    terminal.print(
        Cli::tr("\"mimamori devices\" shows who asks, and \"mimamori devices allow DIGITS\" lets one in."));
    return ExitDone;
}

} // namespace

Command pairCommand()
{
    return {.name = u"pair"_s,
            .summary = Cli::tr("Let a phone or another computer ask to join, for five minutes."),
            .example = u"mimamori pair\nmimamori pair --page"_s,
            .options = {{u"page"_s, Cli::tr("Show the address of the operator's page, and not of the chat.")},
                        {u"no-wait"_s, Cli::tr("Return as soon as the request has been taken.")},
                        dryRunOption(),
                        urlOption()},
            .run = pairDevice};
}

Command devicesCommand()
{
    return {
        .name = u"devices"_s,
        .operands = u"[allow DIGITS | revoke NAME|ID]"_s,
        .maxOperands = std::numeric_limits<int>::max(),
        .summary = Cli::tr("List the devices that have joined or wait, allow one, or lock one out."),
        .example = u"mimamori devices\nmimamori devices allow 123456\nmimamori devices revoke iPhone"_s,
        .options = {{u"roles"_s, Cli::tr("Allow only these of the roles that it has asked for."), u"ROLES"_s},
                    {u"json"_s, Cli::tr("Print the list as JSON.")},
                    dryRunOption(),
                    urlOption()},
        .run = devices};
}

} // namespace mimamori
