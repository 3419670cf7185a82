#include "model/texts.h"

#include "protocol/identity.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace mimamori {

QList<Texts::Unit> Texts::units()
{
    return {
        {48h, 24h, tr("%1 days")}, {2h, 1h, tr("%1 h")}, {1min, 1min, tr("%1 min")}, {0s, 1s, tr("%1 s")}};
}

QString Texts::span(Duration duration)
{
    duration = std::max(duration, 0ms);
    const QList<Unit> scale = units();
    const Unit &unit = *std::ranges::find_if(scale, [&](const Unit &each) { return duration >= each.from; });
    return unit.pattern.arg(duration / unit.length);
}

QString Texts::seconds(Duration duration)
{
    return units().constLast().pattern.arg(toSeconds(duration), 0, 'f', duration < 1s ? 2 : 1);
}

QString Texts::ago(Duration duration)
{
    return duration < 1s ? justNow() : agoPattern().arg(span(duration));
}

QString Texts::localTime(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).toString(u"yyyy-MM-dd HH:mm:ss");
}

QString Texts::deadline(Timestamp time, Timestamp now)
{
    const auto minute = std::chrono::ceil<std::chrono::minutes>(time);
    const QDateTime end = QDateTime::fromMSecsSinceEpoch(Duration(minute.time_since_epoch()).count());
    //: A time of day on the hour.
    const QString clock = end.time().minute() == 0
                              ? tr("%1:00").arg(end.time().hour())
                              : tr("%1:%2").arg(end.time().hour()).arg(end.toString(u"mm"));
    return time - now < 23h ? clock : end.date().toString(Qt::ISODate) + u' ' + clock;
}

QString Texts::day(Timestamp time, Timestamp now)
{
    const auto dateOf = [](Timestamp moment) {
        return QDateTime::fromMSecsSinceEpoch(moment.time_since_epoch().count()).date();
    };
    const qint64 daysAgo = dateOf(time).daysTo(dateOf(now));
    return daysAgo == 0 ? tr("Today") : daysAgo == 1 ? tr("Yesterday") : dateOf(time).toString(Qt::ISODate);
}

QString Texts::count(qsizetype number)
{
    return QLocale(QLocale::English).toString(number); // Japanese groups digits alike.
}

QString Texts::bytes(qint64 count)
{
    const auto bytes = static_cast<double>(count);
    if (bytes >= 999.5e6)
        return u"%1 GB"_s.arg(bytes / 1e9, 0, 'f', 1);
    if (bytes >= 999.5e3)
        return u"%1 MB"_s.arg(std::lround(bytes / 1e6));
    return u"%1 kB"_s.arg(std::lround(bytes / 1e3));
}

QString Texts::commit(const QString &commit)
{
    static const QRegularExpression hash(u"^[0-9a-fA-F]+$"_s);
    constexpr QLatin1StringView dirtyMark = "-dirty"_L1;
    const bool isDirty = commit.endsWith(dirtyMark);
    const QString name = isDirty ? commit.chopped(dirtyMark.size()) : commit;
    return (name.contains(hash) ? name.left(7) : name) + (isDirty ? u"*"_s : QString());
}

QString Texts::shortId(const QUuid &id)
{
    return toString(id).first(8);
}

} // namespace mimamori
