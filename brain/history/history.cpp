#include "history/history.h"

#include "storage/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcHistory, "mimamori.history", QtInfoMsg)

constexpr Duration retryInterval = 3s;
/// Sessions expire by the wall clock, which may step while a timer runs.
constexpr Duration longestSleep = 60s;
/// A scrub holds up every turn. After an expiry it waits for a quiet moment, and after a failure, this long.
constexpr Duration scrubDelay = 60s;

} // namespace

History::History(const QString &path, Duration defaultTtl, Clock clock)
    : m_clock(std::move(clock))
    , m_database(path)
    , m_sessions(m_database, defaultTtl)
    , m_notes(m_database)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &History::keepUp);
    keepUp();
}

History::~History()
{
    postCommits();
    m_disk.post(
        [this] {
            m_database.close();
            return true;
        },
        [](bool) {});
}

template <typename Value, typename Work>
void History::transact(Work work, const Callback<Value> &done)
{
    postCommits();
    expireIfDue();
    m_disk.post([this, work] { return m_database.transact([&]() -> Result<Value> { return work(); }); },
                done);
}

void History::setBusy(const QString &sessionId, bool isBusy)
{
    expireIfDue();
    if (isBusy)
        m_busy.append(sessionId);
    else
        m_busy.removeOne(sessionId);
}

void History::findTurn(const TurnKey &key, const Callback<std::optional<PastTurn>> &done)
{
    transact([this, key] { return m_sessions.findTurn(key.sessionId, key.requestId); }, done);
}

void History::recall(const QString &sessionId, int contextTokens,
                     const Callback<Transcript::Recollection> &done)
{
    transact([=, this] { return m_sessions.recall(sessionId, contextTokens); }, done);
}

void History::commit(const TurnKey &key, const Transcript::Entry &entry, const Callback<> &done)
{
    m_waiting.append({key, entry, done});
    if (m_batchesUnderWay == 0)
        postCommits();
}

void History::postCommits()
{
    if (m_waiting.isEmpty())
        return;
    QList<std::pair<TurnKey, Transcript::Entry>> batch;
    QList<Callback<>> callbacks;
    for (const QList<Commit> commits = std::exchange(m_waiting, {}); const Commit &commit : commits) {
        batch.append({commit.key, commit.entry});
        callbacks.append(commit.done);
    }
    const auto write = [this, now = m_clock().wall](const auto &entries) {
        return m_database.transact([&]() -> Result<> {
            for (const auto &[key, entry] : entries)
                m_sessions.commit(key, entry, now);
            return {};
        });
    };
    ++m_batchesUnderWay;
    m_disk.post(
        [this, write, batch] {
            QList<Result<>> outcomes(batch.size(), write(batch));
            // One large entry on a disk that is nearly full must not take the others with it.
            if (!outcomes.constFirst() && batch.size() > 1) {
                for (qsizetype index = 0; index < batch.size(); ++index)
                    outcomes[index] = write(batch.sliced(index, 1));
            }
            return std::pair(outcomes, readSummary());
        },
        [this, callbacks](const auto &written) {
            --m_batchesUnderWay;
            update(written.first.constLast(), written.second);
            postCommits();
            for (qsizetype index = 0; index < callbacks.size(); ++index)
                callbacks[index](written.first[index]);
        });
}

void History::checkExists(const QString &sessionId, const Callback<> &done)
{
    transact([this, sessionId] { return m_sessions.checkExists(sessionId); }, done);
}

void History::keepAlive(const QString &sessionId, std::optional<Duration> ttl,
                        const Callback<SessionLease> &done)
{
    transact([=, this, now = m_clock().wall] { return m_sessions.keepAlive(sessionId, ttl, now); }, done);
    m_disk.post([this] { return readSummary(); },
                [this](const auto &summary) { update(m_fault ? *m_fault : Result<>(), summary); });
}

void History::serializeHistory(const QString &sessionId, const Callback<QByteArray> &done)
{
    transact([this, sessionId] { return m_sessions.serializeHistory(sessionId); }, done);
}

void History::erase(const QString &sessionId, const Callback<> &done)
{
    eraseBy([this, sessionId] { m_sessions.erase(sessionId); }, Scrub::Now, done);
}

void History::saveNote(const QString &agent, const QString &note, const Callback<> &done)
{
    transact([=, this, now = m_clock().wall] { return m_notes.save(agent, note, now); }, done);
}

void History::searchNotes(const QString &agent, const QString &query, const Callback<QStringList> &done)
{
    transact([=, this] { return m_notes.search(agent, query); }, done);
}

void History::expireIfDue()
{
    if (m_summary.nextExpiry && *m_summary.nextExpiry <= m_clock().wall)
        keepUp();
}

void History::keepUp()
{
    const Now now = m_clock();
    const bool isOverdue = m_scrubDue && *m_scrubDue <= now.monotonic;
    const auto expire = [this, now, busy = m_busy, isProbe = m_fault.has_value()] {
        m_sessions.expire(now.wall, busy);
        if (isProbe)
            m_database.probeWriting();
    };
    m_summary.nextExpiry.reset();
    eraseBy(expire, isOverdue || (m_busy.isEmpty() && !m_hasScrubFailed) ? Scrub::Now : Scrub::Later,
            [](const Result<> &) { });
}

void History::eraseBy(const std::function<void()> &work, Scrub scrub, const Callback<> &done)
{
    postCommits();
    m_disk.post(
        [this, work, scrub] {
            // A Brain that has never been asked anything needs no database.
            if (!m_database.exists())
                return Erasure();
            bool leavesTraces = false;
            const Result<> erased = m_database.transact([&] {
                work();
                leavesTraces = m_database.scrubStepsLeft() > 0;
                return Result<>();
            });
            const Result<> scrubbed = erased && scrub == Scrub::Now ? m_database.scrub() : Result<>();
            return Erasure{erased, scrubbed, !erased || !scrubbed || (leavesTraces && scrub == Scrub::Later),
                           readSummary()};
        },
        [this, done](const Erasure &erasure) {
            if (!erasure.scrubbed)
                qCWarning(lcHistory)
                    << LogLine("erasure_pending").with("cause", erasure.scrubbed.error().message);
            m_hasScrubFailed = erasure.leavesTraces && (m_hasScrubFailed || !erasure.scrubbed);
            if (!erasure.leavesTraces)
                m_scrubDue.reset();
            else if (!m_scrubDue || !erasure.scrubbed)
                m_scrubDue = m_clock().monotonic + scrubDelay;
            update(erasure.erased, erasure.summary);
            done(erasure.erased ? erasure.scrubbed : erasure.erased);
        });
}

Result<SessionSummary> History::readSummary()
{
    return m_database.transact([this] { return Result(m_sessions.summary()); });
}

void History::update(const Result<> &written, const Result<SessionSummary> &summary)
{
    const auto fault = written ? std::nullopt : std::optional(written.error());
    const bool hasChanged = fault != m_fault || (summary && summary->count != m_summary.count);
    if (fault && fault != m_fault)
        qCWarning(lcHistory) << LogLine("history_failed").with("cause", fault->message);
    m_fault = fault;
    if (summary)
        m_summary = *summary;

    if (m_fault || m_scrubDue) {
        if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > retryInterval)
            m_timer.start(retryInterval);
    } else if (m_summary.nextExpiry) {
        m_timer.start(std::clamp<Duration>(*m_summary.nextExpiry - m_clock().wall, 10ms, longestSleep));
    }
    if (hasChanged)
        Q_EMIT changed();
}

} // namespace mimamori
