#pragma once

#include "history/notetable.h"
#include "history/sessiontables.h"
#include "platform/clock.h"
#include "storage/diskqueue.h"

#include <QTimer>

namespace mimamori {

/// The database for a program with an event loop: no call blocks, and calls take effect in their order.
/// It also lets sessions expire.
class History : public QObject
{
    Q_OBJECT

public:
    History(const QString &path, Duration defaultTtl, Clock clock);
    ~History() override;

    [[nodiscard]] int sessionCount() const { return m_summary.count; }
    /// Why no turn could be stored now.
    [[nodiscard]] const std::optional<Error> &fault() const { return m_fault; }

    /// A session does not expire while it is busy.
    void setBusy(const QString &sessionId, bool isBusy);

    void findTurn(const TurnKey &key, const Callback<std::optional<PastTurn>> &done);
    void recall(const QString &sessionId, int contextTokens, const Callback<Transcript::Recollection> &done);
    /// Those that gather while the disk is busy share one sync.
    void commit(const TurnKey &key, const Transcript::Entry &entry, const Callback<> &done);

    void checkExists(const QString &sessionId, const Callback<> &done);
    void keepAlive(const QString &sessionId, std::optional<Duration> ttl, const Callback<SessionLease> &done);
    void serializeHistory(const QString &sessionId, const Callback<QByteArray> &done);
    /// On success its text is in no file.
    void erase(const QString &sessionId, const Callback<> &done);

    void saveNote(const QString &agent, const QString &note, const Callback<> &done);
    void searchNotes(const QString &agent, const QString &query, const Callback<QStringList> &done);

Q_SIGNALS:
    /// The count or the fault.
    void changed();

private:
    struct Commit
    {
        TurnKey key;
        Transcript::Entry entry;
        Callback<> done;
    };

    enum class Scrub { Now, Later };

    struct Erasure
    {
        Result<> erased;
        Result<> scrubbed;
        bool leavesTraces = false;
        Result<SessionSummary> summary;
    };

    template <typename Value, typename Work>
    void transact(Work work, const Callback<Value> &done);
    void postCommits();
    void expireIfDue();
    void keepUp();
    void eraseBy(const std::function<void()> &work, Scrub scrub, const Callback<> &done);
    /// On the queue's thread.
    [[nodiscard]] Result<SessionSummary> readSummary();
    void update(const Result<> &written, const Result<SessionSummary> &summary);

    Clock m_clock;
    SessionSummary m_summary;
    std::optional<Error> m_fault;
    std::optional<Instant> m_scrubDue; ///< At the latest.
    bool m_hasScrubFailed = false;
    QStringList m_busy;
    QList<Commit> m_waiting;
    int m_batchesUnderWay = 0;
    QTimer m_timer;
    // Only the queue's thread touches these three.
    Database m_database;
    SessionTables m_sessions;
    NoteTable m_notes;
    DiskQueue m_disk;
};

} // namespace mimamori
