#pragma once

#include "protocol/literals.h"

#include <QStringList>

#include <memory>
#include <optional>

// Without it, windows.h brings the old socket header, which clashes with the new one.
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <qt_windows.h>

/// What the files that call Windows have in common.
namespace mimamori::win {

/// A unique_ptr whose deleter is the function that Windows has for it.
template <typename Pointer, auto release>
using Owned =
    std::unique_ptr<std::remove_pointer_t<Pointer>, std::integral_constant<decltype(release), release>>;

void closeHandle(HANDLE handle);
void freeLocal(void *memory);
using Handle = Owned<HANDLE, closeHandle>;
using LocalMemory = Owned<void *, freeLocal>;

/// Null for either of the two values by which Windows reports a failure.
[[nodiscard]] inline Handle own(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// Valid for as long as the text is.
[[nodiscard]] inline const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

/// Absolute, and with backslashes.
[[nodiscard]] QString nativePath(const QString &path);
/// Windows's own words, without their full stop.
[[nodiscard]] QString errorText(DWORD code = ::GetLastError());
/// From the 64-bit view of HKEY_LOCAL_MACHINE; empty if it is not there. QSettings would create the key.
[[nodiscard]] QString readMachineSetting(const QString &key, const QString &name);

/// The two are each other's inverse, by the rules that a C program's arguments follow.
[[nodiscard]] QString joinCommandLine(const QStringList &arguments);
[[nodiscard]] QStringList splitCommandLine(const QString &line);

} // namespace mimamori::win
