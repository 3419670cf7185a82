#include "desktop/launch.h"
#include "platform/api_windows.h"
#include "platform/desktop.h"

#include <cstdio>

namespace mimamori {

// A program with windows has no standard error, unless its starter has given it a file or a pipe.
void reportStartFailure(const QString &message)
{
    const DWORD kind = ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE));
    if (kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE || !hasDisplay({}))
        std::fprintf(stderr, "mimamori-dashboard: %s\n", qUtf8Printable(message));
    else
        ::MessageBoxW(nullptr, win::wide(message), L"Mimamori", MB_ICONERROR);
}

void yieldForeground()
{
    ::AllowSetForegroundWindow(ASFW_ANY);
}

} // namespace mimamori
