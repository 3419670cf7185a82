#include "control/scm/scmservice_windows.h"

#include "control/scm/servicecommandline_windows.h"
#include "control/scm/servicehandle_windows.h"
#include "platform/callbacks.h"
#include "protocol/causes/services.h"

#include <QDir>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace mimamori {
namespace {

/// Calls done() on the context's thread, unless the context has gone by then.
template <typename Work, typename Done>
void inBackground(QObject *context, Work work, Done done)
{
    using Value = std::invoke_result_t<Work>;
    const auto promise = std::make_shared<QPromise<Value>>();
    auto *watcher = new QFutureWatcher<Value>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, work] {
        promise->addResult(work());
        promise->finish();
    });
}

Cause describeRefusal(const QString &name, DWORD cause)
{
    switch (cause) {
    case ERROR_SERVICE_DOES_NOT_EXIST:
    case ERROR_SERVICE_MARKED_FOR_DELETE:
        return causes::serviceMissing(name);
    case ERROR_ACCESS_DENIED:
        return causes::serviceForbidden(name);
    default:
        return causes::windowsRefuses(name, win::errorText(cause));
    }
}

ServiceStatus failureOf(const SERVICE_STATUS &ended, const std::optional<ServerFiles> &files)
{
    const auto read = files ? ServiceRecord::read(files->record) : std::optional<ServiceRecord>();
    const ServiceRecord record = read ? read->value_or(ServiceRecord()) : ServiceRecord();
    ServiceStatus failure{ServiceState::Failed};
    if (ended.dwWin32ExitCode == ERROR_SERVICE_SPECIFIC_ERROR) {
        failure.exitCode = static_cast<int>(ended.dwServiceSpecificExitCode);
        // A server that did not get the lock has written no record.
        failure.detail = record.exitCode == failure.exitCode ? record.cause : causes::causeNotRecorded();
    } else if (ended.dwWin32ExitCode == ERROR_PROCESS_ABORTED) {
        failure.crashed = record.phase == ServiceState::Running || record.phase == ServiceState::Stopping;
    } else {
        failure.detail = causes::windowsReports(win::errorText(ended.dwWin32ExitCode));
    }
    return failure;
}

ServiceStatus statusFrom(const SERVICE_STATUS &current, const std::optional<ServerFiles> &files)
{
    switch (current.dwCurrentState) {
    case SERVICE_START_PENDING:
        return {ServiceState::Starting};
    case SERVICE_STOP_PENDING:
        return {ServiceState::Stopping};
    case SERVICE_STOPPED:
        if (current.dwWin32ExitCode == NO_ERROR || current.dwWin32ExitCode == ERROR_SERVICE_NEVER_STARTED)
            return {ServiceState::Stopped};
        return failureOf(current, files);
    default:
        return {ServiceState::Running};
    }
}

ServiceStatus queryStatus(const QString &name)
{
    const auto service = win::openService(name, SERVICE_QUERY_STATUS);
    SERVICE_STATUS current{};
    if (!service || !::QueryServiceStatus(service.get(), &current)) {
        const DWORD cause = ::GetLastError();
        return {.state = cause == ERROR_SERVICE_DOES_NOT_EXIST ? ServiceState::NotInstalled
                                                               : ServiceState::Unavailable,
                .detail = describeRefusal(name, cause)};
    }
    const auto files = ServiceCommandLine::ofInstalled(name).value_or(ServiceCommandLine()).files();
    ServiceStatus status = statusFrom(current, files);
    status.log = files ? QDir::toNativeSeparators(files->log) : u"eventvwr /c:System"_s;
    return status;
}

Result<> startService(const QString &name)
{
    const auto service = win::openService(name, SERVICE_START);
    if (service && ::StartServiceW(service.get(), 0, nullptr))
        return {};
    const DWORD cause = ::GetLastError();
    if (cause == ERROR_SERVICE_ALREADY_RUNNING)
        return {};
    return Error::of(ErrorCode::ServiceUnavailable, describeRefusal(name, cause));
}

Result<> stopService(const QString &name)
{
    const auto service = win::openService(name, SERVICE_STOP);
    SERVICE_STATUS current{};
    if (service && ::ControlService(service.get(), SERVICE_CONTROL_STOP, &current))
        return {};
    const DWORD cause = ::GetLastError();
    if (cause == ERROR_SERVICE_NOT_ACTIVE || current.dwCurrentState == SERVICE_STOP_PENDING)
        return {};
    return Error::of(ErrorCode::ServiceUnavailable, describeRefusal(name, cause));
}

} // namespace

ScmService::ScmService(QString name)
    : m_name(std::move(name))
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(2s);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        answerReaders({.state = ServiceState::Unavailable, .detail = causes::managerSilent()});
    });
    m_poll.setInterval(500ms);
    connect(&m_poll, &QTimer::timeout, this, [this] { readStatus([](const ServiceStatus &) { }); });
}

void ScmService::readStatus(const StatusCallback &done)
{
    m_readers.append(done);
    if (!m_patience.isActive())
        m_patience.start();
    if (!m_isQuerying)
        query();
}

void ScmService::start(const Callback<> &done)
{
    request([name = m_name] { return startService(name); }, done);
}

void ScmService::stop(const Callback<> &done)
{
    request([name = m_name] { return stopService(name); }, done);
}

void ScmService::setWatching(bool isWatching)
{
    m_announced = {};
    isWatching ? m_poll.start() : m_poll.stop();
}

void ScmService::query()
{
    m_isQuerying = true;
    m_isQueryStale = false;
    inBackground(
        this, [name = m_name] { return queryStatus(name); },
        [this](const ServiceStatus &status) {
            m_isQuerying = false;
            m_isQueryStale ? query() : answerReaders(status);
        });
}

void ScmService::answerReaders(ServiceStatus status)
{
    m_patience.stop();
    status.backend = wireName(ServiceBackend::Windows);
    const QList<StatusCallback> readers = std::exchange(m_readers, {});
    const auto answer = guarded(this, [&](const StatusCallback &done) { done(status); });
    if (m_poll.isActive() && std::exchange(m_announced, status) != status)
        Q_EMIT changed();
    std::ranges::for_each(readers, answer);
}

void ScmService::request(const std::function<Result<>()> &call, const Callback<> &done)
{
    inBackground(this, call, [this, done](const Result<> &outcome) {
        m_isQueryStale = true;
        done(outcome);
    });
}

} // namespace mimamori
