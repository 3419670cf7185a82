#include "pagedevices.h"

#include "model/qrcode.h"
#include "pagejson.h"

namespace mimamori {
namespace {

QJsonValue lookOrNull(const Look &look)
{
    return look.text.isEmpty() ? QJsonValue() : toJson(look);
}

QJsonObject roleJson(Role role)
{
    return {{u"name"_s, wireName(role)},
            {u"title"_s, DevicePhrases::nameOf(role)},
            {u"meaning"_s, DevicePhrases::meaningOf(role)}};
}

QJsonObject waitingJson(const WaitingRow &row)
{
    return {{u"id"_s, row.id},
            {u"name"_s, row.name},
            {u"address"_s, row.address},
            {u"digits"_s, row.digits},
            {u"roles"_s, arrayOf(row.roles, roleJson)},
            {u"time_left"_s, liveJson(row.timeLeft)},
            {u"advice"_s, row.advice},
            {u"allow"_s, offerJson(row.allow)},
            {u"refuse"_s, offerJson(row.refuse)}};
}

QJsonObject joinedJson(const JoinedRow &row)
{
    return {{u"id"_s, row.id},
            {u"name"_s, row.name},
            {u"roles"_s, row.roles},
            {u"joined"_s, liveJson(row.joined)},
            {u"last_used"_s, liveJson(row.lastUsed)},
            {u"is_this_device"_s, row.isThisDevice},
            {u"remove"_s, offerJson(row.remove)}};
}

/// Its dark modules as an SVG path, on a grid of one unit each.
QJsonValue qrCodeJson(const QString &address)
{
    const QList<QList<bool>> modules = address.isEmpty() ? QList<QList<bool>>() : qrCodeOf(address);
    QString path;
    for (qsizetype y = 0; y < modules.size(); ++y) {
        for (qsizetype x = 0; x < modules.size(); ++x) {
            if (modules[y][x])
                path += u"M%1 %2h1v1h-1z"_s.arg(x).arg(y);
        }
    }
    return path.isEmpty() ? QJsonValue() : QJsonObject{{u"side"_s, modules.size()}, {u"path"_s, path}};
}

QJsonObject entranceJson(const Entrance &entrance)
{
    return {{u"label"_s, entrance.label},
            {u"address"_s, entrance.address},
            {u"qr_code"_s, qrCodeJson(entrance.address)},
            {u"instruction"_s, entrance.instruction},
            {u"obstacle"_s, lookOrNull(entrance.obstacle)},
            {u"steps"_s, entrance.steps}};
}

} // namespace

QJsonObject pageDevices(const DevicesView &view)
{
    return {{u"add"_s, offerJson(view.add)},
            {u"door"_s, liveJson(view.door)},
            {u"waiting_count"_s, view.waitingCount},
            {u"waiting"_s, arrayOf(view.waiting, waitingJson)},
            {u"joined"_s, arrayOf(view.joined, joinedJson)},
            {u"fault"_s, lookOrNull(view.fault)},
            {u"empty"_s, view.empty.title.isEmpty() ? QJsonValue() : emptyJson(view.empty)}};
}

QJsonObject pageInvitation(const QList<Entrance> &entrances)
{
    return {{u"entrances"_s, arrayOf(entrances, entranceJson)}};
}

} // namespace mimamori
