#include "timeline/timelinestore.h"
#include "platform/fileaccess.h"
#include "platform/files.h"
#include "protocol/causes/files.h"
#include "protocol/jsonwriter.h"

#include <QDir>
#include <set>

namespace mimamori {
namespace {

QLatin1StringView suffixOf(TimelineStore::Content content)
{
    return content == TimelineStore::Content::Events ? ".jsonl"_L1 : ".periods.jsonl"_L1;
}

template <typename Fields>
QByteArray storedLine(const Fields &writeContent)
{
    JsonWriter json;
    json.value([&] {
        writeContent(json);
        json.field("version", timelineFormatVersion);
    });
    return json.take() + '\n';
}

Result<> appendLines(const QString &path, QByteArray lines)
{
    QFile file(path);
    if (!openPrivately(file, QIODevice::ReadWrite | QIODevice::Unbuffered))
        return Files::writeError(path, file.errorString());
    const qint64 size = file.size();
    // A line that was cut short must not spoil the next.
    if (size > 0 && file.seek(size - 1) && file.read(1) != "\n")
        lines.prepend('\n');
    if (!file.seek(size) || file.write(lines) != lines.size()) {
        const Error error = Files::writeError(path, file.errorString());
        file.resize(size);
        return error;
    }
    return Files::sync(file);
}

} // namespace

TimelineStore::TimelineStore(const HomePaths &paths)
    : m_folder(paths.events())
{ }

Result<QList<TimelineStore::DayFile>> TimelineStore::list() const
{
    if (const QFileInfo folder(m_folder); folder.exists() && !(folder.isDir() && folder.isReadable()))
        return Error::of(ErrorCode::Failed, causes::fileDamaged(m_folder, QString()));
    QList<DayFile> files;
    for (const QFileInfoList entries = QDir(m_folder).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed);
         const QFileInfo &entry : entries) {
        const auto day = parseRfc3339(QString(entry.baseName() + "T00:00:00Z"_L1));
        for (const Content content : {Content::Events, Content::States}) {
            if (day && entry.fileName() == entry.baseName() + suffixOf(content))
                files.append({*day, content, entry.filePath(), entry.size()});
        }
    }
    return files;
}

Result<std::optional<TimelineMark>> TimelineStore::readMark() const
{
    const auto bytes = Files::read(markPath());
    if (!bytes || !*bytes)
        return bytes ? Result(std::optional<TimelineMark>()) : bytes.error();
    const auto mark = TimelineMark::parse(**bytes, markPath());
    return mark ? Result(std::optional(*mark)) : mark.error();
}

Result<> TimelineStore::writeMark(const TimelineMark &mark) const
{
    const auto folder = makeFolder();
    return folder ? Files::replace(markPath(), mark.serialize()) : folder;
}

Result<> TimelineStore::noteKill(Timestamp at) const
{
    auto mark = readMark();
    if (!mark || !*mark || (*mark)->isStopped)
        return mark ? Result<>() : mark.error();
    (*mark)->isStopped = true;
    (*mark)->events.append(
        {.at = at, .type = wireName(EventType::BrainStopped), .cause = eventCause::killed});
    return writeMark(**mark);
}

Result<> TimelineStore::append(const QList<TimelineEvent> &events, const ClosedPeriods &periods) const
{
    QMap<QString, QByteArray> linesByPath;
    for (const TimelineEvent &event : events)
        linesByPath[pathOf(event.at, Content::Events)] +=
            storedLine([&](JsonWriter &json) { writeFields(json, event); });
    for (const auto &closed : periods) {
        linesByPath[pathOf(closed.second.from, Content::States)] += storedLine([&](JsonWriter &json) {
            writeFields(json, closed.first);
            writeFields(json, closed.second);
        });
    }
    if (linesByPath.isEmpty())
        return {};
    Result<> outcome = makeFolder();
    for (auto each = linesByPath.cbegin(); outcome && each != linesByPath.cend(); ++each)
        outcome = appendLines(each.key(), each.value());
    prune();
    return outcome;
}

QString TimelineStore::pathOf(Timestamp time, Content content) const
{
    return m_folder + u'/' + toRfc3339(time).section(u'T', 0, 0) + suffixOf(content);
}

// A home that has been removed is not made anew.
Result<> TimelineStore::makeFolder() const
{
    const QString home = QFileInfo(m_folder).absolutePath();
    return QFileInfo::exists(home)
               ? Files::makeFolder(m_folder)
               : Error::of(ErrorCode::StorageFailed, causes::fileMissing(QDir::toNativeSeparators(home)));
}

// By the number of days and not by their age, so that a wrong clock erases nothing.
void TimelineStore::prune() const
{
    const auto files = list();
    std::set<Timestamp> days;
    qint64 size = QFileInfo(markPath()).size();
    for (const DayFile &file : files ? *files : QList<DayFile>()) {
        days.insert(file.day);
        size += file.size;
        if (size > largestSize || std::ssize(days) > timelineRetention.count() + 1)
            QFile::remove(file.path);
    }
}

} // namespace mimamori
