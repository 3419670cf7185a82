#pragma once

#include "platform/api_windows.h"

namespace mimamori::win {

void closeService(SC_HANDLE handle);
using ServiceHandle = Owned<SC_HANDLE, closeService>;

/// Null if it fails, and GetLastError() says why. Like every call to the Service Control Manager, it may
/// block.
[[nodiscard]] ServiceHandle openService(const QString &name, DWORD access);

[[nodiscard]] inline QString serviceKey(const QString &name)
{
    return "SYSTEM\\CurrentControlSet\\Services\\"_L1 + name;
}

} // namespace mimamori::win
