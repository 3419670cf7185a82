#include "timeline/timelinemark.h"
#include "protocol/json.h"
#include "protocol/jsonwriter.h"
#include "storage/storedformat.h"

#include <QSysInfo>

namespace mimamori {

Result<TimelineMark> TimelineMark::parse(const QByteArray &bytes, const QString &path)
{
    const auto object = StoredFormat::parse(bytes, timelineFormatVersion, path);
    if (!object)
        return object.error();
    const auto at = readTimestamp((*object)["at"_L1]);
    if (!at)
        return StoredFormat::damageError(path, {});

    TimelineMark mark{{Instant(fromSeconds((*object)["monotonic_s"_L1].toDouble())), *at},
                      (*object)["boot_id"_L1].toString(),
                      (*object)["stopped"_L1].toBool()};
    if (const auto page = parseTimelinePage(*object))
        mark.events = page->events;
    for (const QJsonArray targets = (*object)["targets"_L1].toArray(); const QJsonValue target : targets) {
        mark.targets.insert(readKey(target.toObject()),
                            {target["host_name"_L1].toString(), target["commit"_L1].toString(),
                             target["process_ids"_L1].toVariant().toStringList(),
                             periodFromJson(target["period"_L1].toObject())});
    }
    return mark;
}

QByteArray TimelineMark::serialize() const
{
    JsonWriter json;
    json.value([&] {
        json.field("version", timelineFormatVersion);
        json.field("at", time.wall);
        json.field("monotonic_s", time.monotonic.time_since_epoch());
        json.field("boot_id", bootId);
        json.field("stopped", isStopped);
        json.list("events", events, [&](const TimelineEvent &event) { writeFields(json, event); });
        json.list("targets", targets.keys(), [&](const TargetKey &key) {
            const TargetTrack track = targets.value(key);
            writeFields(json, key);
            json.field("host_name", track.hostName);
            json.field("commit", track.commit);
            json.field("process_ids", track.processIds);
            json.optionalObject("period", track.period,
                                [&](const Period &period) { writeFields(json, period); });
        });
    });
    return json.take() + '\n';
}

QString TimelineMark::currentBootId()
{
    return QString::fromLatin1(QSysInfo::bootUniqueId());
}

std::optional<TimelineEvent> TimelineMark::aftermath(Now now, const QString &bootIdNow) const
{
    const bool hasIds = !bootId.isEmpty() && !bootIdNow.isEmpty();
    const bool hasRestarted = hasIds ? bootId != bootIdNow : now.monotonic < time.monotonic;
    if (!hasRestarted)
        return isStopped ? std::nullopt
                         : std::optional(TimelineEvent{time.wall, wireName(EventType::BrainCrashed)});
    if (!isStopped)
        return TimelineEvent{
            .at = time.wall, .type = wireName(EventType::HostRestarted), .cause = eventCause::unclean};
    // To the minute, so that each reader reckons the same time.
    const Timestamp bootedAt =
        std::chrono::floor<std::chrono::minutes>(now.wall - now.monotonic.time_since_epoch());
    return TimelineEvent{std::max(bootedAt, time.wall), wireName(EventType::HostRestarted)};
}

} // namespace mimamori
