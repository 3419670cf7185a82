#pragma once

#include "platform/clock.h"
#include "storage/diskqueue.h"
#include "timeline/chronicle.h"

#include <QSet>
#include <QTimer>

namespace mimamori {

/// Keeps the timeline of one run of the Brain. It only collects here: the chronicle and its files live on
/// another thread. Whatever becomes of them changes nothing but fault().
class TimelineRecorder : public QObject
{
    Q_OBJECT

public:
    TimelineRecorder(const HomePaths &paths, const QString &commit, Clock clock);
    /// Records a clean stop.
    ~TimelineRecorder() override;

    void noteLiveness(const Monitor::Events &events);
    /// Each of these records only what is new.
    void noteCondition(const std::optional<Error> &obstacle, const QList<AgentHealth> &agents);
    void noteWarnings(const QList<Warning> &warnings);

    /// Why the last write failed.
    [[nodiscard]] const Cause &fault() const { return m_fault; }

Q_SIGNALS:
    void changed();
    /// Whoever knows of time in which the Brain did not run must tell now.
    void aboutToWrite();

private:
    class Scribe;
    using Entry = std::variant<TimelineEvent, Monitor::Events>;

    void note(Entry entry);

    void write();

    Clock m_clock;
    Timestamp m_startedAt;
    std::vector<Entry> m_inbox;
    bool m_hasOverflowed = false;
    bool m_isWriting = false;
    std::optional<QString> m_obstacle; ///< The cause of the last that was recorded, and empty for none.
    QSet<QString> m_failingAgents;
    QSet<QString> m_warningIds;
    Cause m_fault;
    QTimer m_nextWrite;
    std::shared_ptr<Scribe> m_scribe;
    DiskQueue m_disk;
};

} // namespace mimamori
