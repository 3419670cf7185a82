#include "platform/job_windows.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

namespace mimamori::win {
namespace {

bool hasConsole()
{
    DWORD first = 0;
    return ::GetConsoleProcessList(&first, 1) > 0;
}

QList<DWORD> processesOnConsole()
{
    QList<DWORD> pids(1);
    for (qsizetype room = 0; room < pids.size();) {
        room = pids.size();
        pids.resize(::GetConsoleProcessList(pids.data(), static_cast<DWORD>(room)));
    }
    return pids;
}

bool isInJob(DWORD pid, HANDLE job)
{
    const Handle process = own(::OpenProcess(PROCESS_QUERY_INFORMATION, FALSE, pid));
    BOOL isMember = FALSE;
    return process && ::IsProcessInJob(process.get(), job, &isMember) && isMember;
}

BOOL CALLBACK collectWindow(HWND window, LPARAM windows)
{
    reinterpret_cast<QList<HWND> *>(windows)->append(window);
    return TRUE;
}

} // namespace

QString findProgram(const QString &name)
{
    if (QFileInfo(name).fileName() == name)
        return QStandardPaths::findExecutable(name);
    const QFileInfo file(name);
    return QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
}

Job::Job(AtExit atExit)
    : m_job(::CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = atExit == AtExit::Kill ? JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE : 0;
    ::SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

std::optional<QString> Job::start(QProcess &process)
{
    // Suspended, so that it starts nothing before it is in the job.
    const PROCESS_INFORMATION *child = nullptr;
    process.setCreateProcessArgumentsModifier([&child](QProcess::CreateProcessArguments *arguments) {
        if (hasConsole())
            arguments->flags &= ~CREATE_NO_WINDOW;
        arguments->flags |= CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
        child = arguments->processInformation;
    });
    process.start();
    process.setCreateProcessArgumentsModifier({});
    if (process.state() != QProcess::Running)
        return process.errorString();
    if (!::AssignProcessToJobObject(m_job.get(), child->hProcess)) {
        QString reason = errorText();
        process.kill();
        return reason;
    }
    m_leader = child->dwProcessId;
    ::ResumeThread(child->hThread);
    return std::nullopt;
}

bool Job::isEmpty() const
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    ::QueryInformationJobObject(m_job.get(), JobObjectBasicAccountingInformation, &counts, sizeof counts,
                                nullptr);
    return counts.ActiveProcesses == 0;
}

bool Job::closeWindows() const
{
    QList<HWND> windows;
    ::EnumWindows(collectWindow, reinterpret_cast<LPARAM>(&windows));
    bool hasAny = false;
    for (HWND window : std::as_const(windows)) {
        DWORD pid = 0;
        ::GetWindowThreadProcessId(window, &pid);
        if (isInJob(pid, m_job.get()))
            hasAny = ::PostMessageW(window, WM_CLOSE, 0, 0) || hasAny;
    }
    return hasAny;
}

void Job::sendBreak() const
{
    // Group 0 would mean every process on the console, and a group that is not on it corrupts the console's
    // list.
    const auto isMember = [this](DWORD pid) { return isInJob(pid, m_job.get()); };
    if (m_leader != 0 && std::ranges::any_of(processesOnConsole(), isMember))
        ::GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, m_leader);
}

void Job::kill(UINT exitCode) const
{
    ::TerminateJobObject(m_job.get(), exitCode);
}

} // namespace mimamori::win
