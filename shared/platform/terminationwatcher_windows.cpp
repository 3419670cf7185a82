#include "platform/processes_windows.h"
#include "platform/security_windows.h"
#include "platform/terminationwatcher.h"

#include <QCoreApplication>
#include <QWinEventNotifier>

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

// Windows asks in three ways: through the console, through a window, and through the project's own event.
// The first two arrive on other threads, and set that event too.

namespace mimamori {
namespace {

std::atomic<int> lastSignal = SIGTERM;

/// Never closed, since a handler may still be waiting for it.
HANDLE watcherGone()
{
    static HANDLE event = ::CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

void request(int signalNumber)
{
    lastSignal = signalNumber;
    win::requestTermination(::GetCurrentProcessId());
}

/// Windows ends the process once the handler has returned, and after a few seconds in any case.
void requestAndWait()
{
    request(SIGTERM);
    ::WaitForSingleObject(watcherGone(), INFINITE);
}

BOOL WINAPI handleConsoleEvent(DWORD event)
{
    if (event == CTRL_CLOSE_EVENT)
        requestAndWait();
    else if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT)
        request(event == CTRL_C_EVENT ? SIGINT : SIGTERM);
    else
        return FALSE;
    return TRUE;
}

LRESULT CALLBACK handleMessage(HWND window, UINT message, WPARAM first, LPARAM second)
{
    if (message == WM_CLOSE)
        request(SIGTERM);
    else if (message == WM_ENDSESSION && first)
        requestAndWait();
    else
        return ::DefWindowProcW(window, message, first, second);
    return 0;
}

/// A program that has loaded user32, as each that uses Qt has, hears of a logoff only through a window.
void serveHiddenWindow(std::promise<DWORD> threadId)
{
    const WNDCLASSW kind{.lpfnWndProc = handleMessage,
                         .hInstance = ::GetModuleHandleW(nullptr),
                         .lpszClassName = L"MimamoriTerminationWatcher"};
    ::RegisterClassW(&kind);
    HWND window = ::CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr,
                                    kind.hInstance, nullptr);
    threadId.set_value(::GetCurrentThreadId());
    if (!window)
        return;
    for (MSG message{}; ::GetMessageW(&message, nullptr, 0, 0) > 0;)
        ::DispatchMessageW(&message);
    ::DestroyWindow(window);
    ::UnregisterClassW(kind.lpszClassName, kind.hInstance);
}

} // namespace

struct TerminationWatcher::Private
{
    win::Handle event;
    QWinEventNotifier notifier;
    std::thread windowThread;
    DWORD windowThreadId = 0;
};

// No process outlives its session or its console here, so a logoff is always watched.
TerminationWatcher::TerminationWatcher(Logoff, QObject *parent)
    : QObject(parent)
    , d(std::make_unique<Private>())
{
    // By default, an elevated process's event would be closed to its own user's other programs.
    win::Security security(u"D:(A;;GA;;;%1)(A;;GA;;;SY)(A;;GA;;;BA)"_s.arg(win::currentUserSid()));
    const QString name = win::terminationEventName(QCoreApplication::applicationPid());
    d->event = win::own(::CreateEventW(security.attributes(), FALSE, FALSE, win::wide(name)));
    if (!d->event) {
        qErrnoWarning("Cannot watch for requests to end");
        return;
    }
    d->notifier.setHandle(d->event.get());
    d->notifier.setEnabled(true);
    connect(&d->notifier, &QWinEventNotifier::activated, this,
            [this] { Q_EMIT terminationRequested(lastSignal.exchange(SIGTERM)); });

    ::ResetEvent(watcherGone());
    ::SetConsoleCtrlHandler(handleConsoleEvent, TRUE);
    std::promise<DWORD> threadId;
    auto started = threadId.get_future();
    d->windowThread = std::thread(serveHiddenWindow, std::move(threadId));
    d->windowThreadId = started.get();
}

TerminationWatcher::~TerminationWatcher()
{
    if (!d->event)
        return;
    ::SetEvent(watcherGone());
    ::SetConsoleCtrlHandler(handleConsoleEvent, FALSE);
    ::PostThreadMessageW(d->windowThreadId, WM_QUIT, 0, 0);
    d->windowThread.join();
}

} // namespace mimamori
