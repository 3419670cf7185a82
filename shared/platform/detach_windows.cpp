#include "platform/api_windows.h"
#include "platform/detach.h"

#include <array>
#include <vector>

namespace mimamori {
namespace {

/// A terminal or an SSH server may keep its programs in a job that ends with it.
bool mayLeaveJob()
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    return ::QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &limits, sizeof limits,
                                       nullptr)
           && (limits.BasicLimitInformation.LimitFlags & JOB_OBJECT_LIMIT_BREAKAWAY_OK) != 0;
}

/// As Qt opens a log, it could not be rotated, and lines that others append would be written over.
win::Handle reopenAsLog(HANDLE file)
{
    win::Handle log = win::own(::ReOpenFile(file, FILE_APPEND_DATA | SYNCHRONIZE,
                                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, 0));
    ::SetHandleInformation(log.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return log;
}

} // namespace

bool startDetached(QProcess &process, qint64 *pid)
{
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> storage(size);
    auto *attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    ::InitializeProcThreadAttributeList(attributes, 1, 0, &size);

    STARTUPINFOEXW startup{.lpAttributeList = attributes};
    win::Handle log;
    std::array<HANDLE, 3> inherited{};
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments *arguments) {
        STARTUPINFOW &streams = startup.StartupInfo = *arguments->startupInfo;
        streams.cb = sizeof startup;
        if ((log = reopenAsLog(streams.hStdError)))
            streams.hStdError = log.get();
        inherited = {streams.hStdInput, streams.hStdOutput, streams.hStdError};
        ::UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                                    sizeof inherited, nullptr, nullptr);
        arguments->startupInfo = &streams;
        // A console of its own that nobody sees, which the programs that it starts then share.
        arguments->flags |=
            EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | (mayLeaveJob() ? CREATE_BREAKAWAY_FROM_JOB : 0);
    });
    const bool hasStarted = process.startDetached(pid);
    process.setCreateProcessArgumentsModifier({});
    ::DeleteProcThreadAttributeList(attributes);
    return hasStarted;
}

} // namespace mimamori
