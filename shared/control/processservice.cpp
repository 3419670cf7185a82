#include "control/processservice.h"

#include "platform/clock.h"
#include "platform/detach.h"
#include "platform/fileaccess.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "platform/processes.h"
#include "protocol/causes/services.h"
#include "timeline/timelinestore.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace mimamori {

ProcessService::ProcessService(ServerKind server, const HomePaths &paths,
                               const QProcessEnvironment &environment)
    : m_server(server)
    , m_paths(paths)
    , m_files(server, paths)
    , m_environment(environment)
{
    // A killed server leaves no trace that could be watched: only its lock is gone.
    m_poll.setInterval(250ms);
    connect(&m_poll, &QTimer::timeout, this, &ProcessService::announceChange);
}

ServiceStatus ProcessService::status() const
{
    const auto holder = FileLock::holder(m_files.lock);
    if (!holder)
        return withState(ServiceState::Unavailable, holder.error().why());
    if (*holder)
        return statusWhileHeldBy(**holder);
    if (m_launchedPid != 0)
        return withState(ServiceState::Starting);
    // A server that took the lock between the two looks has a record that would read as a crash.
    const ServiceStatus ended = statusAfterEnd();
    return FileLock::holder(m_files.lock) == holder ? ended : withState(ServiceState::Starting);
}

void ProcessService::start(const Callback<> &done)
{
    if (const ServiceState state = status().state;
        state == ServiceState::Starting || state == ServiceState::Running)
        return done({});
    const auto pid = launch();
    if (!pid)
        return done(pid.error());
    m_launchedPid = *pid;
    announceChange();
    awaitLaunch(done);
}

void ProcessService::stop(const Callback<> &done)
{
    // A second signal would cut the stop sequence short.
    if (status().state != ServiceState::Running)
        return done({});
    const auto pid = terminateLockHolder(m_files.lock);
    if (!pid)
        return done(pid.error());
    const Instant now = systemNow().monotonic;
    const Duration limit = stopLimit();
    m_stopRequest = {*pid, now, now + limit};
    // On a full disk, only this program sees it through.
    std::ignore = m_stopRequest->write(m_files.stopRequest);
    QTimer::singleShot(std::min<Duration>(limit + 1ms, 24h), Qt::PreciseTimer, this,
                       [this] { std::ignore = status(); });
    announceChange();
    done({});
}

void ProcessService::setWatching(bool isWatching)
{
    m_announced = status();
    isWatching ? m_poll.start() : m_poll.stop();
}

ServiceStatus ProcessService::statusWhileHeldBy(qint64 pid) const
{
    for (const auto &request : {StopRequest::read(m_files.stopRequest), m_stopRequest}) {
        if (request && pid != 0 && request->pid == pid
            && request->askedAt + 1s >= systemNow().monotonic - processAge(pid))
            return pursue(*request);
    }
    const auto record = ServiceRecord::read(m_files.record);
    if (!record && record.error().code == ErrorCode::NewerFormat)
        return withState(ServiceState::Running, record.error().why());

    if (!record || !*record || (pid != 0 && (*record)->pid != pid)) {
        // On a full disk a server cannot write its record, and must still be possible to stop.
        const bool hasSettled = isRunningProgram(pid, m_files.program) && processAge(pid) > 3s;
        return withState(hasSettled ? ServiceState::Running : ServiceState::Starting);
    }
    const ServiceState phase = (*record)->phase;
    if (phase == ServiceState::Failed)
        return withState(ServiceState::Starting);
    return withState(phase == ServiceState::Stopped ? ServiceState::Stopping : phase);
}

ServiceStatus ProcessService::pursue(const StopRequest &request) const
{
    constexpr Duration usualStop = 2s;
    const Now now = systemNow();
    ServiceStatus stopping = withState(ServiceState::Stopping);
    if (now.monotonic >= request.deadline) {
        std::ignore =
            ServiceRecord{.pid = request.pid, .cause = causes::stopTimedOut()}.write(m_files.record);
        if (const auto killed = killLockHolder(m_files.lock, request.pid); !killed)
            stopping.detail = killed.error().why();
        else if (m_server == ServerKind::Brain)
            std::ignore = TimelineStore(m_paths).noteKill(now.wall);
    } else if (now.monotonic - request.askedAt >= usualStop) {
        stopping.killAt =
            std::chrono::round<std::chrono::seconds>(now.wall + (request.deadline - now.monotonic));
    }
    return stopping;
}

Duration ProcessService::stopLimit() const
{
    constexpr Duration webStopLimit = 10s;
    const auto settings = Settings::load(m_paths, m_environment);
    return m_server == ServerKind::Web ? webStopLimit : (settings ? *settings : Settings()).stopLimit();
}

ServiceStatus ProcessService::statusAfterEnd() const
{
    if (programPath().isEmpty()) {
        return withState(
            ServiceState::NotInstalled,
            causes::programMissing(m_files.program,
                                   QDir::toNativeSeparators(QCoreApplication::applicationDirPath())));
    }
    const auto record = ServiceRecord::read(m_files.record);
    if (!record && record.error().code != ErrorCode::InvalidJson)
        return withState(ServiceState::Unavailable, record.error().why());
    if (record && (!*record || (*record)->phase == ServiceState::Stopped))
        return withState(ServiceState::Stopped, *record ? (*record)->cause : Cause());

    const ServiceRecord last = record ? **record : ServiceRecord{ServiceState::Running};
    ServiceStatus failure = withState(ServiceState::Failed, last.cause);
    failure.exitCode = last.exitCode;
    failure.crashed = last.phase == ServiceState::Running || last.phase == ServiceState::Stopping;
    return failure;
}

ServiceStatus ProcessService::withState(ServiceState state, const Cause &detail) const
{
    return {.state = state,
            .backend = wireName(ServiceBackend::Process),
            .detail = detail,
            .log = QDir::toNativeSeparators(m_files.log)};
}

QString ProcessService::programPath() const
{
    return QStandardPaths::findExecutable(m_files.program, {QCoreApplication::applicationDirPath()});
}

Result<qint64> ProcessService::launch() const
{
    if (const auto folder = Files::makeFolder(QFileInfo(m_files.log).absolutePath()); !folder)
        return folder.error();
    QProcess process;
    process.setProgram(programPath());
    process.setArguments({u"--quiet"_s});
    process.setProcessEnvironment(m_environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    if (QFile log(m_files.log); !openPrivately(log, QIODevice::Append))
        return Files::writeError(m_files.log, log.errorString());
    // For what the server's own log cannot catch, such as a missing library.
    process.setStandardErrorFile(m_files.log, QIODevice::Append);
    qint64 pid = 0;
    if (!startDetached(process, &pid))
        return Error::of(ErrorCode::Failed, causes::cannotStart(m_files.program, process.errorString()));
    return pid;
}

// Until the server has its lock, other programs would still read how the previous run ended.
void ProcessService::awaitLaunch(const Callback<> &done)
{
    const bool isAlive = isProcessAlive(m_launchedPid);
    const auto holder = FileLock::holder(m_files.lock);
    const bool isHeld = !holder || holder->has_value();
    if (isAlive && !isHeld)
        return QTimer::singleShot(5ms, this, [this, done] { awaitLaunch(done); });

    const qint64 pid = std::exchange(m_launchedPid, 0);
    Result<> outcome;
    if (const auto record = ServiceRecord::read(m_files.record);
        !isHeld && (!record || !*record || (*record)->pid != pid))
        outcome = ServiceRecord{ServiceState::Failed, pid}.write(m_files.record);
    announceChange();
    done(outcome);
}

void ProcessService::announceChange()
{
    if (!m_poll.isActive())
        return;
    if (const ServiceStatus current = status(); std::exchange(m_announced, current) != current)
        Q_EMIT changed();
}

} // namespace mimamori
