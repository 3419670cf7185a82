#include "platform/processes_windows.h"
#include "server/servicenotifier.h"

#include <QCoreApplication>

#include <array>
#include <atomic>
#include <future>
#include <thread>

namespace mimamori {
namespace {

constexpr std::chrono::milliseconds progressInterval = 2s;
constexpr std::chrono::milliseconds waitHint = 30s;

// The Service Control Manager's callbacks take no context, and a process is one service at most.
std::promise<SERVICE_STATUS_HANDLE> connection;
SERVICE_STATUS_HANDLE service = nullptr;

void report(DWORD state, int exitCode = ExitDone)
{
    static std::atomic<DWORD> progress = 0;
    const bool isPending = state == SERVICE_START_PENDING || state == SERVICE_STOP_PENDING;
    SERVICE_STATUS status{.dwServiceType = SERVICE_WIN32_OWN_PROCESS,
                          .dwCurrentState = state,
                          .dwControlsAccepted = state == SERVICE_RUNNING
                                                    ? DWORD{SERVICE_ACCEPT_STOP | SERVICE_ACCEPT_PRESHUTDOWN}
                                                    : 0,
                          .dwWin32ExitCode = exitCode == ExitDone ? 0 : DWORD{ERROR_SERVICE_SPECIFIC_ERROR},
                          .dwServiceSpecificExitCode = static_cast<DWORD>(exitCode),
                          .dwCheckPoint = isPending ? ++progress : 0,
                          .dwWaitHint = isPending ? static_cast<DWORD>(waitHint.count()) : 0};
    if (service)
        ::SetServiceStatus(service, &status);
}

DWORD WINAPI handleControl(DWORD control, DWORD, void *, void *)
{
    if (control != SERVICE_CONTROL_STOP && control != SERVICE_CONTROL_PRESHUTDOWN)
        return control == SERVICE_CONTROL_INTERROGATE ? NO_ERROR : ERROR_CALL_NOT_IMPLEMENTED;
    // From here, so that whoever asked never finds the service still running, however busy it is.
    report(SERVICE_STOP_PENDING);
    win::requestTermination(::GetCurrentProcessId());
    return NO_ERROR;
}

void WINAPI enterService(DWORD, wchar_t **arguments)
{
    connection.set_value(::RegisterServiceCtrlHandlerExW(arguments[0], handleControl, nullptr));
}

void dispatchControls()
{
    std::array<wchar_t, 1> anyName{};
    const std::array<SERVICE_TABLE_ENTRYW, 2> table{{{anyName.data(), enterService}, {}}};
    if (!::StartServiceCtrlDispatcherW(table.data()) && !service)
        connection.set_value(nullptr);
}

} // namespace

ServiceNotifier::ServiceNotifier(QProcessEnvironment &)
{
    if (!QCoreApplication::arguments().contains("--"_L1 + serviceOption))
        return;
    auto connected = connection.get_future();
    std::thread(dispatchControls).detach();
    service = connected.get();
    report(SERVICE_START_PENDING);
    m_watchdog.setInterval(progressInterval);
    QObject::connect(&m_watchdog, &QTimer::timeout, [] { report(SERVICE_STOP_PENDING); });
}

// Last of all, since the manager may end the process as soon as it has heard this.
ServiceNotifier::~ServiceNotifier()
{
    report(SERVICE_STOPPED, m_exitCode);
}

void ServiceNotifier::announce(ServiceState phase)
{
    if (phase == ServiceState::Running)
        report(SERVICE_RUNNING);
    if (phase != ServiceState::Stopping || !service)
        return;
    report(SERVICE_STOP_PENDING);
    m_watchdog.start();
}

// The manager keeps only a number. The back end reads the cause from the server's record.
void ServiceNotifier::reportFailure(const QString &) const { }

} // namespace mimamori
