#pragma once

#include "history/notefile.h"
#include "history/sessionfile.h"
#include "platform/clock.h"
#include "platform/homepaths.h"
#include "storage/disklanes.h"

#include <QCache>
#include <QDateTime>
#include <QSet>
#include <QTimer>

#include <stop_token>

namespace mimamori {

/// A session as a caller names it. To any but its owner, it is as if it were not there.
struct SessionRef
{
    // NOLINTNEXTLINE(google-explicit-constructor): the Brain's own upkeep names a session by its id alone.
    SessionRef(QString sessionId, std::optional<QString> caller = std::nullopt)
        : id(std::move(sessionId))
        , owner(std::move(caller))
    { }

    QString id;
    std::optional<QString> owner; ///< As in TurnKey. Nothing: whoever it is.
};

/// The stored sessions and notes, for a program with an event loop. No call blocks, the calls for one session
/// take effect in their order, and no session waits for another. It also lets sessions expire, by the
/// monotonic clock.
class History : public QObject
{
    Q_OBJECT

public:
    History(HomePaths paths, Duration defaultTtl, Clock clock);
    ~History() override;

    [[nodiscard]] int sessionCount() const { return static_cast<int>(m_deadlines.size()); }
    /// Why no turn could be stored now.
    [[nodiscard]] const std::optional<Error> &fault() const { return m_fault; }
    /// Finds out now, rather than at the next turn, whether the disk takes a write.
    void probe();
    /// A session does not expire while it is busy.
    void setBusy(const QString &sessionId, bool isBusy);

    void findTurn(const TurnKey &key, const Callback<std::optional<PastTurn>> &done);
    void recall(const QString &sessionId, int contextTokens, const MemoryClaim &claim,
                const Callback<Transcript::Recollection> &done);
    void commit(const TurnKey &key, const Transcript::Entry &entry, const Callback<> &done);
    void checkExists(const SessionRef &session, const Callback<> &done);
    /// Succeeds also if there is no such session.
    void checkOwner(const SessionRef &session, const Callback<> &done);
    void keepAlive(const SessionRef &session, std::optional<Duration> ttl,
                   const Callback<SessionLease> &done);
    void serializeHistory(const SessionRef &session, std::optional<int> last, const MemoryClaim &claim,
                          const Callback<QByteArray> &done);
    /// On success its text is in no file.
    void erase(const SessionRef &session, const Callback<> &done);

    void saveNote(const QString &agent, const QString &note, const Callback<> &done);
    void searchNotes(const QString &agent, const QString &query, const Callback<QStringList> &done);

Q_SIGNALS:
    /// The count or the fault.
    void changed();

private:
    using Urgency = DiskLanes::Urgency;

    /// The folder as it is now, for the sessions that were not known.
    struct Survey
    {
        QDateTime modified;
        QHash<QString, Duration> timeLeft;
        QStringList gone;
    };

    /// work(file) runs in the session's lane, once the history is open.
    template <typename Value, typename Work>
    void withSession(const SessionRef &session, const Work &work, const Callback<Value> &done,
                     Urgency urgency = Urgency::Awaited);
    void whenOpen(const Callback<> &proceed);
    void open();
    void keepUp();
    void surveyFolder();
    [[nodiscard]] Survey survey(QSet<QString> known, Timestamp now) const;
    void take(const Survey &survey);
    void expireIfDue();
    void setDeadline(const QString &sessionId, std::optional<Instant> deadline);
    void noteWrite(const Result<> &written);
    void setFault(const std::optional<Error> &fault);

    const HomePaths m_paths;
    const Duration m_defaultTtl;
    Clock m_clock;
    ClockSteps m_clockSteps;
    bool m_isOpen = false;
    QList<Callback<>> m_awaitingOpen;
    std::optional<Error> m_fault;
    QHash<QString, Instant> m_deadlines;
    Instant m_nextDeadline = Instant::max(); ///< Or earlier.
    QSet<QString> m_busy;
    QDateTime m_surveyed;    ///< The folder's time at the last survey.
    QSet<QString> m_touched; ///< Since the survey under way began, which therefore knows less of them.
    /// For their indexes.
    QCache<QString, std::shared_ptr<SessionFile>> m_files{256};
    QTimer m_upkeep;
    std::stop_source m_stop;
    DiskLanes m_lanes;
};

} // namespace mimamori
