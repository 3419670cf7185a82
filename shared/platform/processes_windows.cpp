#include "platform/processes_windows.h"

#include "platform/filelock.h"
#include "platform/processes.h"
#include "protocol/causes/services.h"
#include "protocol/text.h"

#include <QCoreApplication>
#include <QDir>

#include <tlhelp32.h>

namespace mimamori {
namespace {

win::Handle openProcess(qint64 pid, DWORD access)
{
    return win::own(::OpenProcess(access, FALSE, static_cast<DWORD>(pid)));
}

qint64 holderPid(const QString &lockPath)
{
    const auto holder = FileLock::holder(lockPath);
    return holder ? holder->value_or(0) : 0;
}

auto sinceEpoch(const FILETIME &time)
{
    using Ticks = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;
    return Ticks(qint64{time.dwHighDateTime} << 32 | time.dwLowDateTime);
}

} // namespace

QMap<qint64, QString> win::runningPrograms()
{
    QMap<qint64, QString> programs;
    const Handle snapshot = own(::CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    for (BOOL hasEntry = ::Process32FirstW(snapshot.get(), &entry); hasEntry;
         hasEntry = ::Process32NextW(snapshot.get(), &entry))
        programs.insert(entry.th32ProcessID, QString::fromWCharArray(entry.szExeFile));
    return programs;
}

QString win::terminationEventName(qint64 pid)
{
    return u"Global\\mimamori.terminate.v1.%1"_s.arg(pid);
}

bool win::requestTermination(qint64 pid)
{
    const QString name = terminationEventName(pid);
    const Handle event = own(::OpenEventW(EVENT_MODIFY_STATE, FALSE, wide(name)));
    return event && ::SetEvent(event.get());
}

QString describeProcess(qint64 pid)
{
    const QString name = escapeControls(win::runningPrograms().value(pid));
    return name.isEmpty() ? u"pid %1"_s.arg(pid) : u"%1 (pid %2)"_s.arg(name, QString::number(pid));
}

bool isProcessAlive(qint64 pid)
{
    const win::Handle process = openProcess(pid, SYNCHRONIZE);
    return process ? ::WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT
                   : ::GetLastError() == ERROR_ACCESS_DENIED;
}

bool isRunningProgram(qint64 pid, const QString &fileName)
{
    return win::runningPrograms().value(pid).compare(fileName + ".exe"_L1, Qt::CaseInsensitive) == 0;
}

Duration processAge(qint64 pid)
{
    FILETIME now{};
    ::GetSystemTimeAsFileTime(&now);
    FILETIME created = now;
    FILETIME unused{};
    ::GetProcessTimes(openProcess(pid, PROCESS_QUERY_LIMITED_INFORMATION).get(), &created, &unused, &unused,
                      &unused);
    return std::chrono::floor<Duration>(sinceEpoch(now) - sinceEpoch(created));
}

Result<qint64> terminateLockHolder(const QString &lockPath)
{
    const qint64 pid = holderPid(lockPath);
    // While a handle is open, its pid goes to no other process.
    const win::Handle process = openProcess(pid, SYNCHRONIZE);
    if (pid <= 0 || holderPid(lockPath) != pid) {
        return Error::of(ErrorCode::Failed, causes::holderGone(QDir::toNativeSeparators(lockPath)));
    }
    if (win::requestTermination(pid))
        return pid;
    const QString reason = win::errorText();
    return Error::of(ErrorCode::Failed, causes::cannotStop(describeProcess(pid), reason));
}

Result<> killLockHolder(const QString &lockPath, qint64 pid)
{
    const win::Handle process = openProcess(pid, PROCESS_TERMINATE);
    if (holderPid(lockPath) != pid)
        return Error::of(ErrorCode::Failed, causes::holderGone(QDir::toNativeSeparators(lockPath)));
    if (process && ::TerminateProcess(process.get(), ExitFailed))
        return {};
    const QString reason = win::errorText();
    return Error::of(ErrorCode::Failed, causes::cannotStop(describeProcess(pid), reason));
}

// Windows has no such signals, its heap gives large blocks back by itself, and it has no journal.
void ignoreWriteSignals() { }
void releaseLargeBuffers() { }

bool isJournalOnStandardError(const QProcessEnvironment &)
{
    return false;
}

void keepDescriptorsFromChildren()
{
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        ::SetHandleInformation(::GetStdHandle(stream), HANDLE_FLAG_INHERIT, 0);
}

} // namespace mimamori
