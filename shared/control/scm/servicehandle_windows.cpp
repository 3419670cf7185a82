#include "control/scm/servicehandle_windows.h"

namespace mimamori::win {

void closeService(SC_HANDLE handle)
{
    const DWORD cause = ::GetLastError();
    ::CloseServiceHandle(handle);
    ::SetLastError(cause);
}

ServiceHandle openService(const QString &name, DWORD access)
{
    const ServiceHandle manager(::OpenSCManagerW(nullptr, nullptr, SC_MANAGER_CONNECT));
    return ServiceHandle(manager ? ::OpenServiceW(manager.get(), wide(name), access) : nullptr);
}

} // namespace mimamori::win
