#pragma once

#include "protocol/wirenames.h"

#include <initializer_list>

namespace mimamori {

enum class Role { Conversation, View, Admin };
constexpr auto wireNames(Role)
{
    return std::array{"conversation", "view", "admin"};
}

/// Those who hold a right. Having no token is not among the roles.
class Roles
{
public:
    constexpr Roles(std::initializer_list<Role> roles)
    {
        for (const Role role : roles)
            m_isHolder.at(static_cast<std::size_t>(role)) = true;
    }

    [[nodiscard]] constexpr bool contains(Role role) const
    {
        return m_isHolder.at(static_cast<std::size_t>(role));
    }

private:
    std::array<bool, wireNames(Role()).size()> m_isHolder{};
};

inline constexpr Roles adminOnly{Role::Admin};
inline constexpr Roles everyRole{Role::Conversation, Role::View, Role::Admin};

/// A caller, as its token proves it.
struct Actor
{
    Role role = Role::Conversation;
    QString name;       ///< Empty for a shared token, which says nothing of who holds it.
    QString deviceId{}; ///< Likewise.

    bool operator==(const Actor &) const = default;
};

} // namespace mimamori
