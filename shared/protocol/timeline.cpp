#include "protocol/timeline.h"
#include "protocol/json.h"
#include "protocol/jsonwriter.h"

#include <QUrl>

namespace mimamori {

std::optional<TimelineEvent> eventFromJson(const QJsonObject &object)
{
    const auto text = [&](QLatin1StringView field) { return object[field].toString(); };
    const auto at = readTimestamp(object["at"_L1]);
    if (!at || text("type"_L1).isEmpty())
        return std::nullopt;
    constexpr qint64 largestCount = 1'000'000'000;
    return TimelineEvent{.at = *at,
                         .type = text("type"_L1),
                         .count = std::clamp<qint64>(object["count"_L1].toInteger(), 1, largestCount),
                         .since = readTimestamp(object["since"_L1]),
                         .key = readKey(object),
                         .hostName = text("host_name"_L1),
                         .commit = text("commit"_L1),
                         .exitCode = readExitCode(object["exit_code"_L1]),
                         .cause = text("cause"_L1),
                         .why = Cause::fromJson(object["why"_L1], text("detail"_L1)),
                         .subject = text("subject"_L1),
                         .actor = text("actor"_L1),
                         .device = text("device"_L1)};
}

void writeFields(JsonWriter &json, const TimelineEvent &event)
{
    json.field("at", event.at);
    json.field("type", event.type);
    json.field("count", event.count);
    writeFields(json, event.key);
    json.field("host_name", event.hostName);
    json.field("commit", event.commit);
    json.field("exit_code", event.exitCode);
    json.field("cause", event.cause);
    json.field("actor", event.actor);
    if (event.since)
        json.field("since", event.since);
    if (!event.subject.isEmpty())
        json.field("subject", event.subject);
    if (!event.device.isEmpty())
        json.field("device", event.device);
    if (!event.why.isEmpty()) {
        json.field("detail", event.why.english());
        json.field("why", event.why);
    }
}

std::optional<TimelineCursor> TimelineCursor::parse(const QString &text)
{
    bool isNumber = false;
    const int passed = text.section(u'_', 1).toInt(&isNumber);
    const auto at = parseRfc3339(text.section(u'_', 0, 0));
    return at && isNumber && passed >= 0 ? std::optional(TimelineCursor{*at, passed}) : std::nullopt;
}

QString TimelineCursor::toString() const
{
    return toRfc3339(at) + u'_' + QString::number(passed);
}

Result<TimelineQuery> TimelineQuery::parse(const std::function<QString(QLatin1StringView)> &parameter)
{
    TimelineQuery query{.key = {parameter("host_id"_L1), parameter("kind"_L1), parameter("target_id"_L1)}};
    if (QString since = parameter("since"_L1); !since.isEmpty()) {
        // The "+" of an offset reads as a space unless it was encoded.
        if (const qsizetype sign = since.lastIndexOf(u' '); sign > since.indexOf(u':'))
            since[sign] = u'+';
        query.since = parseRfc3339(since);
        if (!query.since)
            return invalidField(u"since"_s, u"a time with its offset, such as 2026-12-25T09:00:00Z"_s);
    }
    if (const QString limit = parameter("limit"_L1); !limit.isEmpty()) {
        query.limit = std::min(limit.toInt(), largestLimit);
        if (query.limit < 1)
            return invalidField(u"limit"_s, u"a whole number from 1 to %1"_s.arg(largestLimit));
    }
    if (const QString before = parameter("before"_L1); !before.isEmpty()) {
        query.before = TimelineCursor::parse(before);
        if (!query.before)
            return invalidField(u"before"_s, u"the \"next\" of an earlier answer"_s);
    }
    return query;
}

QString TimelineQuery::toQueryString() const
{
    QStringList parameters;
    for (const auto &[name, value] : {std::pair("since"_L1, since ? toRfc3339(*since) : QString()),
                                      {"host_id"_L1, key.hostId},
                                      {"kind"_L1, key.uiKind},
                                      {"target_id"_L1, key.targetId},
                                      {"limit"_L1, QString::number(limit)},
                                      {"before"_L1, before ? before->toString() : QString()}}) {
        if (!value.isEmpty())
            parameters << name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value));
    }
    return parameters.join(u'&');
}

Result<TimelinePage> parseTimelinePage(const QJsonObject &object)
{
    if (!object["events"_L1].isArray())
        return Error{ErrorCode::BadReply, u"The answer is not a timeline."_s};
    TimelinePage page{.next = TimelineCursor::parse(object["next"_L1].toString()),
                      .hasGap = object["gap"_L1].toBool()};
    for (const auto events = readList(object["events"_L1], eventFromJson); const auto &event : events) {
        if (event)
            page.events << *event;
    }
    return page;
}

QByteArray serialize(const TimelinePage &page)
{
    JsonWriter json;
    json.value([&] {
        json.list("events", page.events, [&](const TimelineEvent &event) { writeFields(json, event); });
        json.field("next", page.next ? page.next->toString() : QString());
        json.field("gap", page.hasGap);
    });
    return json.take();
}

QByteArray serialize(const TimelineEvent &event)
{
    JsonWriter json;
    json.value([&] { writeFields(json, event); });
    return json.take();
}

std::optional<Period> periodFromJson(const QJsonObject &object)
{
    const auto from = readTimestamp(object["from"_L1]);
    const auto until = readTimestamp(object["until"_L1]);
    const auto worst = fromWireName<DisplayState>(object["state"_L1].toString());
    if (!from || !until || !worst || *until < *from)
        return std::nullopt;
    return Period{*from, *until, *worst,
                  std::clamp(fromSeconds(object["ran_s"_L1].toDouble()), 0ms, *until - *from)};
}

void writeFields(JsonWriter &json, const Period &period)
{
    json.field("from", period.from);
    json.field("until", period.until);
    json.field("state", period.worst);
    json.field("ran_s", period.ran);
}

Result<Periods> parsePeriods(const QJsonObject &object)
{
    if (!object["targets"_L1].isArray())
        return Error{ErrorCode::BadReply, u"The answer is not a list of periods."_s};
    Periods periods;
    for (const QJsonArray targets = object["targets"_L1].toArray(); const QJsonValue target : targets) {
        QList<Period> &own = periods[readKey(target.toObject())];
        for (const auto listed = readList(target["periods"_L1], periodFromJson);
             const auto &period : listed) {
            if (period)
                own << *period;
        }
    }
    return periods;
}

QByteArray serialize(const Periods &periods)
{
    JsonWriter json;
    json.value([&] {
        json.list("targets", periods.keys(), [&](const TargetKey &key) {
            writeFields(json, key);
            json.list("periods", periods.value(key),
                      [&](const Period &period) { writeFields(json, period); });
        });
    });
    return json.take();
}

} // namespace mimamori
