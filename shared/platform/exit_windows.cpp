#include "platform/exit.h"

#include "platform/api_windows.h"

#include <cstdio>

namespace mimamori {

// ExitProcess() kills the other threads wherever they are, and then lets each DLL clean up. That can wait for
// ever, for a lock that a thread held as it was ending.
int finishProcess(int exitCode)
{
    std::fflush(nullptr);
    ::TerminateProcess(::GetCurrentProcess(), static_cast<UINT>(exitCode));
    return exitCode;
}

} // namespace mimamori
