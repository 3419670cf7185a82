#include "timeline/auditevents.h"
#include "platform/fileaccess.h"
#include "protocol/actiontable.h"
#include "protocol/json.h"

#include <QFile>

namespace mimamori {
namespace {

constexpr qint64 chunkSize = 64 * 1024;

/// "host_id/ui_kind/target_id". Of a replacement's two, the new one.
TargetKey keyIn(ActionKind kind, const QString &subject)
{
    const ActionArguments arguments = specOf(kind).arguments;
    if (arguments != ActionArguments::Key && arguments != ActionArguments::TwoKeys)
        return {};
    const QString key = arguments == ActionArguments::Key ? subject : subject.section(" -> "_L1, -1);
    return {key.section(u'/', 0, 0), key.section(u'/', 1, 1), key.section(u'/', 2)};
}

/// Nothing for an entry that is no operator action.
std::optional<TimelineEvent> eventOfEntry(const QJsonObject &entry, Timestamp at)
{
    const auto text = [&](QLatin1StringView field) { return entry[field].toString(); };
    const auto kind = fromWireName<ActionKind>(text("action"_L1));
    if (!kind)
        return std::nullopt;
    return TimelineEvent{.at = at,
                         .type = wireName(*kind),
                         .key = keyIn(*kind, text("target"_L1)),
                         .cause = text("result"_L1) == "accepted"_L1 ? QString() : text("result"_L1),
                         .subject = text("target"_L1),
                         .actor = text("actor"_L1),
                         .device = text("device"_L1)};
}

/// False if the file could not be read.
bool forEachLineBackwards(QFile &file, const std::function<bool(const QByteArray &)> &take)
{
    QByteArray unfinished;
    for (qint64 end = file.size(); end > 0; end -= chunkSize) {
        const qint64 start = std::max<qint64>(end - chunkSize, 0);
        const QByteArray chunk = file.seek(start) ? file.read(end - start) : QByteArray();
        if (chunk.size() != end - start)
            return false;
        QByteArrayList lines = (chunk + unfinished).split('\n');
        unfinished = start > 0 ? lines.takeFirst().left(chunkSize) : QByteArray();
        if (!std::all_of(lines.crbegin(), lines.crend(), take))
            break;
    }
    return true;
}

} // namespace

bool readAuditEvents(const QString &path, Timestamp oldest,
                     const std::function<bool(const TimelineEvent &)> &take)
{
    QFile file(path);
    if (!openToRead(file))
        return !file.exists();
    bool isWhole = true;
    const bool wasRead = forEachLineBackwards(file, [&](const QByteArray &line) {
        const auto at = timeInLine(line, "\"ts\":\"");
        if (at && *at < oldest)
            return false;
        if (line.trimmed().isEmpty() || line.contains(R"("action":"tool.call")"))
            return true;
        const auto entry = parseJsonObject(line);
        isWhole = isWhole && at && entry;
        const auto event = at && entry ? eventOfEntry(*entry, *at) : std::nullopt;
        return !event || take(*event);
    });
    return wasRead && isWhole;
}

std::optional<Timestamp> timeInLine(QByteArrayView line, QByteArrayView marker)
{
    constexpr qsizetype length = sizeof "2026-12-25T09:00:00.000Z" - 1;
    const qsizetype start = line.indexOf(marker) + marker.size();
    if (start < marker.size() || start + length > line.size())
        return std::nullopt;
    return parseRfc3339(QString::fromLatin1(line.sliced(start, length)));
}

} // namespace mimamori
