#pragma once

#include "platform/api_windows.h"

namespace mimamori::win {

/// Who may do what with a new object, written in SDDL. Empty means what Windows gives by default.
class Security
{
public:
    explicit Security(const QString &sddl = {});

    /// Open to this user, the system and administrators, as is all that is later created within.
    [[nodiscard]] static Security ownerOnly();

    /// Null for the default.
    [[nodiscard]] SECURITY_ATTRIBUTES *attributes() { return m_descriptor ? &m_attributes : nullptr; }
    [[nodiscard]] PSECURITY_DESCRIPTOR descriptor() const { return m_descriptor.get(); }

private:
    LocalMemory m_descriptor;
    SECURITY_ATTRIBUTES m_attributes{};
};

/// "S-1-5-21-…"
[[nodiscard]] QString currentUserSid();
/// Whether any user of this machine may read the file, or list the folder.
[[nodiscard]] bool isOpenToAllUsers(const QString &path);
/// Whether it belongs to the administrators, the system or this user, and so was planted by no other user.
[[nodiscard]] bool hasTrustedOwner(const QString &path);

} // namespace mimamori::win
