#include "platform/security_windows.h"

#include <aclapi.h>
#include <sddl.h>

#include <algorithm>
#include <array>

namespace mimamori::win {
namespace {

bool letsAllUsersRead(ACCESS_ALLOWED_ACE &entry)
{
    constexpr std::array crowds{WinWorldSid, WinBuiltinUsersSid, WinAuthenticatedUserSid, WinInteractiveSid};
    return entry.Header.AceType == ACCESS_ALLOWED_ACE_TYPE
           && (entry.Mask & (FILE_READ_DATA | GENERIC_READ | GENERIC_ALL)) != 0
           && std::ranges::any_of(
               crowds, [&](WELL_KNOWN_SID_TYPE crowd) { return ::IsWellKnownSid(&entry.SidStart, crowd); });
}

} // namespace

Security::Security(const QString &sddl)
{
    PSECURITY_DESCRIPTOR parsed = nullptr;
    if (!sddl.isEmpty())
        ::ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(sddl), SDDL_REVISION_1, &parsed, nullptr);
    m_descriptor.reset(parsed);
    m_attributes = {.nLength = sizeof m_attributes, .lpSecurityDescriptor = parsed};
}

Security Security::ownerOnly()
{
    return Security(u"D:P(A;OICI;FA;;;%1)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)"_s.arg(currentUserSid()));
}

QString currentUserSid()
{
    HANDLE token = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &token);
    const Handle owned(token);
    struct
    {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> sid;
    } answer{};
    DWORD size = 0;
    wchar_t *text = nullptr;
    if (!::GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size)
        || !::ConvertSidToStringSidW(answer.user.User.Sid, &text))
        return {};
    const LocalMemory memory(text);
    return QString::fromWCharArray(text);
}

bool isOpenToAllUsers(const QString &path)
{
    ACL *list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (::GetNamedSecurityInfoW(wide(nativePath(path)), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                nullptr, &list, nullptr, &descriptor)
        != ERROR_SUCCESS)
        return true;
    const LocalMemory memory(descriptor);
    if (!list)
        return true;
    void *entry = nullptr;
    for (DWORD index = 0; index < list->AceCount && ::GetAce(list, index, &entry); ++index) {
        if (letsAllUsersRead(*static_cast<ACCESS_ALLOWED_ACE *>(entry)))
            return true;
    }
    return false;
}

bool hasTrustedOwner(const QString &path)
{
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (::GetNamedSecurityInfoW(wide(nativePath(path)), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner,
                                nullptr, nullptr, nullptr, &descriptor)
        != ERROR_SUCCESS)
        return false;
    const LocalMemory memory(descriptor);
    wchar_t *text = nullptr;
    if (!owner || !::ConvertSidToStringSidW(owner, &text))
        return false;
    const LocalMemory textMemory(text);
    return ::IsWellKnownSid(owner, WinBuiltinAdministratorsSid) || ::IsWellKnownSid(owner, WinLocalSystemSid)
           || QString::fromWCharArray(text) == currentUserSid();
}

} // namespace mimamori::win
