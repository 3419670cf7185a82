#pragma once

#include "platform/homepaths.h"
#include "timeline/timelinemark.h"

namespace mimamori {

/// The files in events/. Each day in UTC has one of events and one of periods, with a JSON object on each
/// line. Every call may block on the disk.
class TimelineStore
{
public:
    static constexpr qint64 largestSize = 64 * 1024 * 1024;

    enum class Content { Events, States };

    struct DayFile
    {
        Timestamp day;
        Content content;
        QString path;
        qint64 size;
    };

    using ClosedPeriods = QList<std::pair<TargetKey, Period>>;

    explicit TimelineStore(const HomePaths &paths);

    /// Newest first. Fails if the folder is there and cannot be listed.
    [[nodiscard]] Result<QList<DayFile>> list() const;
    /// Nothing if the Brain has never left one.
    [[nodiscard]] Result<std::optional<TimelineMark>> readMark() const;

    Result<> writeMark(const TimelineMark &mark) const;
    /// For whoever has killed a Brain that would not stop, lest its last mark read as a crash.
    Result<> noteKill(Timestamp at) const;
    /// Each goes to the file of its day. Then the oldest days beyond the limits are deleted.
    Result<> append(const QList<TimelineEvent> &events, const ClosedPeriods &periods) const;

private:
    [[nodiscard]] QString markPath() const { return m_folder + "/mark.json"_L1; }
    [[nodiscard]] QString pathOf(Timestamp time, Content content) const;
    [[nodiscard]] Result<> makeFolder() const;
    void prune() const;

    QString m_folder;
};

} // namespace mimamori
