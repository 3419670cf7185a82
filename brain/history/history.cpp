#include "history/history.h"

#include "history/migration.h"
#include "platform/files.h"
#include "platform/leftovers.h"
#include "protocol/causes/files.h"
#include "storage/logging.h"

#include <QDir>
#include <QLoggingCategory>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcHistory, "mimamori.history", QtInfoMsg)

constexpr Duration upkeepInterval = 3s;
constexpr Duration erasureRetry = 60s;

// No session's id has a slash.
constexpr QLatin1StringView upkeepLane = "/upkeep"_L1;
constexpr QLatin1StringView notesLane = "/notes"_L1;

Result<> probeWriting(const QString &folder)
{
    const QString path = folder + u'/' + temporaryPrefix + "probe"_L1;
    auto written = Files::replace(path, "\n"_ba);
    QFile::remove(path);
    return written;
}

/// An operator is told of the folder, and never of a single session.
Error withoutSession(const Error &error, const QString &folder)
{
    const bool namesFile =
        error.cause.code() == causes::cannotWrite.code() || error.cause.code() == causes::cannotRead.code();
    return namesFile ? Files::writeError(folder, error.cause.parts().back()) : error;
}

} // namespace

History::History(HomePaths paths, Duration defaultTtl, Clock clock)
    : m_paths(std::move(paths))
    , m_defaultTtl(defaultTtl)
    , m_clock(std::move(clock))
    , m_clockSteps(m_clock())
{
    connect(&m_upkeep, &QTimer::timeout, this, &History::keepUp);
    m_upkeep.start(upkeepInterval);
    open();
}

History::~History()
{
    // The clock may have been corrected since the last upkeep.
    if (m_isOpen)
        expireIfDue();
    m_stop.request_stop();
}

template <typename Value, typename Work>
void History::withSession(const SessionRef &session, const Work &work, const Callback<Value> &done,
                          Urgency urgency)
{
    whenOpen([=, this](const Result<> &opened) {
        if (!opened)
            return done(opened.error());
        if (!m_files.contains(session.id))
            m_files.insert(session.id, new std::shared_ptr(
                                           std::make_shared<SessionFile>(m_paths.sessions(), session.id)));
        const auto workIfOwn = [work, owner = session.owner,
                                file = *m_files.object(session.id)]() -> Result<Value> {
            if (owner && file->isAnothersThan(*owner))
                return unknownSession();
            return work(*file);
        };
        m_lanes.post(session.id, workIfOwn, done, urgency);
    });
}

void History::whenOpen(const Callback<> &proceed)
{
    if (!m_isOpen) {
        m_awaitingOpen << proceed;
        return open();
    }
    expireIfDue();
    proceed({});
}

void History::open()
{
    if (m_lanes.isBusy(upkeepLane))
        return;
    const auto prepare = [this, stop = m_stop.get_token(), now = m_clock().wall]() -> Result<Survey> {
        // They hold users' text, which would outlive its erasure.
        removeLeftovers(m_paths.sessions(), Timestamp::max());
        removeLeftoversOf(m_paths.notes());
        const auto migrated = migrateHistory(m_paths, stop);
        return migrated ? Result(survey({}, now)) : migrated.error();
    };
    m_lanes.post(upkeepLane, prepare, [this](const Result<Survey> &found) {
        m_isOpen = bool(found);
        setFault(found ? std::nullopt : std::optional(withoutSession(found.error(), m_paths.sessions())));
        if (found)
            take(*found);
        for (const auto waiting = std::exchange(m_awaitingOpen, {}); const Callback<> &proceed : waiting)
            proceed(found ? Result<>() : found.error());
    });
}

void History::setBusy(const QString &sessionId, bool isBusy)
{
    expireIfDue();
    if (isBusy)
        m_busy.insert(sessionId);
    else
        m_busy.remove(sessionId);
}

void History::findTurn(const TurnKey &key, const Callback<std::optional<PastTurn>> &done)
{
    withSession(
        {key.sessionId, key.owner}, [key](SessionFile &file) { return file.findTurn(key.requestId); }, done);
}

void History::recall(const QString &sessionId, int contextTokens, const MemoryClaim &claim,
                     const Callback<Transcript::Recollection> &done)
{
    withSession(sessionId, [=](SessionFile &file) { return file.recall(contextTokens, *claim); }, done);
}

void History::commit(const TurnKey &key, const Transcript::Entry &entry, const Callback<> &done)
{
    const Now now = m_clock();
    withSession<SessionLease>(
        key.sessionId,
        [=, ttl = m_defaultTtl](SessionFile &file) { return file.commit(key, entry, ttl, now.wall); },
        [=, this, id = key.sessionId](const Result<SessionLease> &lease) {
            const Result<> written = lease ? Result<>() : lease.error();
            if (lease)
                setDeadline(id, now.monotonic + lease->ttl);
            noteWrite(written);
            done(written);
        });
}

void History::checkExists(const SessionRef &session, const Callback<> &done)
{
    const auto check = [](const SessionFile &file) -> Result<> {
        const auto lease = file.readLease();
        if (!lease)
            return lease.error();
        return *lease ? Result<>() : unknownSession();
    };
    withSession(session, check, done);
}

void History::checkOwner(const SessionRef &session, const Callback<> &done)
{
    withSession(session, [](const SessionFile &) { return Result<>(); }, done);
}

void History::keepAlive(const SessionRef &session, std::optional<Duration> ttl,
                        const Callback<SessionLease> &done)
{
    const Now now = m_clock();
    withSession<SessionLease>(
        session, [=](SessionFile &file) { return file.keepAlive(ttl, now.wall); },
        [=, this](const Result<SessionLease> &lease) {
            if (lease)
                setDeadline(session.id, now.monotonic + lease->ttl);
            done(lease);
        });
}

void History::serializeHistory(const SessionRef &session, std::optional<int> last, const MemoryClaim &claim,
                               const Callback<QByteArray> &done)
{
    withSession(session, [=](SessionFile &file) { return file.serializeHistory(last, *claim); }, done);
}

void History::erase(const SessionRef &session, const Callback<> &done)
{
    withSession<std::monostate>(session, std::mem_fn(&SessionFile::erase), [=, this](const Result<> &erased) {
        if (erased)
            setDeadline(session.id, std::nullopt);
        done(erased);
    });
}

void History::saveNote(const QString &agent, const QString &note, const Callback<> &done)
{
    const auto save = [file = NoteFile(m_paths.notes()),
                       saved = NoteFile::Note{agent, note, m_clock().wall}] { return file.save(saved); };
    whenOpen(
        [=, this](const Result<> &opened) { opened ? m_lanes.post(notesLane, save, done) : done(opened); });
}

void History::searchNotes(const QString &agent, const QString &query, const Callback<QStringList> &done)
{
    const auto search = [=, file = NoteFile(m_paths.notes())] { return file.search(agent, query); };
    whenOpen([=, this](const Result<> &opened) {
        opened ? m_lanes.post(notesLane, search, done) : done(opened.error());
    });
}

void History::keepUp()
{
    if (!m_isOpen)
        return open();
    expireIfDue();
    if (m_lanes.isBusy(upkeepLane))
        return;
    m_fault ? probe() : surveyFolder();
}

void History::probe()
{
    m_lanes.post(upkeepLane, std::bind_front(probeWriting, m_paths.sessions()),
                 std::bind_front(&History::noteWrite, this));
}

// Sessions also come and go with a home that is replaced, or by the operator's hand.
void History::surveyFolder()
{
    m_touched.clear();
    const auto look = [this, surveyed = m_surveyed, deadlines = m_deadlines, now = m_clock().wall] {
        return QFileInfo(m_paths.sessions()).lastModified() == surveyed
                   ? Survey{surveyed}
                   : survey({deadlines.keyBegin(), deadlines.keyEnd()}, now);
    };
    m_lanes.post(upkeepLane, look, std::bind_front(&History::take, this), Urgency::Upkeep);
}

History::Survey History::survey(QSet<QString> known, Timestamp now) const
{
    Survey found{QFileInfo(m_paths.sessions()).lastModified()};
    for (const QStringList ids = SessionFile::sessionsIn(m_paths.sessions()); const QString &id : ids) {
        if (known.remove(id))
            continue;
        // One that is damaged expires too, since it may hold text.
        if (const auto lease = SessionFile(m_paths.sessions(), id).readLease(); lease && *lease)
            found.timeLeft.insert(id, std::min((*lease)->expiresAt - now, (*lease)->ttl));
        else if (lease || lease.error().code != ErrorCode::NewerFormat)
            found.timeLeft.insert(id, m_defaultTtl);
    }
    found.gone = known.values();
    return found;
}

void History::take(const Survey &survey)
{
    m_surveyed = survey.modified;
    const QSet<QString> touched = m_touched;
    const Instant now = m_clock().monotonic;
    for (const auto &[id, left] : survey.timeLeft.asKeyValueRange()) {
        if (!touched.contains(id))
            setDeadline(id, now + left);
    }
    for (const QString &id : survey.gone) {
        if (!touched.contains(id))
            setDeadline(id, std::nullopt);
    }
    expireIfDue();
}

void History::expireIfDue()
{
    const Now now = m_clock();
    // The files have dates, which the next start would read by the clock as it is now.
    const bool hasStepped = m_isOpen && m_clockSteps.take(now);
    if (now.monotonic < m_nextDeadline && !hasStepped)
        return;

    const auto deadlines = m_deadlines;
    m_nextDeadline = Instant::max();
    Instant next = Instant::max();
    for (const auto &[sessionId, deadline] : deadlines.asKeyValueRange()) {
        const QString &id = sessionId;
        const Duration left = deadline - now.monotonic;
        if (left <= 0ms && m_busy.contains(id)) {
            keepAlive(id, std::nullopt, [](const Result<SessionLease> &) { });
        } else if (left <= 0ms && !m_lanes.isBusy(id)) {
            setDeadline(id, std::nullopt);
            const auto retryIfFailed = [this, id](const Result<> &erased) {
                if (erased)
                    return;
                qCWarning(lcHistory) << LogLine("erasure_pending")
                                            .with("cause",
                                                  withoutSession(erased.error(), m_paths.sessions()).message);
                setDeadline(id, m_clock().monotonic + erasureRetry);
            };
            withSession<std::monostate>(id, std::mem_fn(&SessionFile::erase), retryIfFailed, Urgency::Upkeep);
        } else {
            next = std::min(next, deadline);
            if (hasStepped)
                withSession<std::monostate>(
                    id, [=](SessionFile &file) { return file.redate(left, now.wall); },
                    [](const Result<> &) {}, Urgency::Upkeep);
        }
    }
    m_nextDeadline = std::min(m_nextDeadline, next);
}

void History::setDeadline(const QString &sessionId, std::optional<Instant> deadline)
{
    const qsizetype before = m_deadlines.size();
    m_touched.insert(sessionId);
    if (deadline) {
        m_deadlines.insert(sessionId, *deadline);
        m_nextDeadline = std::min(m_nextDeadline, *deadline);
    } else {
        m_deadlines.remove(sessionId);
    }
    if (m_deadlines.size() != before)
        Q_EMIT changed();
}

void History::noteWrite(const Result<> &written)
{
    if (!m_isOpen)
        return;
    if (written)
        return setFault(std::nullopt);
    // One session's damage keeps no other from being stored.
    const Error &error = written.error();
    if (error.code == ErrorCode::StorageFailed && error.cause.code() != causes::sessionDamaged.code())
        setFault(withoutSession(error, m_paths.sessions()));
}

void History::setFault(const std::optional<Error> &fault)
{
    if (std::exchange(m_fault, fault) == fault)
        return;
    if (fault)
        qCWarning(lcHistory) << LogLine("history_failed").with("cause", fault->message);
    Q_EMIT changed();
}

} // namespace mimamori
