#include "platform/loginentry_windows.h"

#include "platform/api_windows.h"
#include "platform/files.h"

#include <array>

namespace mimamori::win {
namespace {

constexpr const wchar_t *runKey = L"Software\\Microsoft\\Windows\\CurrentVersion\\Run";
/// An entry is switched off by a value here whose first byte is odd.
constexpr const wchar_t *approvalKey =
    L"Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\StartupApproved\\Run";

Result<> outcomeOf(LSTATUS status)
{
    if (status == ERROR_SUCCESS || status == ERROR_FILE_NOT_FOUND)
        return {};
    return Files::writeError("HKEY_CURRENT_USER\\"_L1 + QString::fromWCharArray(runKey), errorText(status));
}

} // namespace

bool LoginEntry::isEnabled() const
{
    std::array<BYTE, 64> approval{};
    auto size = static_cast<DWORD>(approval.size());
    ::RegGetValueW(HKEY_CURRENT_USER, approvalKey, wide(name), RRF_RT_REG_BINARY, nullptr, approval.data(),
                   &size);
    return approval[0] % 2 == 0
           && ::RegGetValueW(HKEY_CURRENT_USER, runKey, wide(name), RRF_RT_REG_SZ, nullptr, nullptr, nullptr)
                  == ERROR_SUCCESS;
}

Result<> LoginEntry::enable(const QStringList &command) const
{
    // Windows would skip a longer one without a word.
    const QString line = joinCommandLine(command);
    if (line.size() >= MAX_PATH)
        return outcomeOf(ERROR_FILENAME_EXCED_RANGE);
    ::RegDeleteKeyValueW(HKEY_CURRENT_USER, approvalKey, wide(name));
    return outcomeOf(::RegSetKeyValueW(HKEY_CURRENT_USER, runKey, wide(name), REG_SZ, wide(line),
                                       static_cast<DWORD>((line.size() + 1) * sizeof(wchar_t))));
}

Result<> LoginEntry::remove() const
{
    ::RegDeleteKeyValueW(HKEY_CURRENT_USER, approvalKey, wide(name));
    return outcomeOf(::RegDeleteKeyValueW(HKEY_CURRENT_USER, runKey, wide(name)));
}

} // namespace mimamori::win
