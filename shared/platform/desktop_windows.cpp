#include "platform/api_windows.h"
#include "platform/desktop.h"

namespace mimamori {

// A service, or a login over SSH, has a window station that nobody sees.
bool hasDisplay(const QProcessEnvironment &)
{
    USEROBJECTFLAGS station{};
    return !::GetUserObjectInformationW(::GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station,
                                        nullptr)
           || (station.dwFlags & WSF_VISIBLE) != 0;
}

} // namespace mimamori
