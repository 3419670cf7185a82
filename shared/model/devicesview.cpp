#include "model/devicesview.h"

#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

/// A server notes a device's use no more often than this.
constexpr Duration recentUse = 10min;

} // namespace

QString DevicePhrases::nameOf(Role role)
{
    switch (role) {
    case Role::Conversation:
        return tr("Chat");
    case Role::View:
        return tr("View");
    case Role::Admin:
        return tr("Operate");
    }
    Q_UNREACHABLE();
}

QString DevicePhrases::meaningOf(Role role)
{
    switch (role) {
    case Role::Conversation:
        return tr("Talk to the assistant, in conversations of its own.");
    case Role::View:
        return tr("See the dashboard, and change nothing.");
    case Role::Admin:
        return tr("Do all that you can do here, such as stopping the Brain and allowing devices.");
    }
    Q_UNREACHABLE();
}

QString DevicePhrases::namesOf(const QList<Role> &roles)
{
    QStringList names;
    for (const Role role : roles)
        names << nameOf(role);
    //: Between the names of roles.
    return names.join(tr(", "));
}

QString DevicePhrases::grouped(const QString &code)
{
    return code.isEmpty() ? code : code.left(3) + u' ' + code.mid(3);
}

DevicesView DevicesView::of(const Scene &scene, const std::optional<Result<DeviceList>> &list,
                            const QString &ownId)
{
    if (!scene.overview.canOperate) {
        return {.empty = {Symbol::Info, tr("Devices are shown only to those who may operate"),
                          tr("This dashboard may only view. Use the admin token, or join again and ask to "
                             "operate.")}};
    }
    const Offers offers(scene);
    DevicesView view{.add = offers.addDevice(false)};
    if (!list)
        return view;
    if (!*list) {
        // The words for a storage fault's code are about a change, and this is a reading.
        const Error &error = list->error();
        const QString reason = error.code == ErrorCode::StorageFailed ? error.text() : Texts::of(error);
        view.fault = {Tone::Late, Symbol::Triangle, tr("The devices cannot be listed") + u'\n' + reason};
        return view;
    }

    view.waiting = waitingRows(**list, scene.now, offers);
    view.joined = joinedRows(**list, scene.now, offers, ownId);
    if (scene.isStale)
        return view;
    view.door = doorOf(**list, scene.now);
    if (!view.waiting.isEmpty())
        view.waitingCount = tr("%1 waiting").arg(view.waiting.size());
    if (!view.door.text.isEmpty()) {
        view.add = offers.addDevice(true);
    } else if (view.waiting.isEmpty() && view.joined.isEmpty()) {
        view.empty = {Symbol::Screen, tr("No device has joined yet"),
                      tr("Choose \"Add a device\", and scan the code with a phone's camera.")};
    }
    return view;
}

DevicesView DevicesView::withoutConnection()
{
    return {.empty = {Symbol::Slash, tr("The devices are not known"),
                      tr("They appear here once the dashboard is connected.")}};
}

QList<WaitingRow> DevicesView::waitingRows(const DeviceList &list, Timestamp now, const Offers &offers)
{
    QList<WaitingRow> rows;
    for (const WaitingDevice &device : list.waiting) {
        if (device.expiresAt && *device.expiresAt <= now)
            continue;
        rows.append(
            {.id = device.id,
             .name = escapeControls(device.name),
             .address = escapeControls(device.address),
             .digits = DevicePhrases::grouped(device.code),
             .roles = device.roles,
             .timeLeft = device.expiresAt ? LiveText{tr("%1 left"), LiveText::Form::Until, *device.expiresAt}
                                          : LiveText{tr("Came back with a backup")},
             .advice = device.code.isEmpty()
                           ? tr("Anyone can claim a name, so type the digits from the device's own screen.")
                       : device.expiresAt ? tr("Allow it if its screen shows the same digits.")
                                          : tr("Allow it again only if it has not been lost since."),
             .allow = offers.allow(device),
             .refuse = offers.refuse(device)});
    }
    return rows;
}

QList<JoinedRow> DevicesView::joinedRows(const DeviceList &list, Timestamp now, const Offers &offers,
                                         const QString &ownId)
{
    const auto lastUse = [now](std::optional<Timestamp> time) -> LiveText {
        if (!time)
            return {tr("Not used yet")};
        if (now - *time < recentUse)
            return {tr("Used in the last %1").arg(Texts::span(recentUse))};
        return {tr("Last used %1"), LiveText::Form::Ago, *time};
    };
    QList<JoinedDevice> devices = list.devices;
    std::ranges::stable_sort(devices, {},
                             [](const JoinedDevice &device) { return device.name.toCaseFolded(); });
    QList<JoinedRow> rows;
    for (const JoinedDevice &device : std::as_const(devices)) {
        JoinedDevice shown = device;
        if (std::ranges::count(devices, device.name, &JoinedDevice::name) > 1)
            shown.name += u" · "_s + Texts::shortId(QUuid(device.id));
        rows.append({.id = device.id,
                     .name = escapeControls(shown.name),
                     .roles = DevicePhrases::namesOf(device.roles),
                     .joined = {tr("Joined %1"), LiveText::Form::Ago, device.pairedAt},
                     .lastUsed = lastUse(device.lastUsedAt),
                     .isThisDevice = device.id == ownId,
                     .remove = offers.remove(shown, device.id == ownId)});
    }
    return rows;
}

LiveText DevicesView::doorOf(const DeviceList &list, Timestamp now)
{
    if (!list.openUntil || *list.openUntil <= now)
        return {};
    return {tr("Devices may ask to join for another %1"), LiveText::Form::Until, *list.openUntil};
}

} // namespace mimamori
