#include "platform/processes_windows.h"
#include "support/processcontrol.h"

#include <csignal>

namespace mimamori::test {

// The test joins a job that ends with it, and its children are born into that job.
void makeDieWithTest(QProcess &)
{
    static HANDLE job = nullptr;
    if (job)
        return;
    job = ::CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    ::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    ::AssignProcessToJobObject(job, ::GetCurrentProcess());
}

void sendSignalTo(qint64 pid, int signalNumber)
{
    if (signalNumber != SIGTERM && signalNumber != SIGINT)
        qFatal("Windows has no signal %d", signalNumber);
    win::requestTermination(pid);
}

void killProcess(qint64 pid)
{
    ::TerminateProcess(win::own(::OpenProcess(PROCESS_TERMINATE, FALSE, static_cast<DWORD>(pid))).get(), 1);
}

} // namespace mimamori::test
